"""Hands the frames and variables before each line to the recorder, as step-reader.js reads them."""

import ast
import builtins
import io
import json
import sys
import types
from typing import Any

from _host import MAX_FRAMES, begin_line, record

from .describe import Describer
from .state import statements
from .watch import EVENTS, FILE, Unwind, line_at

TOOL = sys.monitoring.DEBUGGER_ID
# The flag of a function's code. The module inspect has it too, but is slow to import.
CO_OPTIMIZED = 1


class Tracer:
    def __init__(self, tree: ast.Module, code: types.CodeType) -> None:
        nodes = statements(tree)
        self.statement_lines = {node.lineno for node in nodes if hasattr(node, "lineno")}
        self.statement_lines |= {node.pattern.lineno for node in nodes if isinstance(node, ast.match_case)}
        self.one_line_loops = {
            node.lineno for node in nodes if isinstance(node, ast.While | ast.For) and node.end_lineno == node.lineno
        }
        self.describer = Describer()
        # A frame that was kept would keep all its callers, and freeing those at once overflows the browser's stack.
        self.last_frame_id = 0
        self.last_offset = 0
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
        is_same_line = id(frame) == self.last_frame_id and line == self.last_line
        if not (is_same_line and frame.f_lasti > self.last_offset):
            self.step(frame, line)

    def on_jump(self, code: types.CodeType, source: int, target: int) -> None:
        """A loop that stays on its line has no other event."""
        line = line_at(code, target) if target < source else None
        if line in self.one_line_loops and line == line_at(code, source):
            self.step(sys._getframe(1), line)

    def step(self, frame: types.FrameType, line: int) -> None:
        self.last_frame_id = id(frame)
        self.last_offset = frame.f_lasti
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
        if not stack:
            return
        frame, line = stack[-1]
        if (id(frame), line) != (self.last_frame_id, self.last_line) and begin_line():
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
