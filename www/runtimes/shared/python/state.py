"""Puts the interpreter back as it was before a run, so that no run sees anything of an earlier one."""

import ast
import atexit
import builtins
import gc
import importlib
import io
import os
import sys
import types

# The harness's own frames come on top of the usual limit.
RECURSION_LIMIT = 1003
# Files are closed from the outside in, so that each flushes into one that is still open.
FILE_LAYERS = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom, io.FileIO)


class SavedState:
    """The modules that a program can change, which are those that it imports."""

    def __init__(self, tree: ast.Module) -> None:
        modules = {builtins, sys, *import_all(tree)}
        if os in modules:
            modules.add(os.path)
        self.modules = [(vars(module), dict(vars(module))) for module in modules]
        self.path = sys.path[:]
        self.environment = dict(os.environ._data)
        atexit._clear()
        gc.freeze()

    def restore(self) -> None:
        for names, saved in self.modules:
            if names != saved:
                restore_names(names, saved)
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.settrace(None)
        sys.setprofile(None)
        sys.path[:] = self.path
        gc.enable()
        if os.environ._data != self.environment:
            os.environ.clear()
            os.environb.update(self.environment)
        if logging := sys.modules.get("logging"):
            logging.root.handlers.clear()
            logging.root.setLevel(logging.WARNING)
            logging.root.manager.loggerDict.clear()


def import_all(tree: ast.Module) -> list[types.ModuleType]:
    """Imports ahead of the first game, and off its clock. What is missing shows only if the program comes to it."""
    names = []
    for node in statements(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    modules = []
    for name in names:
        try:
            modules.append(importlib.import_module(name))
        except Exception:
            continue
    return modules


def statements(node: ast.AST) -> list[ast.AST]:
    """Those inside `node`, at any depth. This is much quicker than a walk through every expression too."""
    found = []
    for field in ("body", "orelse", "handlers", "finalbody", "cases"):
        for child in getattr(node, field, ()):
            found += [child, *statements(child)]
    return found


def restore_names(names: dict[str, object], saved: dict[str, object]) -> None:
    names.update(saved)
    if len(names) == len(saved):
        return
    for name in names.keys() - saved.keys():
        # An import binds a submodule only once.
        if not isinstance(names[name], types.ModuleType):
            del names[name]


def close_files() -> None:
    """Closes what a run has left open, which would else write to a descriptor of the next run, or close it.

    All that was there before the run is frozen, so the collector lists only the run's own objects.
    """
    files = [thing for thing in gc.get_objects() if isinstance(thing, FILE_LAYERS)]
    for layer in FILE_LAYERS:
        for file in files:
            if isinstance(file, layer):
                try:
                    file.close()
                except (OSError, ValueError):
                    continue
    del files
    gc.collect()
    gc.freeze()
