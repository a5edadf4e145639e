"""An RW fight at a glance."""

from collections.abc import Iterator, Sequence, Set

from bot.views.fights import heading
from bot.views.wording import Html, Wording, joined
from engine.fight import Fighter
from engine.rw.fight import RwFight
from engine.rw.fighter import REACH, RwFighter
from engine.table.state import Battle


def lingering_penalty(say: Wording, fighter: Fighter) -> Html:
    """Health is settled when a fighter comes into the fight."""
    whole = (fighter.sheet.health or 0) + fighter.sheet.perk("health") - fighter.sheet.wasting
    return say("rw-health-stays") if isinstance(fighter, RwFighter) and fighter.max_health < whole else Html()


def before_an_attack(say: Wording, fight: RwFight, who: str) -> Html:
    """Whatever weapon the post names, the blow is dealt with the one in hand."""
    me = fight.fighter(who)
    weapon = me.sheet.held("weapon")
    spare = [item.name for item in me.sheet.items if item.kind == "weapon" and item != weapon]
    armed = say("rw-attacks-with", weapon=weapon.name if weapon else say("bare-hands"))
    draw = say("rw-could-draw", spare=spare) if spare else ""
    last = say("rw-last-die") if len(me.hand) == 1 and who in fight.to_move() else ""
    return joined([joined([armed, draw], " "), last], "\n")


def no_such_attack(say: Wording, fight: RwFight, who: str, target: str) -> Html:
    me, enemy = fight.fighter(who), fight.fighter(target)
    return say("rw-dice-too-low" if me.weapons(abs(enemy.zone - me.zone)) else "rw-too-far")


def mover_facts(say: Wording, fight: RwFight) -> dict[str, Html]:
    """The mover's own hand, and what they can reach. The board has the rest."""
    if not fight.mover or not fight.under_way:
        return {}
    me = fight.fighter(fight.mover)
    distances = {enemy: abs(enemy.zone - me.zone) for enemy in fight.enemies(me)}
    reached = [
        joined([enemy.name, _dice(enemy), f"❤{enemy.health}"], " ")
        for enemy, distance in distances.items()
        if me.weapons(distance)
    ]
    nearest = min(distances, key=lambda enemy: distances[enemy])
    hand = say("mover-hand", dice=_dice(me), health=me.health, zone=me.zone, zones=len(fight.terms.cover))
    if len(me.hand) == 1 and me.health == 1 and not me.defence:
        hand = joined([hand, say("mover-at-the-end")], " · ")
    elif len(me.hand) == 1 and not me.defence:
        hand = joined([hand, say("mover-last-die")], " · ")
    reach = say("mover-reach", enemies=joined(reached, " · ")) if reached else Html()
    if reached and not any(move.kind == "attack" for move in fight.legal_moves(me.id)):
        reach = joined([reach, say("mover-too-low")], "\n")
    return {"hand": hand, "reach": reach or say("mover-alone", enemy=nearest.name, zone=nearest.zone)}


def opening_text(say: Wording, fight: RwFight, enemies: Sequence[str]) -> Html:
    """A trait called Sniper is no rifle."""
    armed = {fighter.id for fighter in fight.standing() if fighter.sheet.held("weapon")}
    if len(fight.terms.cover) < 2 or armed & set(enemies) or (armed and not enemies):
        return Html()
    return say("rw-enemies-unarmed" if armed else "rw-nobody-armed")


def fight_lines(say: Wording, battle: Battle, fight: RwFight, visible: Set[str]) -> Iterator[str]:
    zoned = len(fight.terms.cover) > 1
    if fight.terms.flee_target is not None:
        yield say("terms-flee", target=fight.terms.flee_target)
    for zone, cover in enumerate(fight.terms.cover):
        if zoned or cover:
            yield say("zone-heading", zone=zone, cover=cover)
        for fighter in fight.standing():
            if fighter.zone == zone:
                yield _fighter(say, battle, fight, fighter)
                if zoned:
                    yield _reach(say, fight, fighter)
        if items := [dropped.item.name for dropped in fight.ground if dropped.zone == zone]:
            yield say("zone-ground", items=items)


def _dice(fighter: RwFighter) -> Html:
    """Highest first. A die received as support has a raised plus."""
    faces = [*map(str, reversed(fighter.own)), *(f"{face}⁺" for face in reversed(fighter.received))]
    defence = " ".join(f"🛡{face}" for face in reversed(fighter.defence))
    return joined([Html(f"<code>{' '.join(faces)}</code>"), defence], " ")


def _fighter(say: Wording, battle: Battle, fight: RwFight, fighter: RwFighter) -> Html:
    about = [
        _dice(fighter) if fighter.hand else say("fighter-entering"),
        f"❤{fighter.health}",
        fighter.active or "",
        "📋" if fighter.id in battle.plans else "",
    ]
    turn = "▶" if fighter.id == fight.mover else ""
    return joined([joined([turn, heading(fight, fighter)], " "), joined(about, " · ")], ": ")


def _reach(say: Wording, fight: RwFight, fighter: RwFighter) -> Html:
    """By the weapon in hand; and apart from those, whom only bare hands reach."""
    weapon = fighter.sheet.held("weapon")
    reach = REACH[weapon.weapon_type if weapon else 0]
    distances = {enemy.name: abs(enemy.zone - fighter.zone) for enemy in fight.enemies(fighter)}
    targets = [name for name, distance in distances.items() if distance in reach]
    too_near = [name for name, distance in distances.items() if distance < reach[0]]
    armed = say(
        "fighter-reach",
        weapon=weapon.name if weapon else say("bare-hands"),
        reach=f"{reach[0]}–{reach[-1]}" if len(reach) > 1 else "0",
        targets=targets,
        count=len(targets),
    )
    return joined([armed, say("fighter-too-near", targets=too_near) if too_near else ""], "; ")


def table_dice(fighter: Fighter) -> Html | None:
    if not isinstance(fighter, RwFighter):
        return None
    return joined([fighter.name, _dice(fighter)], ": ") if fighter.hand else Html()
