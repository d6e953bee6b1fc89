"""Tells what the page lacks from what the program got wrong. Each function gives a gap, or None."""

import ast
import errno
import re
import types
from typing import Any

Gap = dict[str, Any]

STRING_OR_COMMENT = r"""(?s)#[^\n]*|(?:'''.*?'''|\"\"\".*?\"\"\"|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")"""
# What only Python 2 parses, in a source whose strings are emptied.
PYTHON_2_SYNTAX = r"""(?mx)
    (?:^|[:;]) [ \t]* (?:print|exec) (?: [ \t]+ [\w\[{~>+-] | [ \t]* " )
  | \b lambda \b [^:\n=]* \(
  | \b def [ \t]+ \w+ [ \t]* \( (?: [^()=:\n]* , )? \s* \(
  | \b raise [ \t]+ [\w.]+ [ \t]* ,
  | (?<![\w.]) (?: 0+ [1-7] [0-7]* | \d+ [lL] | 0[xX] [\da-fA-F]+ [lL] ) (?![\w.])
  | \b [uU][rR] " | <> | `[^`\n]+`
  | \b for \b [^\n\]]+ \b in \b [^\n\](\[]+ , [^\n\](\[]+ \]
  | \b (?:True|False) [ \t]* = [^=] | \b (?:async|nonlocal|await) [ \t]* = [^=]
"""
PYTHON_2_WORD = r"\b(?:raw_input|xrange)\b"
F_STRING = r'\b[rR]?[fF][rR]?"'
PYTHON_2_BUILTINS = {"raw_input", "xrange", "unichr", "unicode", "basestring", "execfile"}
# Python 3 code has these names too, for its own variables and by mistake.
PYTHON_2_CALLS = {"reduce", "cmp", "long", "file", "apply", "reload", "intern"}
PYTHON_2_MEMBERS = {
    *("has_key", "iteritems", "iterkeys", "itervalues", "xreadlines", "maxint", "maketrans", "letters", "lowercase"),
    *("uppercase", "izip", "izip_longest", "imap", "ifilter", "atoi", "clock", "setdefaultencoding"),
}
PYTHON_2_MODULES = {"Queue", "StringIO", "cStringIO", "cPickle", "__builtin__", "sets", "psyco", "ConfigParser"}
# Errors that come of what Python 2 allows: lists from map and range, print as a statement, `.next()` and `cmp=`.
PYTHON_2_ERRORS = r"""(?x)
    '(?:map|filter|zip|dict_keys|dict_values|dict_items)' \s object \s (?:is \s not \s subscriptable | has \s no \s attribute)
  | object \s of \s type \s '(?:map|filter|zip)' \s has \s no \s len
  | for \s >>: \s 'builtin_function_or_method'
  | '(?:_io\.\w+|\w*iterator|generator)' \s object \s has \s no \s attribute \s 'next'
  | keyword \s argument \s 'cmp'
  | for \s %: \s 'NoneType'
  | 'range' \s object \s (?:does \s not \s support | has \s no \s attribute)
"""
# Pyodide has only a part of these, or has them from a later Python than CodinGame's.
PARTIAL_MODULES = {"os", "posix", "signal", "time", "select", "socket", "mmap", "fcntl", "termios", "ast", "faulthandler"}
PROCESS_MODULES = {"_multiprocessing", "_posixsubprocess", "_posixshmem"}


def python_2(line: int | None = None) -> Gap:
    return {"kind": "python2", "line": line}


def without_strings(source: str) -> str:
    def emptied(match: re.Match[str]) -> str:
        return "" if match[0].startswith("#") else '""' + "\n" * match[0].count("\n")

    return re.sub(STRING_OR_COMMENT, emptied, source)


def behind_syntax_error(source: str, error: SyntaxError) -> Gap | None:
    code = without_strings(source)
    if re.search(F_STRING, code):
        return None
    lines = [code.count("\n", 0, match.end()) + 1 for match in re.finditer(PYTHON_2_SYNTAX, code)]
    if error.lineno in lines or "Missing parentheses in call to" in error.msg:
        return python_2(error.lineno)
    # Python 2 takes a tab for eight spaces, and `print (a) % b, c` and much else, so its names count too.
    if names_python_2(source) or re.search(PYTHON_2_WORD, code) or (lines and isinstance(error, TabError)):
        return python_2(error.lineno)
    return None


def names_python_2(source: str) -> bool:
    return source.startswith("#!") and "python2" in source.partition("\n")[0]


def in_source(source: str, tree: ast.Module) -> Gap | None:
    """Python 2 that parses as Python 3 too. A bare `except` would hide the error of running it."""
    if not any(name in source for name in PYTHON_2_BUILTINS):
        return None
    # A program that looks at the version, or catches the NameError, is written for both.
    if "version" in source or "NameError" in source:
        return None
    used: dict[str, int] = {}
    bound = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            used.setdefault(node.id, node.lineno)
        else:
            bound.update(getattr(node, field, None) for field in ("id", "name", "asname", "arg"))
    if "*" in bound:
        return None
    lines = [line for name, line in used.items() if name in PYTHON_2_BUILTINS - bound]
    return python_2(min(lines)) if lines else None


def behind_exception(source: str, tree: ast.Module, error: BaseException) -> Gap | None:
    if names_python_2(source) or (is_python_2_error(tree, error) and not has_python_3_syntax(tree)):
        return python_2()
    if isinstance(error, ModuleNotFoundError):
        name = (error.name or "").partition(".")[0]
        return {"kind": "threads"} if name in PROCESS_MODULES else {"kind": "module", "name": name}
    if isinstance(error, ImportError) and error.name in PARTIAL_MODULES:
        return {"kind": "function", "name": f"{error.name}.{error.name_from}"}
    if isinstance(error, AttributeError) and isinstance(error.obj, types.ModuleType):
        if error.obj.__name__ in PARTIAL_MODULES and not is_misspelt(error.name, error.obj):
            return {"kind": "function", "name": f"{error.obj.__name__}.{error.name}"}
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return {"kind": "threads"}
    if isinstance(error, RuntimeError) and "start new thread" in str(error):
        return {"kind": "threads"}
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return {"kind": "deepRecursion"}
    if isinstance(error, OverflowError) and re.search(r"C (long|ssize_t)|index-sized", str(error)):
        return {"kind": "syntax", "name": "sizes and indexes of 64 bits"}
    return None


def is_python_2_error(tree: ast.Module, error: BaseException) -> bool:
    if isinstance(error, NameError):
        if error.name in PYTHON_2_BUILTINS:
            return True
        nodes = list(ast.walk(tree))
        called = {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}
        if error.name in PYTHON_2_CALLS & called or error.name == "long":
            return True
        # Python 3.14 reads `except ValueError, error:` as two classes.
        caught = [node.type for node in nodes if isinstance(node, ast.ExceptHandler) and isinstance(node.type, ast.Tuple)]
        return any(getattr(classes.elts[-1], "id", None) == error.name for classes in caught if classes.elts)
    if isinstance(error, ModuleNotFoundError):
        return error.name in PYTHON_2_MODULES
    if isinstance(error, AttributeError) and type(error.obj).__module__ == "__main__":
        return False
    member = error.name_from if isinstance(error, ImportError) else getattr(error, "name", None)
    return member in PYTHON_2_MEMBERS or re.search(PYTHON_2_ERRORS, str(error)) is not None


def has_python_3_syntax(tree: ast.Module) -> bool:
    """Whether Python 2 would refuse the program, or print its several values as a tuple."""
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr | ast.NamedExpr | ast.AnnAssign | ast.Nonlocal | ast.Match):
            return True
        if getattr(node, "annotation", None) or getattr(node, "returns", None):
            return True
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "print":
            if (node.keywords or len(node.args) > 1) and not imports_future(tree):
                return True
    return False


def imports_future(tree: ast.Module) -> bool:
    return any(isinstance(node, ast.ImportFrom) and node.module == "__future__" for node in tree.body)


def is_misspelt(name: str, module: types.ModuleType) -> bool:
    import difflib

    return bool(difflib.get_close_matches(name, dir(module), cutoff=0.85))
