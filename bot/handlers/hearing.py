"""A move that a post states: offered to its author, and if it is beyond doubt, kept for the stand-in."""

from bot.handlers.context import Context
from bot.handlers.offers import offer
from bot.reading.prose.clauses import Scene
from bot.reading.prose.deeds import Deed, read_deed
from bot.views.moves import Turn, heard_buttons, intent_text
from engine.fight import SomeFight
from engine.table import battles, moves
from engine.table.state import Game


def scene_for(game: Game, who: str) -> Scene | None:
    """None unless the character is standing in a fight whose moves the bot knows."""
    party = game.fighting(who)
    fight: SomeFight | None = party.battle.fight if party and party.battle else None
    if fight is None or not game.rules.MOVES or not fight.fighter(who).standing:
        return None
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
    )


def hear(context: Context, who: str, text: str) -> bool:
    """Whether the text stated a move."""
    scene = scene_for(context.game, who)
    deed = scene and read_deed(text, scene)
    return bool(deed and put_forward(context, who, deed))


def put_forward(context: Context, who: str, deed: Deed) -> bool:
    say, game = context.say, context.game
    party = game.fighting(who)
    assert party is not None
    battle, intent = battles.battle_of(party), deed.intent
    fight: SomeFight = battle.fight
    if fight.simultaneous and (
        not fight.meant(who, intent) or fight.order_of(who) in fight.meant(who, intent)
    ):
        return False
    # An order that has been given stands, and so does a plan.
    followed = deed.sure and fight.order_of(who) is None and who not in battle.plans
    if followed:
        context.do(moves.intend(who, intent))
    elif not deed.sure and not context.voice.can_confide:
        return False  # a guess is not worth a message to the whole group
    text = say("heard-move", move=intent_text(say, fight, intent), followed=followed)
    offer(context, text, heard_buttons(say, game, Turn(fight, who, party.ticket), intent, followed=followed))
    return True
