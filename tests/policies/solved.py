"""Positions with the exact score of every move, from a separate solver."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.cli.advice import move_keys
from bot.cli.positions import adapter
from policies.request import Request

FOLDER = Path(__file__).parents[1] / "data" / "positions"
FILES = RISUS, PARTY, RW = [FOLDER / f"{name}.jsonl" for name in ("risus", "risus-party", "rw")]


class Case(NamedTuple):
    size: str
    request: Request
    value: float
    scores: dict[str, list[float]]  # by move: one for each order that the enemy might give at the same time


def key(keys):
    kept = {name: sorted(value) if isinstance(value, list | tuple) else value for name, value in keys.items()}
    return json.dumps(
        {name: value for name, value in kept.items() if value not in (None, [])}, sort_keys=True
    )


def key_of(move):
    return key(move_keys(move))


def solved(*files):
    return [
        Case(
            line["size"],
            adapter().validate_python(line["position"]).request(),
            line["reference"]["value"],
            {key(move["move"]): move["scores"] for move in line["reference"]["moves"]},
        )
        for file in files
        for line in map(json.loads, file.read_text("utf-8").splitlines())
    ]


def regret(case, decision):
    replies = sum(share * np.array(case.scores[key_of(move)]) for move, share in decision.mix)
    return 100 * max(0.0, case.value - replies.min())
