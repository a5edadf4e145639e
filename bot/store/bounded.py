"""A cache with a size in bytes, which passes over a value that would fill it."""

from typing import TypeVar

from cachetools import LRUCache

K = TypeVar("K")
V = TypeVar("V")


class Bounded(LRUCache[K, V]):
    def __setitem__(self, key: K, value: V) -> None:
        if self.getsizeof(value) <= self.maxsize:
            super().__setitem__(key, value)
        else:
            self.pop(key, None)
