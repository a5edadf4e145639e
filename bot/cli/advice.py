"""A decision as `understudy advise` prints it."""

import json
from dataclasses import asdict, is_dataclass
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from engine.fight import Move
from policies.request import Decision, Request

MOVES_SHOWN = 8  # besides any others in the mix


def move_keys(move: Move) -> dict[str, Any]:
    assert is_dataclass(move)
    return {"kind": move.kind} | {key: value for key, value in asdict(move).items() if value is not None}


def as_json(decision: Decision, seconds: float) -> str:
    mix = [{"move": move_keys(move), "p": round(share, 9)} for move, share in decision.mix]
    value = round(decision.value, 7)
    return json.dumps({"mix": mix, "value": value, "exact": decision.exact, "seconds": round(seconds, 3)})


def error_json(line: int, cause: Exception) -> str:
    """In a bad position's place, so that the answers still line up."""
    return json.dumps({"error": str(cause), "line": line})


def print_table(line: int, request: Request, decision: Decision) -> None:
    from bot.views.wording import Wording

    shares, about = dict(decision.mix), "" if decision.exact else "≈"
    table = Table(
        "Move", Column("Score", justify="right"), Column("Played", justify="right"), box=box.SIMPLE_HEAD
    )
    for rank, (move, value) in enumerate(decision.alternatives):
        if rank < MOVES_SHOWN or move in shares:
            table.add_row(
                _in_words(move), f"{about}{value:.1%}", f"{shares[move]:.0%}" if move in shares else ""
            )
    if more := len(decision.alternatives) - table.row_count:
        table.add_row(f"and {more} more, no better")
    console = Console(markup=False, emoji=False, highlight=False)
    stance, how = request.orders_of(decision.who).stance, "solved" if decision.exact else "estimated"
    console.print(f"Line {line}: {decision.who} to move, {stance}. Score {about}{decision.value:.1%}, {how}.")
    console.print(table)
    console.print(f"Move: {_in_words(decision.move)}")
    console.print(f"Why: {Wording('en').label(decision.reason.kind, **decision.reason.facts)}\n")


def _in_words(move: Move) -> str:
    keys = move_keys(move)
    if "take" in keys:
        keys["taken"] = " ".join(
            [*map(str, keys["take"]), *(f"{face} (defence)" for face in keys["take_defence"])]
        )
    return next(form for kind, key, form in _FORMS if kind == move.kind and key in keys).format_map(keys) + (
        f", pump {keys['pump']}" if keys.get("pump") else ""
    )


# A move's kind, a key that it must have, and its words.
_FORMS = (
    ("attack", "cliche", "attack {target} as {cliche}"),
    ("attack", "die", "attack {target} with the {die}, taking {taken}"),
    ("flee", "cliche", "flee as {cliche}"),
    ("flee", "trait", "flee with {trait}"),
    ("use", "item", "use {item} on {target}"),
    ("enter", "trait", "enter with {trait}"),
    ("support", "die", "give the {die} to {target}"),
    ("reroll", "die", "give up the {sacrifice} to reroll the {die}"),
    ("reroll", "sacrifice", "give up the {sacrifice}"),
    ("switch", "trait", "switch to {trait}"),
    ("move", "zone", "move to zone {zone}"),
    ("cover", "kind", "take cover"),
    ("equip", "item", "take {item} in hand"),
)
