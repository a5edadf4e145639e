"""A move that a post states: offered to its author, and if it is beyond doubt, kept for the stand-in."""

from bot.handlers.context import Context
from bot.handlers.offers import offer
from bot.reading.message import Heard
from bot.reading.prose.clauses import Scene
from bot.reading.prose.deeds import Deed, read_deed
from bot.reading.text import pattern
from bot.views.buttons import button
from bot.views.moves import Turn, heard_buttons, intent_text, turn_buttons
from bot.views.wording import lines
from engine.fight import SomeFight
from engine.table import battles, moves
from engine.table.state import Game
from engine.table.waiting import awaited

_YES = pattern(r"(?:да|yes)[.!]*")
_HOLDS_FIRE = pattern(
    r"\b(?:не|don'?t|doesn'?t|won'?t|stops?|holds?) "
    r"(?:буду |будет )?(?:стреля|бь|бить|атак|трога|shoot|attack|fir)"
)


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


async def hear(context: Context, who: str, text: str) -> bool:
    """Whether the text stated a move."""
    scene = scene_for(context.game, who)
    deed = scene and read_deed(text, scene)
    if scene and not deed:
        await _no_move(context, who, text)
    return bool(deed and put_forward(context, who, deed))


def is_confirmed(context: Context, heard: Heard) -> bool:
    """Whether the message is a bare "yes" from someone whose stated move is waiting."""
    seat, reply = context.game.seat_of(context.user), context.origin.replied
    party = seat and context.game.fighting(seat.id)
    to_a_person = reply and reply.from_user and not reply.from_user.is_bot
    if not (seat and party and party.battle) or to_a_person or not _YES.fullmatch(heard.asides):
        return False
    return not heard.prose and seat.id in party.battle.heard and seat.id in awaited(context.game, party)


def source_key(context: Context, who: str) -> str:
    """Of the memo that says which message stated the move."""
    return f"stated:{context.table.stored.id}:{who}"


async def _no_move(context: Context, who: str, text: str) -> None:
    """The ✍ alone would let its author think that the post was their move."""
    say, game = context.say, context.game
    party = game.fighting(who)
    assert party is not None
    battle, told = battles.battle_of(party), f"no-move:{context.table.stored.id}:{who}"
    if who in battle.plans and _HOLDS_FIRE.search(text) and not context.acting_for:
        offer(context, say("heard-plan-stands"), [[button(say.label("button-drop-plan"), "plan clear")]])
    elif who in awaited(game, party) and who not in battle.heard and context.voice.can_confide:
        if await context.work.memo(told) == party.ticket:
            return
        context.work.set_memo(told, party.ticket, game_id=context.table.stored.id)
        # The prompt's own buttons would move the deputy's character.
        theirs = [[Turn(battle.fight, who, party.ticket).button(say.label("button-other-moves"))]]
        offer(context, say("heard-no-move"), theirs if context.acting_for else turn_buttons(say, game, party))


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
    given = fight.order_of(who) is not None or who in battle.plans  # an order stands, and so does a plan
    followed, earlier = deed.sure and not given, battle.heard.get(who)
    if followed:
        context.do(moves.intend(who, intent))
        if message := context.origin.message:
            context.work.set_memo(
                source_key(context, who), message.message_id, game_id=context.table.stored.id
            )
    elif earlier and (intent.kind != earlier.kind or intent.target not in (None, earlier.target)):
        earlier = None  # they may have changed their mind
        context.do(moves.intend(who, None))
    elif not deed.sure and not context.voice.can_confide:
        return False  # a guess is not worth a message to the whole group
    text = say("heard-move", move=intent_text(say, fight, intent), followed=followed)
    if followed and fight.simultaneous and not intent.ability and len(fight.fighter(who).sheet.abilities) > 1:
        text = lines([text, say("heard-leaves-open")])
    elif not (followed or given or earlier):
        text = lines([text, say("heard-needs-a-tap")])
    offer(context, text, heard_buttons(say, game, Turn(fight, who, party.ticket), intent, followed=followed))
    return True
