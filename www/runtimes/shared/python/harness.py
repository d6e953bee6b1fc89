"""Runs a program again and again in one interpreter, each time as a new process would. python.js calls it.

`load` and `run` give None, or else JSON: a `gap`, or a `message` and its `line`.
"""

import ast
import atexit
import contextvars
import io
import json
import os
import sys
import types
import warnings
from typing import Any

from . import gaps, state, watch
from .watch import FILE, Unwind, current_line  # noqa: F401 (python.js calls current_line)

# Solvers find their files beside this. The folder is the working one, as file-system.js makes it.
PATH = f"/solver/{FILE}"
# file-system.js tells the reads of sys.stdin from others by this size.
BUFFER_BYTES = 8192


class Program:
    def __init__(self, source: str, tree: ast.Module) -> None:
        self.tree = tree
        self.source = source
        self.code = compile(tree, FILE, "exec", dont_inherit=True)
        self.saved = state.SavedState(tree)


program: Program


def load(source: str) -> str | None:
    global program
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source.removeprefix("\ufeff"), FILE)
            if gap := gaps.in_source(source, tree):
                return json.dumps({"gap": gap})
            program = Program(source, tree)
    except SyntaxError as error:
        if gap := gaps.behind_syntax_error(source, error):
            return json.dumps({"gap": gap})
        return json.dumps({"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno or 1})
    except Exception as error:
        return json.dumps({"message": describe(error)})
    return None


def run(arguments: str, env: str, is_terminal: bool, records: bool) -> str | None:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = PATH
    sys.argv = [PATH, *arguments.split()]
    if env:
        os.environ.update(json.loads(env))
    open_standard_streams(is_line_buffered=is_terminal or records)
    watch.begin(program.tree)
    tracer = None
    if records:
        from .tracer import Tracer

        tracer = Tracer(program.tree, program.code)
    trouble = None
    try:
        # A new context forgets such settings as those of the decimal module.
        contextvars.Context().run(exec, program.code, vars(main))
        if tracer:
            tracer.finish(vars(main))
    except Unwind:
        pass
    except BaseException as error:
        trouble = explain(error)
        if tracer and trouble:
            tracer.fail(error)
    if tracer:
        tracer.stop()
    shut_down(main)
    return trouble and json.dumps(trouble)


def open_standard_streams(is_line_buffered: bool) -> None:
    def text(raw: io.BufferedIOBase, by_line: bool) -> io.TextIOWrapper:
        return io.TextIOWrapper(raw, "utf-8", newline="\n", line_buffering=by_line)

    sys.stdin = sys.__stdin__ = text(io.BufferedReader(io.FileIO(0, "r", False), BUFFER_BYTES), False)
    sys.stdout = sys.__stdout__ = text(io.BufferedWriter(io.FileIO(1, "w", False), BUFFER_BYTES), is_line_buffered)
    sys.stderr = sys.__stderr__ = text(io.BufferedWriter(io.FileIO(2, "w", False), BUFFER_BYTES), True)


def shut_down(main: types.ModuleType) -> None:
    """Does what the interpreter does as it exits, and then puts it back as it was."""
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except BaseException:
            # The program may have closed it, or put anything in its place.
            pass
    watch.end()
    program.saved.restore()
    vars(main).clear()
    state.close_files()


def explain(error: BaseException) -> dict[str, Any] | None:
    if isinstance(error, SystemExit):
        if not error.code:
            return None
        return {"message": f"exit code {error.code}" if isinstance(error.code, int) else str(error.code)}
    line = raising_line(error)
    if gap := gaps.behind_exception(program.source, program.tree, error):
        return {"gap": {**gap, "line": line}}
    return {"message": describe(error), "line": line}


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def raising_line(error: BaseException) -> int | None:
    line = None
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line
