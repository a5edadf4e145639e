"""The difference between two JSON values, which can be applied forwards and backwards.

A diff is a list of edits. `[path, old, new]` replaces a value. `[path, index, removed, inserted]` splices
a list, or an object seen as a list of `[key, value]` pairs, which keeps the order of its keys.
"""

import marshal
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from bot.store.documents import Damaged, Json

Edit: TypeAlias = list[Json]


def diff(old: Json, new: Json) -> list[Edit]:
    return list(_edits(old, new, [])) if _differ(old, new) else []


def apply(value: Json, edits: Sequence[Edit]) -> Json:
    """Changes `value` in place, and raises `Damaged` unless the edits were made for it."""
    root = [value]
    try:
        for path, *change in edits:
            *way, last = [0, *list(path)]
            parent = root
            for step in way:
                parent = parent[step]
            parent[last] = _changed(parent[last], change)
    except (LookupError, TypeError, ValueError) as error:
        raise Damaged("a diff does not fit the state before it") from error
    return root[0]


def inverse(edits: Sequence[Edit]) -> list[Edit]:
    return [[*where, new, old] for *where, old, new in reversed(edits)]


def _same(old: Json, new: Json) -> bool:
    # `==` takes 1 for True, and ignores the order of keys. Marshal's format 2 depends only on the value.
    return marshal.dumps(old, 2) == marshal.dumps(new, 2)


def _differ(old: Json, new: Json) -> bool:
    """`!=` stops at the first difference, so only what is unchanged is read to its end."""
    return old != new or not _same(old, new)


def _edits(old: Json, new: Json, path: list[Json]) -> Iterator[Edit]:
    """Between two values that are known to differ."""
    if isinstance(old, dict) and isinstance(new, dict):
        keys = list(old)
        head, tail = (len(keys), 0) if keys == list(new) else _common_ends(keys, list(new))
        for key in keys[:head] + keys[len(keys) - tail :]:
            if _differ(old[key], new[key]):
                yield from _edits(old[key], new[key], [*path, key])
        if not head == len(old) == len(new):
            yield _splice(_pairs(old), _pairs(new), head, tail, path)
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) == len(new):
            for index, (before, after) in enumerate(zip(old, new, strict=True)):
                if _differ(before, after):
                    yield from _edits(before, after, [*path, index])
        else:
            yield _splice(old, new, *_common_ends(old, new), path)
    else:
        yield [path, old, new]


def _common_ends(old: list[Json], new: list[Json]) -> tuple[int, int]:
    shortest = min(len(old), len(new))
    head = next((n for n in range(shortest) if not _same(old[n], new[n])), shortest)
    tail = next((n for n in range(shortest - head) if not _same(old[~n], new[~n])), shortest - head)
    return head, tail


def _splice(old: list[Json], new: list[Json], head: int, tail: int, path: list[Json]) -> Edit:
    removed, inserted = old[head : len(old) - tail], new[head : len(new) - tail]
    return [path, head, removed, inserted]


def _pairs(mapping: dict[str, Json]) -> list[Json]:
    return [list(pair) for pair in mapping.items()]


def _changed(value: Json, change: list[Json]) -> Json:
    *where, old, new = change
    if not where:
        found, result = value, new
    else:
        items = _pairs(value) if isinstance(value, dict) else value
        span = slice(where[0], where[0] + len(old))
        found, items[span] = items[span], new
        result = dict(items) if isinstance(value, dict) else items
    if not _same(found, old):
        raise ValueError("the value to be replaced is not there")
    return result
