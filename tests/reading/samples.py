"""The sample inputs, and what the readers' tests share."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.reading.chatter import Chatter, chatter_in
from bot.reading.talk import talk_in
from bot.views.wording import LANGUAGES, Wording
from engine.events import Ambiguous, Invalid

NOW = int(datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp())  # a Friday


def samples(name):
    path = Path(__file__).parents[1] / "data" / "inputs" / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def refusal(read, *arguments):
    """What the reader raises, which must have every fact that its message needs."""
    with pytest.raises((Invalid, Ambiguous)) as raised:
        read(*arguments)
    assert all(Wording(language).refusal(raised.value) for language in LANGUAGES)
    return raised.value


def is_talk(text):
    """With no game to go by."""
    return bool(talk_in(text)) or chatter_in(text) >= Chatter.LIKELY
