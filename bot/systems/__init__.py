"""How each game system is read and shown in the chat. The one called NAME is in the package `NAME` here.

A system's package has `chat.py` with its `CHAT`, and `locales/`; and `positions.py` if `advise` takes it.
They are imported when first needed, since they use the views and readers that ask for them.
"""

from importlib import import_module
from typing import Any

from engine.systems import SYSTEMS

PACKAGES = {name: f"{__name__}.{name}" for name in SYSTEMS}


def part_of(system: str, module: str) -> Any:
    return import_module(f"{PACKAGES[system]}.{module}")
