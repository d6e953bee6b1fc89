"""Python's values, as step-reader.js reads them."""

import array
import collections
import enum
import io
import itertools
import marshal
import types
from typing import Any

from _host import ELLIPSIS, MAX_DEPTH, MAX_ITEMS, MAX_SCALARS, MAX_TEXT_LENGTH

NUMBERS = {int, float, bool, complex, type(None)}
# What a solver calls or imports, and does not change.
PLUMBING = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type, io.IOBase)
PLUMBING_MODULES = {"typing", "__future__", "functools", "_sitebuiltins"}
LISTS = (list, tuple, set, frozenset, collections.deque, array.array)
# A longer integer takes long to write out.
MAX_INTEGER_BITS = 600
# The containers that have a fingerprint, and the size past which describing one is quicker than taking it.
FINGERPRINTED = {list, tuple, set, dict, collections.deque, collections.defaultdict, collections.Counter}
MAX_FINGERPRINT_BYTES = 50_000

# A scalar's text, or the number of a container.
Sent = str | int


class Describer:
    """Describes values without running any of the program's code. Each distinct container is sent once."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[Any, ...], int] = {}
        self.unsent: list[tuple[Any, ...]] = []
        self.budget = 0
        self.is_plumbing: dict[type, bool] = {}
        # By the id of a container: its last fingerprint and description, or None if it has no fingerprint.
        self.remembered: dict[int, tuple[Any, Sent] | None] = {}

    def variables(self, names: Any) -> list[Sent]:
        """A name and its value in turn."""
        described: list[Sent] = []
        for name, value in names.items():
            kind = type(value)
            if kind not in self.is_plumbing:
                self.is_plumbing[kind] = issubclass(kind, PLUMBING) or kind.__module__ in PLUMBING_MODULES
            if not self.is_plumbing[kind] and not name.startswith(("__", ".")):
                self.budget = MAX_SCALARS
                described += (name, self.recall(value) if kind in FINGERPRINTED else self.describe(value, 0))
        return described

    def recall(self, container: Any) -> Sent:
        """Most lines leave a container as it was, and marshal tells that far sooner than describing it would."""
        known = self.remembered.get(id(container), (None, ""))
        fingerprint = known and fingerprint_of(container)
        if fingerprint and fingerprint == known[0]:
            return known[1]
        sent = self.describe(container, 0)
        self.remembered[id(container)] = fingerprint and (fingerprint, sent)
        return sent

    def describe(self, value: Any, depth: int) -> Sent:
        self.budget -= 1
        kind = type(value)
        if kind in NUMBERS:
            return ELLIPSIS if kind is int and value.bit_length() > MAX_INTEGER_BITS else repr(value)
        if isinstance(kind, enum.EnumType):
            return f"{kind.__name__}.{value._name_}"
        if isinstance(value, str | bytes | bytearray):
            return repr(value[:MAX_TEXT_LENGTH]) + (ELLIPSIS if len(value) > MAX_TEXT_LENGTH else "")
        if depth >= MAX_DEPTH:
            return ELLIPSIS
        if isinstance(value, tuple) and hasattr(kind, "_fields"):
            return self.struct(kind, zip(kind._fields, value), depth)
        if isinstance(value, LISTS):
            base = kind if kind in LISTS else next(base for base in LISTS if isinstance(value, base))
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


def fingerprint_of(container: Any) -> tuple[type, int, bytes] | None:
    parts = container.items() if isinstance(container, dict) else container
    try:
        head = marshal.dumps(list(itertools.islice(parts, MAX_ITEMS)))
    except ValueError:
        # It holds an object of a class that marshal does not know.
        return None
    return (type(container), len(container), head) if len(head) <= MAX_FINGERPRINT_BYTES else None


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
