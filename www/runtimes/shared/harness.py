"""Runs a program again and again in one interpreter, each time from a clean start. python.js calls it."""

import ast
import builtins
import collections
import importlib
import importlib.util
import io
import json
import os.path
import reprlib
import signal
import sys
import threading
import types
from collections.abc import Callable
from typing import Any

FILE = "solver.py"
STDOUT, STDERR = 0, 1
ONLY_IN_PYTHON_2 = {"raw_input", "xrange", "unichr"}
NOT_VARIABLES = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type, io.IOBase)

shown = reprlib.Repr(maxlevel=3, maxlist=30, maxtuple=30, maxset=30, maxdict=20, maxdeque=30, maxstring=200, maxother=200)


class Unwind(BaseException):
    """Raised through a program whose run is over."""


class Prober(ast.NodeTransformer):
    """Puts `__ran__[n] = 1` at the start of each loop's body, and with `covers` before each statement."""

    def __init__(self, covers: bool) -> None:
        self.covers = covers
        self.lines: list[int] = []
        self.loops: set[int] = set()

    def probe(self, node: ast.stmt) -> ast.stmt:
        probe = ast.parse(f"__ran__[{len(self.lines)}] = 1").body[0]
        self.lines.append(node.lineno)
        for part in ast.walk(probe):
            ast.copy_location(part, node)
        return probe

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        self.generic_visit(node)
        if isinstance(node, ast.While | ast.For):
            self.loops.add(len(self.lines))
            node.body.insert(0, self.probe(node))
        # Docstrings and imports from __future__ must stay first.
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if self.covers and isinstance(node, ast.stmt) and not is_docstring and not isinstance(node, ast.ImportFrom):
            return [self.probe(node), node]
        return node


class Program:
    def __init__(self, tree: ast.Module, covers: bool) -> None:
        imported = [importlib.import_module(name) for name, _ in imports(tree)]
        self.prober = Prober(covers)
        self.code = compile(self.prober.visit(tree), FILE, "exec", dont_inherit=True)
        self.modules = [(vars(module), dict(vars(module))) for module in {builtins, sys, *imported}]


def imports(tree: ast.Module) -> list[tuple[str, int]]:
    """The modules that the program imports in any case, with their lines."""
    found = []
    for node in tree.body:
        if isinstance(node, ast.Import):
            found += [(alias.name, node.lineno) for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            found.append((node.module, node.lineno))
    return [(name, line) for name, line in found if name.split(".")[0] not in sys.stdlib_module_names or exists(name)]


def exists(module: str) -> bool:
    try:
        return importlib.util.find_spec(module) is not None
    except ImportError:
        return False


def module_title(name: str) -> str:
    return "NumPy" if name.startswith("numpy") else f'the module "{name}"'


def lack(tree: ast.Module) -> dict[str, Any] | None:
    """What the program needs that is not here."""
    for name, line in imports(tree):
        if not exists(name):
            return {"gap": {"kind": "module", "name": name, "line": line}}
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    unbound = ONLY_IN_PYTHON_2 - {node.id for node in names if isinstance(node.ctx, ast.Store)}
    unbound -= {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    # A program that looks at the version, or catches the NameError, is written for both.
    is_portable = any(word in ast.dump(tree) for word in ["version_info", "NameError"])
    return next(({"gap": {"kind": "python2", "line": node.lineno}} for node in names if node.id in unbound and not is_portable), None)


def load(source: str, covers: bool) -> str:
    global program
    try:
        tree = ast.parse(source, FILE)
        if missing := lack(tree):
            return json.dumps(missing)
        program = Program(tree, covers)
    except SyntaxError as error:
        if "Missing parentheses in call to" in error.msg:
            return json.dumps({"gap": {"kind": "python2", "line": error.lineno}})
        return json.dumps({"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno or 1})
    except Exception as error:
        return json.dumps({"message": f"{type(error).__name__}: {error}"})
    return json.dumps({"lines": program.prober.lines})


class Reader(io.RawIOBase):
    def __init__(self, more: Callable[[], str]) -> None:
        self.more, self.data = more, io.BytesIO()

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: memoryview) -> int:
        if count := self.data.readinto(buffer):
            return count
        self.data = io.BytesIO(self.more().encode())
        return self.data.readinto(buffer)


class Writer(io.RawIOBase):
    def __init__(self, run: "Run", sink: int) -> None:
        self.run, self.sink = run, sink

    def writable(self) -> bool:
        return True

    def write(self, data: memoryview) -> int:
        if self.run is current:
            self.run.call("write", self.sink, str(data, "utf-8", "replace"))
        return len(data)


class Tripwire:
    """Stands in for `__ran__` once the run is over, so that a loop which catches everything ends too."""

    def __setitem__(self, probe: int, _: int) -> None:
        raise Unwind


class TurnCounter:
    """Stands in for `__ran__` once the time is up."""

    def __init__(self) -> None:
        self.turns: collections.Counter[int] = collections.Counter()

    def __setitem__(self, probe: int, _: int) -> None:
        if probe in program.prober.loops:
            self.turns[program.prober.lines[probe]] += 1

    def endless_loop(self) -> int | None:
        """Of the loops that still turn, the endless one turns least often: the others are inside it."""
        return min(self.turns, key=self.turns.__getitem__, default=None)


class Run:
    def __init__(self, host: Callable[..., Any], is_terminal: bool, file: str | None) -> None:
        self.host, self.file = host, file
        self.ran = [0] * len(program.prober.lines)
        self.main = types.ModuleType("__main__")
        vars(self.main).update(__ran__=self.ran, __file__=FILE, __builtins__=builtins)
        self.writers: list[io.IOBase] = []
        self.stdin = io.TextIOWrapper(io.BufferedReader(Reader(lambda: self.call("read")), 8192), "utf-8")
        self.stdout, self.stderr = self.writer(STDOUT, is_terminal), self.writer(STDERR, True)

    def call(self, *request: Any) -> Any:
        result = self.host(*request)
        if result is False:
            self.main.__ran__ = Tripwire()
            raise Unwind
        return result

    def writer(self, sink: int, by_line: bool) -> io.TextIOWrapper:
        writer = io.TextIOWrapper(io.BufferedWriter(Writer(self, sink), 8192), "utf-8", line_buffering=by_line)
        self.writers.append(writer)
        return writer

    def open(self, name: Any, mode: str = "r", *_: Any, **__: Any) -> io.IOBase:
        if name in (0, "/dev/stdin"):
            stream = self.stdin
        elif name in (1, "/dev/stdout"):
            stream = self.stdout
        elif name in (2, "/dev/stderr"):
            stream = self.stderr
        elif "r" not in mode:
            stream = self.writer(self.call("create", str(name), "a" in mode), False)
        elif self.file is None:
            raise FileNotFoundError(2, "No such file or directory", name)
        else:
            stream = io.TextIOWrapper(io.BytesIO(self.file.encode()), "utf-8")
        # A text stream closes its buffer when it is collected.
        self.writers.append(stream)
        return stream.buffer if "b" in mode else stream

    def interrupt(self, frame: types.FrameType | None) -> None:
        frame = own_frame(frame)
        line = frame and frame.f_lineno
        self.call("check_memory", line)
        counter = self.main.__ran__
        if isinstance(counter, TurnCounter):
            self.call("time_out", counter.endless_loop() or line)
        self.main.__ran__ = TurnCounter()

    def execute(self) -> None:
        crash = None
        try:
            exec(program.code, vars(self.main))
        except SystemExit as request:
            if request.code:
                crash = (f"exit code {request.code}" if isinstance(request.code, int) else str(request.code), None)
        except ModuleNotFoundError as error:
            # Only running shows whether an import in a function or a branch is needed.
            lacked = module_title(error.name or "")
            crash = (f'the page does not have {lacked}, but "reckon judge" in a terminal uses your own Python', raising_line(error))
        except Exception as error:
            crash = (f"{type(error).__name__}: {error}".removesuffix(": "), raising_line(error))
        for writer in self.writers:
            if not writer.closed:
                writer.flush()
        if crash:
            self.call("crash", *crash)


def run(host: Callable[..., Any], is_terminal: bool, file: str | None, argv: str) -> str:
    global current
    this = current = Run(host, is_terminal, file)
    sys.stdin = sys.__stdin__ = this.stdin
    sys.stdout = sys.__stdout__ = this.stdout
    sys.stderr = sys.__stderr__ = this.stderr
    sys.argv, sys.modules["__main__"] = argv.split(), this.main
    builtins.open = io.open = this.open
    try:
        this.execute()
    except BaseException:
        pass
    current = None
    sys.setrecursionlimit(1000)
    for names, saved in program.modules:
        if names != saved:
            for name in names.keys() - saved.keys():
                # An import binds a submodule only once.
                if not isinstance(names[name], types.ModuleType):
                    del names[name]
            names.update(saved)
    return str([probe for probe, has_run in enumerate(this.ran) if has_run])


def own_frame(frame: types.FrameType | None) -> types.FrameType | None:
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame


def raising_line(error: BaseException) -> int | None:
    line, entry = None, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line


def locate(inspects: bool) -> str:
    frame = own_frame(sys._getframe())
    if not frame:
        return '{"variables": []}'
    scope = {**frame.f_locals, **frame.f_globals, **frame.f_locals} if inspects else {}
    variables = [
        (name, describe(value))
        for name, value in scope.items()
        if not name.startswith("__") and not isinstance(value, NOT_VARIABLES) and type(value).__module__ not in ("typing", "__future__")
    ]
    return json.dumps({"line": frame.f_lineno, "variables": variables})


def describe(value: Any) -> str:
    if type(value).__repr__ is object.__repr__ and hasattr(value, "__dict__"):
        fields = ", ".join(f"{name}={shown.repr(field)}" for name, field in vars(value).items())
        return f"{type(value).__name__}({fields})"
    return shown.repr(value)


program: Program
current: Run | None = None

signal.signal(signal.SIGINT, lambda _, frame: current and current.interrupt(frame))
sys.unraisablehook = lambda _: None
os.path.exists = os.path.isfile = lambda _: bool(current and current.file)
# There are no threads. Solvers start one only to get a deeper stack, so it runs at once.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = threading.stack_size = lambda *_: None
