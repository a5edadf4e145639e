"""The sample inputs, and what the readers' tests share."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from engine.events import Ambiguous, Invalid

NOW = int(datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp())  # a Friday


def samples(name):
    path = Path(__file__).parents[1] / "data" / "inputs" / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def refusal(read, *arguments):
    with pytest.raises((Invalid, Ambiguous)) as raised:
        read(*arguments)
    return raised.value
