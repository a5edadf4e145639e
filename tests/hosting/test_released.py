"""A program that was written against release 1.0 keeps working, and its logs keep their meaning."""

import json
from pathlib import Path
from pkgutil import resolve_name

from bot.config import Config
from bot.handlers.registry import commands, typed_names
from bot.views.wording import message_names
from engine.table.command import RULES
from tests.hosting.surface import modules, parameters

RELEASED = json.loads((Path(__file__).parents[1] / "data/saved/format-1/surface.json").read_text("utf-8"))

# Pydantic had not yet built these when the list was made, so it has no arguments for them.
UNBUILT = {f"bot.cli.positions:{name}" for name in ("Cliche", "RwItem", "RwKeys")}


def still_takes(old, new):
    """Every call that the old parameters allowed, the new ones do."""
    bare = [name.rstrip("=") for name in new]
    by_place = [name.rstrip("=") for name in old if not name.startswith("*")]
    optional = {name.strip("*=") for name in new if name.endswith("=")}
    known = {name.strip("*=") for name in old}
    return (
        bare[: len(by_place)] == by_place
        and known <= {name.lstrip("*") for name in bare}
        and {name.strip("*=") for name in old if name.endswith("=")} <= optional
        and {name.lstrip("*") for name in bare} - known <= optional
    )


def test_a_changed_signature_is_noticed():
    assert still_takes(["a", "*b="], ["a", "b=", "*c="])
    assert not any(
        still_takes(["a", "b="], new) for new in (["a"], ["a", "b"], ["b=", "a="], ["a", "b=", "*c"])
    )


def test_every_public_name_is_there_with_its_arguments():
    broken = []
    for name, old in RELEASED["names"].items():
        try:
            new = parameters(resolve_name(name))
        except (ImportError, AttributeError):
            new = None
        if new is None or not (name in UNBUILT or still_takes(old, new)):
            broken.append(f"{name}: {old} -> {new}")
    assert not broken, "\n".join(broken)


def test_every_stored_command_and_event_keeps_its_name():
    list(modules())
    assert set(RELEASED["rules"]) <= set(RULES)
    assert set(RELEASED["events"]) - {"chances"} <= set(message_names("en"))


def test_every_command_alias_and_setting_stays():
    assert set(RELEASED["commands"]) <= set(commands())
    assert {name: typed_names()[name].name for name in RELEASED["typed"]} == RELEASED["typed"]
    assert set(RELEASED["settings"]) <= set(Config.model_fields)
