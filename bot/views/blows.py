"""A turn or a round of a fight, a line a fighter, with the outcome on it. The dice wait behind a button."""

from collections.abc import Iterator, Sequence, Set

from bot.views.events import event_text
from bot.views.wording import Html, Wording, bold, joined
from engine.events import Event, Fact

ROLLS = ("risus-attack", "risus-flee", "risus-defend")
DEEDS = (
    *("rw-enter", "rw-attack", "rw-support", "rw-reroll", "rw-give-up"),
    *("rw-switch", "rw-flee", "rw-move", "rw-cover", "rw-use"),
)
GEAR = ("picked-up", "equipped")  # deeds too, but with no dice
# What lasts of a fight. A fighter's later one says more than an earlier one.
OUTCOMES = ("risus-drops", "advantage-spent", "rw-shielded", "rw-wounded", "out", "fled", "yields")
HIDDEN_DICE = (*ROLLS, "rw-new-hand")
DICE = (*HIDDEN_DICE, "risus-clash", *DEEDS, "rw-tie")


def outcomes(say: Wording, events: Sequence[Event]) -> dict[Fact, Html]:
    """What has come of each fighter, by name."""
    return {event.facts["who"]: _brief(say, event) for event in events if event.kind in OUTCOMES}


def blow_lines(say: Wording, events: Sequence[Event], played: Set[Fact]) -> tuple[list[Html], list[Event]]:
    """The lines for the events of one command, and the events that those lines leave unsaid.

    The lines of the characters whom the bot has `played` are marked.
    """
    if not any(event.kind in (*ROLLS, *DEEDS, *GEAR) for event in events):
        return [], [event for event in events if event.kind != "rw-tie"]
    told = _round(say, events) if any(event.kind in ROLLS for event in events) else _turn(say, events)
    marked = [joined(["🤖" * (who in played), line], " ") for who, line in told]
    return marked, [event for event in events if event.kind not in (*DICE, *GEAR, *OUTCOMES)]


def tie_line(say: Wording, events: Sequence[Event]) -> Html:
    tied = [_brief(say, event) for event in events if event.kind == "rw-tie"]
    return say("tie-line", hands=joined(tied, " · ")) if tied else Html()


def _brief(say: Wording, event: Event) -> Html:
    key = f"{event.kind}.brief"
    return say(key, **event.facts) if say.has(key) else event_text(say, event)


def _turn(say: Wording, events: Sequence[Event]) -> Iterator[tuple[Fact, Html]]:
    deeds = [event for event in events if event.kind in (*DEEDS, *GEAR)]
    for deed in deeds:
        who, results = deed.facts["who"], outcomes(say, events) if deed is deeds[-1] else {}
        unexplained = who in results and deed.kind != "rw-give-up"
        own = [say("own-last-die", outcome=results.pop(who))] if unexplained else []
        yield who, joined([_brief(say, deed), *results.values(), *own], " · ")


def _round(say: Wording, events: Sequence[Event]) -> Iterator[tuple[Fact, Html]]:
    """Two who attack each other share a line. What came of a fighter is on the last line that they lost."""
    rolls = {event.facts["who"]: event for event in events if event.kind in ROLLS}
    shown: dict[Fact, Event] = {}
    for who, roll in rolls.items():
        answered = shown.get(roll.facts.get("target", ""))
        if answered is None or answered.facts.get("target") != who:
            shown[who] = roll
    places = {who: who if who in shown else roll.facts["target"] for who, roll in rolls.items()}
    hits = set()
    for clash in (event.facts for event in events if event.kind == "risus-clash"):
        higher, lower = clash["higher"], clash["lower"]
        if clash["result"] in ("hit", "critical") and rolls[lower].kind != "risus-flee":
            hits.add((higher, lower))
            places[lower] = higher if higher in shown and rolls[higher].facts["target"] == lower else lower
    # What only the pump has cost is said beside the pump.
    pumped = {e.facts["who"]: e for e in events if e.kind == "risus-drops" and not e.facts["lost"]}
    hows = {who: _how(roll, pumped.get(who)) for who, roll in rolls.items()}
    results = outcomes(say, [event for event in events if event not in pumped.values()])
    for who, roll in shown.items():
        own = [result for other, result in results.items() if places.get(other, who) == who]
        target = roll.facts.get("target", "")
        told_later = (who, target) in hits and places[target] != who  # or the hit would read as a miss
        yield who, joined([joined([_clash(say, roll, rolls, hows), "✓" * told_later], " "), *own], " · ")


def _clash(say: Wording, roll: Event, rolls: dict[Fact, Event], hows: dict[Fact, str]) -> Html:
    how = hows[roll.facts["who"]]
    other = rolls.get(roll.facts.get("target", ""))
    if other is None:
        return say(f"{roll.kind}.brief", **{**roll.facts, "how": how, "score": _total(roll, None)})
    mutual = other.facts.get("target") == roll.facts["who"]
    answered = mutual and bool(other.facts["pump"])
    return say(
        "risus-attack.brief",
        **roll.facts,
        how=how,
        plain=bool(roll.facts.get("sole")) and not roll.facts["pump"] and not answered,
        mutual=mutual,
        answer=hows[other.facts["who"]],
        pumped=answered,
        score=joined([_total(roll, other), _total(other, roll)], ":"),
    )


def _how(roll: Event, cost: Event | None) -> str:
    pump = f" +{roll.facts['pump']}" if roll.facts["pump"] else ""
    return f"{roll.facts['cliche']}{pump}" + (f" ↘ {cost.facts['dice']}" if cost else "")


def _total(roll: Event, against: Event | None) -> Html:
    """The higher is bold, and a critical has its sign."""
    total = int(str(roll.facts["total"]))
    sign = {"success": "✨", "failure": "💀"}.get(str(roll.facts["critical"]), "")
    higher = against is not None and total > int(str(against.facts["total"]))
    return joined([bold(str(total)) if higher else str(total), sign], "")
