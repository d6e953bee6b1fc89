"""Hands the frames and variables before each line to the recorder, as step-reader.js reads them."""

import array
import ast
import builtins
import collections
import enum
import io
import itertools
import json
import sys
import types
from typing import Any

from _host import ELLIPSIS, MAX_DEPTH, MAX_FRAMES, MAX_ITEMS, MAX_SCALARS, MAX_TEXT_LENGTH, begin_line, record

from .state import statements
from .watch import EVENTS, FILE, Unwind, line_at

TOOL = sys.monitoring.DEBUGGER_ID
NUMBERS = {int, float, bool, complex, type(None)}
# What a solver calls or imports, and does not change.
PLUMBING = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type, io.IOBase)
PLUMBING_MODULES = {"typing", "__future__", "functools", "_sitebuiltins"}
LISTS = (list, tuple, set, frozenset, collections.deque, array.array)
# The flag of a function's code. The module inspect has it too, but is slow to import.
CO_OPTIMIZED = 1
# A longer integer takes long to write out.
MAX_INTEGER_BITS = 600

# A scalar's text, or the number of a container.
Sent = str | int


class Describer:
    """Describes values without running any of the program's code. Each distinct container is sent once."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[Any, ...], int] = {}
        self.unsent: list[tuple[Any, ...]] = []
        self.budget = 0
        self.is_plumbing: dict[type, bool] = {}

    def variables(self, names: Any) -> list[Sent]:
        """A name and its value in turn."""
        described: list[Sent] = []
        for name, value in names.items():
            kind = type(value)
            if kind not in self.is_plumbing:
                self.is_plumbing[kind] = issubclass(kind, PLUMBING) or kind.__module__ in PLUMBING_MODULES
            if not self.is_plumbing[kind] and not name.startswith(("__", ".")):
                self.budget = MAX_SCALARS
                described += (name, self.describe(value, 0))
        return described

    def describe(self, value: Any, depth: int) -> Sent:
        self.budget -= 1
        kind = type(value)
        if kind in NUMBERS:
            return ELLIPSIS if kind is int and value.bit_length() > MAX_INTEGER_BITS else repr(value)
        if isinstance(value, enum.Enum):
            return f"{kind.__name__}.{value._name_}"
        if isinstance(value, str | bytes | bytearray):
            return repr(value[:MAX_TEXT_LENGTH]) + (ELLIPSIS if len(value) > MAX_TEXT_LENGTH else "")
        if depth >= MAX_DEPTH:
            return ELLIPSIS
        if isinstance(value, tuple) and hasattr(kind, "_fields"):
            return self.struct(kind, zip(kind._fields, value), depth)
        if isinstance(value, LISTS):
            base = next(base for base in LISTS if isinstance(value, base))
            return self.number(("items", kind.__name__, base.__len__(value), self.items(base.__iter__(value), depth)))
        if isinstance(value, dict):
            parts = self.items(itertools.chain.from_iterable(dict.items(value)), depth, per_item=2)
            return self.number(("entries", kind.__name__, dict.__len__(value), parts))
        if isinstance(value, PLUMBING):
            return f"{kind.__name__} {getattr(value, '__name__', '')}".strip()
        if kind.__module__ == "__main__":
            return self.struct(kind, fields_of(value), depth)
        text = repr(value)
        return f"<{kind.__name__}>" if " at 0x" in text else text[:MAX_TEXT_LENGTH]

    def items(self, values: Any, depth: int, per_item: int = 1) -> tuple[Sent, ...]:
        head = list(itertools.islice(values, per_item * min(MAX_ITEMS, max(self.budget, 0))))
        # The rows of a grid are most of the work, and this way take no step of Python for each cell.
        if is_small_scalars(head):
            self.budget -= len(head)
            return tuple(map(repr, head))
        parts: list[Sent] = []
        for value in head:
            if self.budget <= 0 and len(parts) % per_item == 0:
                break
            parts.append(self.describe(value, depth + 1))
        return tuple(parts)

    def struct(self, kind: type, fields: Any, depth: int) -> int:
        parts: list[Sent] = []
        for name, value in itertools.islice(fields, MAX_ITEMS):
            parts += (name, self.describe(value, depth + 1) if self.budget > 0 else ELLIPSIS)
        return self.number(("fields", kind.__name__, 0, tuple(parts)))

    def number(self, container: tuple[Any, ...]) -> int:
        number = self.numbers.setdefault(container, count := len(self.numbers))
        if number == count:
            self.unsent.append(container)
        return number


def is_small_scalars(values: list[Any]) -> bool:
    kinds = set(map(type, values))
    if kinds == {str}:
        return max(map(len, values)) <= MAX_TEXT_LENGTH
    if kinds == {int}:
        return max(map(int.bit_length, values)) <= MAX_INTEGER_BITS
    return kinds <= NUMBERS - {int}


def fields_of(value: Any) -> list[tuple[str, Any]]:
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    in_slots = [(name, getattr(value, name)) for name in slots if hasattr(value, name)]
    return [*in_slots, *getattr(value, "__dict__", {}).items()]


class Tracer:
    def __init__(self, tree: ast.Module, code: types.CodeType) -> None:
        nodes = statements(tree)
        self.statement_lines = {node.lineno for node in nodes if hasattr(node, "lineno")}
        self.statement_lines |= {node.pattern.lineno for node in nodes if isinstance(node, ast.match_case)}
        self.loop_lines = {node.lineno for node in nodes if isinstance(node, ast.While | ast.For)}
        self.one_line_loops = {
            node.lineno for node in nodes if isinstance(node, ast.While | ast.For) and node.end_lineno == node.lineno
        }
        self.describer = Describer()
        self.last_frame: types.FrameType | None = None
        self.last_line = 0
        self.codes = stepped_codes(code)
        self.plain_open = builtins.open
        builtins.open = self.open
        sys.monitoring.use_tool_id(TOOL, "tracer")
        sys.monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        sys.monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        for stepped in self.codes:
            sys.monitoring.set_local_events(TOOL, stepped, EVENTS.LINE | (EVENTS.JUMP if self.one_line_loops else 0))

    def stop(self) -> None:
        for stepped in self.codes:
            sys.monitoring.set_local_events(TOOL, stepped, 0)
        sys.monitoring.free_tool_id(TOOL)
        self.last_frame = None

    def open(self, *arguments: Any, **options: Any) -> io.IOBase:
        """Makes a text file flush at each newline, so that it keeps step with the lines."""
        file = self.plain_open(*arguments, **options)
        if isinstance(file, io.TextIOWrapper) and file.writable():
            file.reconfigure(line_buffering=True)
        return file

    def on_line(self, _code: types.CodeType, line: int) -> None:
        if line not in self.statement_lines:
            return
        frame = sys._getframe(1)
        # A statement of several lines comes back to its first.
        if frame is not self.last_frame or line != self.last_line or line in self.loop_lines:
            self.step(frame, line)

    def on_jump(self, code: types.CodeType, source: int, target: int) -> None:
        """A loop that stays on its line has no other event."""
        line = line_at(code, target) if target < source else None
        if line in self.one_line_loops and line == line_at(code, source):
            self.step(sys._getframe(1), line)

    def step(self, frame: types.FrameType, line: int) -> None:
        self.last_frame = frame
        self.last_line = line
        is_wanted = begin_line()
        if is_wanted is None:
            raise Unwind
        if is_wanted:
            self.send([*self.callers(frame), (frame, line)])

    def finish(self, global_names: dict[str, Any]) -> None:
        """Shows what the last line did."""
        if self.last_line and begin_line():
            record(self.json([("", self.last_line, 0, self.describer.variables(global_names))]))

    def fail(self, error: BaseException) -> None:
        """Adds a step where the error came from, unless the last step was there."""
        stack = []
        entry = error.__traceback__
        while entry:
            if entry.tb_frame.f_code in self.codes:
                stack.append((entry.tb_frame, entry.tb_lineno))
            entry = entry.tb_next
        if stack and stack[-1] != (self.last_frame, self.last_line) and begin_line():
            self.send(stack)

    def callers(self, frame: types.FrameType) -> list[tuple[types.FrameType, int]]:
        stack = []
        while frame := frame.f_back:
            if frame.f_code.co_filename == FILE and is_stepped(frame.f_code):
                stack.append((frame, frame.f_lineno))
        return stack[::-1]

    def send(self, stack: list[tuple[types.FrameType, int]]) -> None:
        # A recursion near its limit must fail at the program's own line, and not in here.
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + 50)
        try:
            hidden = max(0, len(stack) - MAX_FRAMES)
            frames = []
            for frame, line in [stack[0], *stack[1 + hidden :]]:
                name = "" if frame.f_code.co_name == "<module>" else frame.f_code.co_qualname.replace(".<locals>", "")
                variables = self.describer.variables(frame.f_globals if name == "" else frame.f_locals)
                frames.append((name, line, hidden if len(frames) == 1 else 0, variables))
            record(self.json(frames))
        finally:
            sys.setrecursionlimit(limit)

    def json(self, frames: list[Any]) -> str:
        text = json.dumps([self.describer.unsent, frames])
        self.describer.unsent.clear()
        return text


def is_stepped(code: types.CodeType) -> bool:
    """A lambda, a generator expression or the body of a class is a part of its line."""
    is_function = bool(code.co_flags & CO_OPTIMIZED)
    return code.co_name == "<module>" or (is_function and code.co_name.isidentifier())


def stepped_codes(code: types.CodeType) -> list[types.CodeType]:
    inner = [constant for constant in code.co_consts if isinstance(constant, types.CodeType)]
    nested = [found for constant in inner for found in stepped_codes(constant)]
    return [code, *nested] if is_stepped(code) else nested
