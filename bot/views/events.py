"""One event as text. It needs no state, so the chat, the recap and the chronicle all use it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from bot.views.settings import setting_text
from bot.views.splitting import MENTIONS
from bot.views.wording import Html, Wording, escaped, joined, lines, mention
from engine.events import Event, Fact
from engine.formula import DROPPED
from engine.table.moves import OWN_MOVES

SILENT = {"chances", "order-filed", "plan-filed", "turn-ended"}
# The game's housekeeping: said in the chat at the time, and of no interest afterwards.
PASSING = {
    "awaiting",
    "reminder",
    "gm-reminder",
    "last-call",
    "not-as-written",
    "round-over",
    "figures",
    "figure",
    "hearing",
    "outage",
    "extended",
    "schedule-set",
    "applied",
    "still-applying",
    "left-out",
    "kept-as-words",
    "fight-decided",
    "side-turns-offered",
    *SILENT,
}
# Facts that the events and the reasons in a log of format 1 lack.
LATER_FACTS: dict[str, dict[str, Fact]] = {
    "extended": {"newcomer": 0},
    "struck": {"words": ""},
    "check-called": {"anyone": 0},
    "contest-called": {"why": ""},
    "mood": {"then": ""},
    "round-over": {"early": 0},
}
REASON_DEFAULTS: dict[str, Fact] = {"shielded": 0}


def event_text(say: Wording, event: Event, *, notify: bool = False, soon: bool = False) -> Html:
    """With `notify`, the people that it concerns are mentioned.

    Only five mentions in a message notify, so any more are called again in a line of their own.
    A deadline that is `soon` needs no date.
    """
    if event.kind in SILENT:
        return Html()
    facts = {**LATER_FACTS.get(event.kind, {}), **event.facts}
    if event.kind.startswith("why-"):
        return say("why", reason=reason_text(say, event))
    if "pool" in facts and "faces" in facts:
        facts["pool"] = _working(facts)
    if facts.get("ability") == "🎲":
        facts["ability"] = "plain"
    if event.kind == "noted" and event.secret_to and facts["how"] == "new":
        facts["how"] = "secret"
    if event.kind == "perk-listed":
        facts["amount"] = f"{facts['amount']:+}"
    if event.kind == "figure":
        facts["move"] = move_text(say, facts)
    if event.kind == "patch-setting":
        facts["change"] = setting_text(say, str(facts["setting"]), str(facts["text"]))
    if event.kind == "fight-started":
        facts["versus"] = joined(cast(Sequence[str], facts["lineup"]), f" {say('against')} ")
    for key in facts.keys() & {"deadline", "until", "since"}:
        facts[key] = say.time(cast(int, facts[key]), soon=soon)
    if "group" in facts and isinstance(facts["group"], str):
        facts["prefix"] = f"{facts['group']} · " if facts["group"] else ""
    people = _people(facts, notify)
    facts["people"] = joined(people)
    if (
        notify
        and facts.get("user")
        and "player" in facts
        and facts.get("cause") not in (*OWN_MOVES, "away", "auto")
    ):
        facts["player"] = mention(cast(int, facts["user"]), str(facts["player"]))
    more = [
        say("and-also", people=joined(people[at : at + MENTIONS]))
        for at in range(MENTIONS, len(people) if notify else 0, MENTIONS)
    ]
    return lines([say(event.kind, **facts), *more])


def reason_text(say: Wording, event: Event) -> Html:
    """Without its label. One with the fact `other` is about the choice of target."""
    reason = say(event.kind, **{**REASON_DEFAULTS, **event.facts})
    return say("why-rather", **event.facts, reason=reason) if "other" in event.facts else reason


def events_text(say: Wording, events: Iterable[Event]) -> Html:
    return lines(event_text(say, event) for event in events if event.kind not in PASSING)


def deeds_text(say: Wording, events: Iterable[Event]) -> Html:
    """For the GM's log and for undo, which must also name what the chat passed over."""
    return lines(
        say(f"{event.kind}.past", **event.facts)
        if say.has(f"{event.kind}.past")
        else events_text(say, [event])
        for event in events
    )


def move_text(say: Wording, facts: Mapping[str, Fact], form: str = "") -> Html:
    """A move that is offered, ordered or weighed, from `bot.service.figures.move_facts`."""
    taken = [*map(str, _faces(facts, "take")), *(f"🛡{face}" for face in _faces(facts, "take_defence"))]
    text = say(f"move-{facts['system']}-{facts['kind']}.{form}", **{**facts, "taken": " ".join(taken)})
    return (
        joined([f"✨ {facts['item']}", text], ": ")
        if facts["kind"] == "attack" and facts.get("item")
        else text
    )


def _working(facts: Mapping[str, Fact]) -> Html:
    """The dice with each one's face. Those that do not count are struck through."""
    parts = cast(Sequence[str], facts.get("working")) or [
        f"{facts['pool']} ({' '.join(map(str, _faces(facts, 'faces')))})"
    ]
    return joined(
        (Html(f"<s>{escaped(part[1:])}</s>") if part.startswith(DROPPED) else part for part in parts), ""
    )


def _faces(facts: Mapping[str, Fact], key: str) -> Sequence[int]:
    return cast(Sequence[int], facts.get(key) or ())


def _people(facts: Mapping[str, Fact], notify: bool) -> list[Html]:
    users, names = cast(Sequence[int], facts.get("users", ())), cast(Sequence[str], facts.get("names", ()))
    return [mention(user if notify else 0, name) for user, name in zip(users, names, strict=False)]
