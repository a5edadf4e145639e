"""Why a Risus order was given."""

from collections.abc import Sequence

from engine.events import Event, event
from engine.risus.fight import RisusFight
from engine.risus.moves import Flee, RisusMove, Use
from policies.request import Option
from policies.verdict import with_verdict
from policies.wishes import Within

NOISE = 0.005  # the figures are shown in whole points


def reason(
    fight: RisusFight, move: RisusMove, options: Sequence[Option], within: Within, *, mixed: bool, exact: bool
) -> Event:
    if len(options) == 1:
        return event("why-only", within=within)
    if mixed:
        return event("why-mixed", exact=int(exact))
    if options[0].value - dict(options)[move] > NOISE:
        return event("why-robust")
    return with_verdict(_achievement(fight, move), within, exact=exact)


def _achievement(fight: RisusFight, move: RisusMove) -> Event:
    if isinstance(move, Flee):
        return event("why-retreat")
    if isinstance(move, Use):
        return event("why-item", item=move.item)
    target = fight.fighter(move.target)
    if not target.advantage and all(cliche.current == 1 for cliche in fight.cliches(target)):
        return event("why-finish", target=target.name)
    return event("why-pump" if move.pump else "why-no-pump")
