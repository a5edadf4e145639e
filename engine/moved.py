"""Names that a release offered, and that now live elsewhere."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def moved(**places: str) -> Callable[[str], Any]:
    """A module's `__getattr__`. Each place is `module:name`, and is imported only if it is asked for."""

    def find(name: str) -> Any:
        if name not in places:
            raise AttributeError(name)
        return resolve_name(places[name])

    return find
