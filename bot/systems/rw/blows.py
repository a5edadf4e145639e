"""An RW turn, as a line."""

from collections.abc import Iterator, Sequence

from bot.views.blows import brief, outcomes
from bot.views.wording import Html, Wording, joined
from engine.events import Event, Fact

DEEDS = (
    *("rw-enter", "rw-attack", "rw-support", "rw-reroll", "rw-give-up"),
    *("rw-switch", "rw-flee", "rw-move", "rw-cover", "rw-use"),
    *("picked-up", "equipped"),
)


def turn_lines(say: Wording, events: Sequence[Event]) -> Iterator[tuple[Fact, Html]]:
    deeds = [event for event in events if event.kind in DEEDS]
    for deed in deeds:
        who, results = deed.facts["who"], outcomes(say, events) if deed is deeds[-1] else {}
        for fallen in _out_of_dice(events) & results.keys():
            results[fallen] = joined([results[fallen], say("out-of-dice")], " ")
        unexplained = who in results and deed.kind != "rw-give-up"
        own = [say("own-last-die", outcome=results.pop(who))] if unexplained else []
        yield who, joined([brief(say, deed), *results.values(), *own], " · ")


def _out_of_dice(events: Sequence[Event]) -> set[Fact]:
    """Those who are out with Health left, which would look like a mistake."""
    spent = (
        e
        for e in events
        if e.kind == "rw-shielded" or (e.kind == "rw-wounded" and int(str(e.facts["health"])) > 0)
    )
    return {e.facts["who"] for e in spent} & {e.facts["who"] for e in events if e.kind == "out"}


def tie_line(say: Wording, events: Sequence[Event]) -> Html:
    tied = [brief(say, event) for event in events if event.kind == "rw-tie"]
    return say("tie-line", hands=joined(tied, " · ")) if tied else Html()
