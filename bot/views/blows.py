"""A turn or a round of a fight, a line a fighter, with the outcome on it. The dice wait behind a button."""

from collections.abc import Mapping, Sequence

from bot.systems.chat import every_chat
from bot.views.events import event_text
from bot.views.wording import Html, Wording, joined, lines
from engine.events import Event, Fact

# What lasts of a fight, in any system. A fighter's later one says more than an earlier one.
OUTCOMES = {"out", "fled", "yields"}


def _is_outcome(event: Event) -> bool:
    return event.kind in OUTCOMES or any(event.kind in chat.OUTCOMES for chat in every_chat())


def hides_dice(event: Event) -> bool:
    return any(event.kind in chat.HIDDEN_DICE for chat in every_chat())


def is_blow(event: Event) -> bool:
    return any(event.kind in chat.BLOWS for chat in every_chat())


def outcomes(say: Wording, events: Sequence[Event]) -> dict[Fact, Html]:
    """What has come of each fighter, by name."""
    return {event.facts["who"]: brief(say, event) for event in events if _is_outcome(event)}


def blow_lines(
    say: Wording, events: Sequence[Event], signs: Mapping[Fact, str]
) -> tuple[list[Html], list[Event]]:
    """The lines for the events of one command, and the events that those lines leave unsaid.

    The lines of the characters whom the bot has played start with their `signs`.
    """
    told = [each for chat in every_chat() for each in chat.blow_lines(say, events)]
    marked = [joined([signs.get(who, ""), line], " ") for who, line in told]
    if told:
        return marked, [event for event in events if not is_blow(event) and not _is_outcome(event)]
    return [], [event for event in events if not after_blows(say, [event]) and not hides_dice(event)]


def after_blows(say: Wording, events: Sequence[Event]) -> Html:
    return lines(chat.after_blows(say, events) for chat in every_chat())


def brief(say: Wording, event: Event) -> Html:
    key = f"{event.kind}.brief"
    return say(key, **event.facts) if say.has(key) else event_text(say, event)
