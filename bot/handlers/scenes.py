"""A fight as the author of a post sees it, for the reader of prose."""

from bot.handlers.context import Context
from bot.reading.prose.clauses import Scene
from engine.fight import SomeFight
from engine.orders import Habit
from engine.table.state import Battle, Game


def battle_for(game: Game, who: str) -> Battle | None:
    """None unless the character is standing in a fight whose moves the bot knows."""
    party = game.fighting(who)
    battle = party.battle if party and game.rules.MOVES else None
    return battle if battle and battle.fight.fighter(who).standing else None


def scene_for(game: Game, who: str) -> Scene | None:
    battle = battle_for(game, who)
    if battle is None:
        return None
    fight: SomeFight = battle.fight
    me = fight.fighter(who)
    items = me.sheet.items
    return Scene(
        me.name,
        {ally.id: ally.name for ally in fight.allies(me)},
        {enemy.id: enemy.name for enemy in fight.enemies(me)},
        [ability.name for ability in me.sheet.abilities],
        [item.name for item in items if item.kind in ("weapon", "shield") and not item.magic],
        [item.name for item in items if (item.consumable or item.magic) and not item.strikes],
        [item.name for item in items if item.strikes],
        [move for move in game.rules.MOVES if move != "cover" or any(fight.terms.cover)],
        [zone for zone in range(len(fight.terms.cover)) if zone != getattr(me, "zone", 0)],
        not fight.under_way and any(move.kind == "enter" for move in fight.legal_moves(who)),
        _ahead(fight, who),
        not any(fight.terms.cover[getattr(me, "zone", 0) :][:1]),
        callings_in(fight, who),
    )


def callings_in(fight: SomeFight, who: str) -> dict[str, set[str]]:
    """A cliché that the author's own side has too says nothing of the target."""
    me = fight.fighter(who)
    ours = {ability.name for each in (me, *fight.allies(me)) for ability in each.sheet.abilities}
    return {foe.id: {a.name for a in foe.sheet.abilities} - ours for foe in fight.enemies(me)}


def _ahead(fight: SomeFight, who: str) -> int | None:
    me = fight.fighter(who)
    here: int = getattr(me, "zone", 0)
    gap: int = min((getattr(foe, "zone", 0) - here for foe in fight.enemies(me)), key=abs, default=0)
    return here + (1 if gap > 0 else -1) if gap else None


def is_holding_fire(context: Context, who: str) -> bool:
    battle = battle_for(context.game, who)
    return bool(battle and battle.habits.get(who, Habit()).holds_fire)
