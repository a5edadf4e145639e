"""A Risus fight at a glance."""

from collections.abc import Iterator, Sequence, Set

from bot.service.figures import move_facts
from bot.views.events import move_text
from bot.views.fights import heading
from bot.views.wording import Html, Wording, joined, lines
from engine.fight import Move
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.gear import counting
from engine.risus.moves import Attack, Defend, Flee
from engine.table.state import Battle


def opening_text(say: Wording, fight: RisusFight, enemies: Sequence[str]) -> Html:
    sheets = [joined([enemy.name, _cliches(fight, enemy)], ": ") for enemy in map(fight.fighter, enemies)]
    return lines([*_terms(say, fight), joined(sheets, " · ")])


def _cliches(fight: RisusFight, fighter: RisusFighter) -> Html:
    return joined(f"{cliche.name} {cliche.notation}" for cliche in fight.cliches(fighter))


def _terms(say: Wording, fight: RisusFight) -> Iterator[str]:
    if fight.terms.kind:
        yield say("terms-kind", kind=fight.terms.kind)
    if fight.terms.fitting:
        yield say("terms-fitting", cliches=fight.terms.fitting)
    if fight.terms.free_dice:
        yield say("terms-free-dice")


def fight_lines(say: Wording, battle: Battle, fight: RisusFight, visible: Set[str]) -> Iterator[str]:
    yield from _terms(say, fight)
    for fighter in fight.standing():
        pieces = [
            (mark, counting(fighter.sheet, fight.terms.kind).held(kind))
            for mark, kind in (("🗡", "weapon"), ("🥋", "armour"), ("🛡", "shield"))
        ]
        about = [
            _cliches(fight, fighter),
            joined(
                (f"{mark}{piece.worn_bonus:+}" for mark, piece in pieces if piece and not piece.ruined), " "
            ),
            say("fighter-advantage") if fighter.advantage else "",
        ]
        yield joined([heading(fight, fighter), joined(about, " · ")], ": ")
        if fighter.order and fighter.id in visible:
            yield joined(["   ✓", move_text(say, move_facts(fight, fighter.order))], " ")
        elif fighter.order:
            yield joined(["   ✓", say("fighter-ordered")], " ")


def after_an_order(say: Wording, fight: RisusFight, who: str, move: Move) -> Html:
    """A cliché's last die is the fighter's, however whole the others are."""
    if not isinstance(move, Attack | Flee | Defend):
        return Html()
    me = fight.fighter(who)
    left = me.sheet.ability(move.cliche).current - move.pump
    if all(cliche.current <= left for cliche in fight.cliches(me)):
        return Html()
    if left == 1:
        return say("risus-pump-leaves-one" if move.pump else "risus-last-die")
    return say("risus-two-dice") if left == 2 and len(fight.enemies(me)) > 1 else Html()
