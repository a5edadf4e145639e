"""A Risus round, a line a fighter."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.views.blows import outcomes
from bot.views.wording import Html, Wording, bold, joined
from engine.events import Event, Fact

ROLLS = ("risus-attack", "risus-flee", "risus-defend", "risus-stand")


def round_lines(say: Wording, events: Sequence[Event]) -> Iterator[tuple[Fact, Html]]:
    """Two who attack each other share a line. What came of a fighter is beside the hardest hit on them."""
    rolls = {event.facts["who"]: event for event in events if event.kind in ROLLS}
    if not rolls:
        return
    shown: dict[Fact, Event] = {}
    for who, roll in rolls.items():
        answered = shown.get(roll.facts.get("target", ""))
        if answered is None or answered.facts.get("target") != who:
            shown[who] = roll
    places = {who: who if who in shown else roll.facts["target"] for who, roll in rolls.items()}
    hits = set()
    clashes = [event.facts for event in events if event.kind == "risus-clash"]

    def weight(clash: Mapping[str, Fact]) -> tuple[bool, int]:
        return rolls[clash["higher"]].facts.get("target") == clash["lower"], int(str(clash["margin"]))

    for clash in sorted(clashes, key=weight):
        higher, lower = clash["higher"], clash["lower"]
        if clash["result"] in ("hit", "critical") and rolls[lower].kind != "risus-flee":
            hits.add((higher, lower))
            places[lower] = higher if higher in shown and rolls[higher].facts["target"] == lower else lower
    # What only the pump has cost is said beside the pump.
    pumped = {e.facts["who"]: e for e in events if e.kind == "risus-drops" and not e.facts["lost"]}
    hows = {who: _how(roll, pumped.get(who)) for who, roll in rolls.items()}
    results = outcomes(say, [event for event in events if event not in pumped.values()])
    out = {event.facts["who"] for event in events if event.kind == "out"}
    for drop in (e.facts for e in events if e.kind == "risus-drops" and e.facts["who"] in results):
        loser, used = drop["who"], rolls.get(drop["who"])
        if used is None or used.facts.get("sole"):
            continue
        if loser in out:  # with other clichés still whole, that needs saying
            results[loser] = joined([results[loser], say("risus-drops.emptied", **drop)], " ")
        elif loser not in shown and drop["lost"] and not used.facts["pump"] and "↘" in results[loser]:
            results[loser] = say("risus-drops.named", **drop)  # no line has said which cliché it is
    for loser, count in Counter(lower for _, lower in hits).items():
        if count > 1 and loser in results and loser not in out:  # or one hit would seem to cost it all
            results[loser] = joined([results[loser], say("risus-drops.several", hits=count)], " ")
    for who, roll in shown.items():
        own = [result for other, result in results.items() if places.get(other, who) == who]
        target = roll.facts.get("target", "")
        told_later = (who, target) in hits and places[target] != who  # or the hit would read as a miss
        mark = "✓" * told_later + "✗" * ((target, who) in hits and places[who] != who)
        yield who, joined([joined([_clash(say, roll, rolls, hows), mark], " "), *own], " · ")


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
