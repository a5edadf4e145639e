"""What a Risus order achieves, as the first half of its reason."""

from engine.events import Event, event
from engine.risus.fight import RisusFight
from engine.risus.moves import Flee, RisusMove, Use


def achievement(fight: RisusFight, move: RisusMove) -> Event:
    if isinstance(move, Flee):
        return event("why-retreat")
    if isinstance(move, Use):
        return event("why-item", item=move.item)
    target = fight.fighter(move.target)
    if not target.advantage and all(cliche.current == 1 for cliche in fight.cliches(target)):
        return event("why-finish", target=target.name)
    return event("why-pump", count=move.pump) if move.pump else event("why-no-pump")
