"""A fight at a glance. A new game system adds a function here."""

from collections.abc import Callable, Iterator
from typing import Any

from bot.service.figures import move_facts
from bot.views.events import move_text
from bot.views.wording import Html, Wording, bold, joined, lines
from engine.fight import Fighter, SomeFight
from engine.risus.fight import RisusFight, RisusFighter
from engine.rw.fight import RwFight
from engine.rw.fighter import REACH, RwFighter
from engine.table.moves import may_see_order
from engine.table.state import Battle, Game

SIDE_MARKS = "🔵🔴🟢🟡🟣🟠🟤⚪"


def side_mark(fight: SomeFight, side: str) -> str:
    sides = sorted({fighter.side for fighter in fight.fighters}, key=int)
    return SIDE_MARKS[sides.index(side) % len(SIDE_MARKS)]


def fight_text(say: Wording, game: Game, battle: Battle, reader: int | None = None) -> Html:
    """With the orders that this reader may see; with none, those that everyone may."""
    visible = {f.id for f in battle.fight.fighters if may_see_order(game, battle, f.id, reader)}
    gone = [say("fighter-gone", who=f.name, status=f.status) for f in battle.fight.fighters if not f.standing]
    return lines([*_VIEWS[game.system](say, battle, battle.fight, visible), joined(gone)])


def opening_text(say: Wording, game: Game, fight: SomeFight) -> Html:
    """What players need to know of the enemy before their first order. RW's dice show as they are rolled."""
    if not isinstance(fight, RisusFight):
        return Html()
    enemies = [fighter for fighter in fight.standing() if not game.find_seat(fighter.id)]
    sheets = [joined([enemy.name, _cliches(fight, enemy)], ": ") for enemy in enemies]
    return lines([*_risus_terms(say, fight), joined(sheets, " · ")])


def mover_facts(say: Wording, fight: SomeFight) -> dict[str, Html]:
    """The RW mover's own hand, and what they can reach. The board has the rest."""
    if not isinstance(fight, RwFight) or not fight.mover or not fight.under_way:
        return {}
    me = fight.fighter(fight.mover)
    distances = {enemy: abs(enemy.zone - me.zone) for enemy in fight.enemies(me)}
    reached = [
        joined([enemy.name, _rw_dice(enemy), f"❤{enemy.health}"], " ")
        for enemy, distance in distances.items()
        if me.weapons(distance)
    ]
    nearest = min(distances, key=lambda enemy: distances[enemy])
    hand = say("mover-hand", dice=_rw_dice(me), health=me.health, zone=me.zone, zones=len(fight.terms.cover))
    reach = say("mover-reach", enemies=joined(reached, " · ")) if reached else Html()
    return {"hand": hand, "reach": reach or say("mover-alone", enemy=nearest.name, zone=nearest.zone)}


def _heading(fight: SomeFight, fighter: Fighter) -> Html:
    return joined([side_mark(fight, fighter.side), bold(fighter.name)], " ")


def _cliches(fight: RisusFight, fighter: RisusFighter) -> Html:
    return joined(f"{cliche.name} {cliche.notation}" for cliche in fight.cliches(fighter))


def _risus_terms(say: Wording, fight: RisusFight) -> Iterator[str]:
    if fight.terms.fitting:
        yield say("terms-fitting", cliches=fight.terms.fitting)
    if fight.terms.free_dice:
        yield say("terms-free-dice")


def _risus(say: Wording, battle: Battle, fight: RisusFight, visible: set[str]) -> Iterator[str]:
    yield from _risus_terms(say, fight)
    for fighter in fight.standing():
        pieces = [
            (mark, fighter.sheet.held(kind))
            for mark, kind in (("🗡", "weapon"), ("🥋", "armour"), ("🛡", "shield"))
        ]
        about = [
            _cliches(fight, fighter),
            joined(
                (f"{mark}{piece.worn_bonus:+}" for mark, piece in pieces if piece and not piece.ruined), " "
            ),
            say("fighter-advantage") if fighter.advantage else "",
        ]
        yield joined([_heading(fight, fighter), joined(about, " · ")], ": ")
        if fighter.order and fighter.id in visible:
            yield joined(["   ✓", move_text(say, move_facts(fight, fighter.order))], " ")
        elif fighter.order:
            yield joined(["   ✓", say("fighter-ordered")], " ")


def _rw(say: Wording, battle: Battle, fight: RwFight, visible: set[str]) -> Iterator[str]:
    zoned = len(fight.terms.cover) > 1
    if fight.terms.flee_target is not None:
        yield say("terms-flee", target=fight.terms.flee_target)
    for zone, cover in enumerate(fight.terms.cover):
        if zoned or cover:
            yield say("zone-heading", zone=zone, cover=cover)
        for fighter in fight.standing():
            if fighter.zone == zone:
                yield _rw_fighter(say, battle, fight, fighter)
                if zoned:
                    yield _rw_reach(say, fight, fighter)
        if items := [dropped.item.name for dropped in fight.ground if dropped.zone == zone]:
            yield say("zone-ground", items=items)


def dice_text(fighter: Fighter) -> Html:
    """A fighter's dice: those on the table in RW, and their clichés in Risus."""
    if isinstance(fighter, RwFighter):
        return joined([fighter.name, _rw_dice(fighter)], ": ") if fighter.hand else Html()
    return joined([fighter.name, joined(f"{c.name} {c.notation}" for c in fighter.sheet.abilities)], ": ")


def _rw_dice(fighter: RwFighter) -> Html:
    """Highest first. A die received as support has a raised plus."""
    faces = [*map(str, reversed(fighter.own)), *(f"{face}⁺" for face in reversed(fighter.received))]
    defence = " ".join(f"🛡{face}" for face in reversed(fighter.defence))
    return joined([Html(f"<code>{' '.join(faces)}</code>"), defence], " ")


def _rw_fighter(say: Wording, battle: Battle, fight: RwFight, fighter: RwFighter) -> Html:
    about = [
        _rw_dice(fighter) if fighter.hand else say("fighter-entering"),
        f"❤{fighter.health}",
        fighter.active or "",
        "📋" if fighter.id in battle.plans else "",
    ]
    turn = "▶" if fighter.id == fight.mover else ""
    return joined([joined([turn, _heading(fight, fighter)], " "), joined(about, " · ")], ": ")


def _rw_reach(say: Wording, fight: RwFight, fighter: RwFighter) -> Html:
    weapon = fighter.sheet.held("weapon")
    reach = REACH[weapon.weapon_type if weapon else 0]
    targets = [
        enemy.name for enemy in fight.enemies(fighter) if fighter.weapons(abs(enemy.zone - fighter.zone))
    ]
    return say(
        "fighter-reach",
        weapon=weapon.name if weapon else say("bare-hands"),
        reach=f"{reach[0]}–{reach[-1]}" if len(reach) > 1 else "0",
        targets=targets,
        count=len(targets),
    )


_VIEWS: dict[str, Callable[[Wording, Battle, Any, set[str]], Iterator[str]]] = {"risus": _risus, "rw": _rw}
