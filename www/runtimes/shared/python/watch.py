"""Ends a program whose run is over, or whose time is up. python.js interrupts it in both cases, again and again."""

import _signal
import ast
import collections
import json
import sys
import threading
import types

from _host import cannot_run, is_over, time_out

from .state import statements

FILE = "solver.py"
TOOL = sys.monitoring.PROFILER_ID
EVENTS = sys.monitoring.events


class Unwind(BaseException):
    """Raised through a program whose run is over."""


class Watch:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.has_unwound = False
        self.has_started_thread = False
        # Once the time is up, how often each backward jump is taken: by its code, source and target.
        self.jumps: collections.Counter[tuple[types.CodeType, int, int]] | None = None

    def interrupt(self) -> None:
        if not is_over():
            if self.jumps is None:
                self.jumps = collections.Counter()
                monitor(EVENTS.JUMP, self.count_jump)
                return
            if self.has_started_thread:
                # It may be waiting for a thread that would run beside it on Linux.
                refuse_threads()
            time_out(self.endless_loop() or current_line())
        if self.has_unwound:
            # The program caught the last one. It cannot catch one that is raised in its handlers too.
            monitor(EVENTS.LINE, unwind_own_line)
        self.has_unwound = True
        raise Unwind

    def count_jump(self, code: types.CodeType, source: int, target: int) -> None:
        if target < source and code.co_filename == FILE:
            self.jumps[code, source, target] += 1

    def endless_loop(self) -> int | None:
        """Of the loops that still turn, the endless one turns least often: the others are inside it."""
        loops = [node for node in statements(self.tree) if isinstance(node, ast.While | ast.For)]
        turns: collections.Counter[int] = collections.Counter()
        for (code, source, target), count in self.jumps.items():
            lines = [line_at(code, source), line_at(code, target)]
            around = [loop for loop in loops if all(loop.lineno <= line <= loop.end_lineno for line in lines if line)]
            if around:
                turns[around[-1].lineno] += count
        return min(turns, key=turns.__getitem__, default=None)


current: Watch | None = None


def begin(tree: ast.Module) -> None:
    global current
    current = Watch(tree)
    _signal.signal(_signal.SIGINT, on_interrupt)


def end() -> None:
    global current
    current = None
    if sys.monitoring.get_events(TOOL):
        sys.monitoring.set_events(TOOL, 0)


def on_interrupt(_signal_number: int, frame: types.FrameType | None) -> None:
    if current and own_frame(frame):
        current.interrupt()


def monitor(event: int, callback: object) -> None:
    sys.monitoring.register_callback(TOOL, event, callback)
    sys.monitoring.set_events(TOOL, event)


def unwind_own_line(code: types.CodeType, _line: int) -> None:
    if code.co_filename == FILE:
        raise Unwind


def line_at(code: types.CodeType, offset: int) -> int | None:
    return next((line for start, end, line in code.co_lines() if start <= offset < end), None)


def own_frame(frame: types.FrameType | None) -> types.FrameType | None:
    """The innermost frame of the program's own code, from `frame` outwards."""
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame


def current_line() -> int | None:
    frame = own_frame(sys._getframe())
    return frame and frame.f_lineno


def refuse_threads() -> None:
    cannot_run(json.dumps({"kind": "threads", "line": current_line()}))
    raise Unwind


def start_thread(thread: threading.Thread) -> None:
    """There are no threads here. Solvers start one only to get a deeper stack, so it runs at once."""
    if thread.daemon or "queue" in sys.modules["__main__"].__dict__ or type(thread) is threading.Timer:
        refuse_threads()
    target_module = getattr(thread._target, "__module__", "__main__")
    if target_module != "__main__":
        # A library's worker, such as that of a pool, would wait for ever for its work.
        refuse_threads()
    current.has_started_thread = True
    thread.run()


sys.monitoring.use_tool_id(TOOL, "watch")
sys.unraisablehook = lambda _: None
threading.Thread.start = start_thread
threading.Thread.join = lambda *_arguments, **_options: None
threading.stack_size = lambda _size=0: 0
