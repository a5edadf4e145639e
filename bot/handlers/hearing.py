"""What a post in a fight does: it states a move, takes one back, or is told that it has none."""

import re

from bot.handlers import targets
from bot.handlers.context import Context
from bot.handlers.offers import offer, once
from bot.handlers.proposals import (
    drop_offer,
    hinted_ability,
    keep_for_a_yes,
    offered,
    put_forward,
    speak_of,
)
from bot.handlers.scenes import battle_for, is_holding_fire, scene_for
from bot.reading import names
from bot.reading.prose import guesses
from bot.reading.prose.clauses import Scene, spoken_of
from bot.reading.prose.deeds import (
    AMENDMENT,
    Deed,
    has_second_thoughts,
    read_amendment,
    read_deed,
    takes_it_back,
)
from bot.reading.text import pattern
from bot.service.figures import move_facts
from bot.views.buttons import button
from bot.views.events import move_text
from bot.views.moves import Turn, intent_text, turn_buttons
from bot.views.wording import lines, plain
from engine.events import Illegal
from engine.fight import SomeFight
from engine.orders import Intent
from engine.table import battles, moves
from engine.table.state import Battle, Game
from engine.table.waiting import awaited

# «Я же другого бил» is about the last round.
_PROTEST = pattern(
    r"\bя (?:\w+[ -]){0,3}(?:бил|атаковал|стрелял|целил|кидал|лупил)а?\b|\bя же? (?:\w+ ){0,2}\w+[аеия]ла?\b"
)


async def hear(context: Context, who: str, text: str) -> bool:
    """Whether the text stated a move."""
    battle, scene = battle_for(context.game, who), scene_for(context.game, who)
    if not (battle and scene):
        await _out_of_turn(context, who, text)
        return False
    text, earlier = guesses.with_speech_closed(text, scene.me), battle.heard.get(who)
    taken_back = takes_it_back(text) or bool(
        earlier
        and earlier.kind == "attack"
        and (guesses.holds_fire(text) or guesses.ceases_fire(text, scene))
        and guesses.spares(text, scene, earlier.target)
    )
    # To finish a guess is to agree with it, but to say no to one is not.
    last = earlier if taken_back else await offered(context, who)
    amended = read_amendment(text, scene, last) if last else None
    deed = (
        Deed(amended, sure=True)
        if amended
        else read_deed(text, scene) or targets.once_more(battle, who, text)
    )
    excepted = targets.enemies_in(guesses.exceptions(text), battle.fight, who, scene)
    deed = deed and targets.with_mercy(deed, text, scene, excepted)
    if deed and not deed.sure and deed.intent.kind == "flee" and guesses.ceases_fire(text, scene):
        deed = None  # they have only stepped back
    await targets.offer_to_spare(
        context, who, battle, excepted | targets.enemies_in(guesses.refusals(text), battle.fight, who, scene)
    )
    if deed:
        aimed = targets.aimed_by_calling(battle.fight, who, text, deed.intent)
        aimed = targets.aimed_by_state(battle.fight, who, text, aimed)
        deed = Deed(targets.aimed_as_before(battle, who, text, aimed), deed.sure)
    attacks = deed is not None and deed.intent.kind == "attack"
    may_run = (
        deed is not None and deed.intent.kind == "flee" and not deed.sure
    )  # so a blow is the last thing meant
    holds = may_run if battle.fight.simultaneous else not attacks and guesses.ceases_fire(text, scene)
    holds |= not deed and guesses.aims_wide(text)
    if holds != is_holding_fire(context, who):
        context.do(moves.hold_fire(who, holds))
    if _offer_to_take_up(context, who, text) and not (deed and deed.sure):
        return True
    if deed:
        return _warn_of_gear(context, battle.fight, who, text) or put_forward(context, who, deed)
    if takes_it_back(text) or guesses.is_peaceful(text):
        speak_of(context, who, None)
    if earlier and taken_back:
        context.do(moves.intend(who, None))
        drop_offer(context, who)
        context.work.drop_memo(_no_move_key(context, who))
    await _no_move(context, who, text, scene, withdrawn=bool(earlier and taken_back))
    return False


def is_about_the_move(game: Game, who: str, text: str, *, plainly: bool) -> bool:
    """Whether a fighter's words state a move or change one. Unless `plainly`, a guess at one will do."""
    battle, scene = battle_for(game, who), scene_for(game, who)
    if _PROTEST.search(text) or not game.fighting(who):
        return False
    if not (battle and scene):  # with no rules, any blow will do
        return guesses.says(text, Scene(game.seat(who).name, {}, {}), "attack")
    stated = who in battle.heard or who in battle.plans or battle.fight.order_of(who)
    if targets.once_more(battle, who, text):
        return True
    if (stated and has_second_thoughts(text)) or read_amendment(text, scene, Intent("attack")):
        return True
    deed = read_deed(text, scene) or guesses.guess(text, scene)
    vague = deed and deed.intent.kind == "attack" and not spoken_of(text, scene, "enemy")
    return bool(deed and (deed.sure or not (plainly or vague)))


async def aside(context: Context, who: str, text: str) -> bool:
    """Whether words in brackets were about the move: "(no, I am staying)", "(I hit the orc)"."""
    battle, scene = battle_for(context.game, who), scene_for(context.game, who)
    if not (battle and scene):
        return False
    text = re.sub(r"(?i)[()\[\]{}]|//|^\W*(?:ooc|офф)\b\W*", " ", text).strip()
    if who in battle.heard or who in battle.plans or battle.fight.order_of(who):
        if changed := has_second_thoughts(text):
            await hear(context, who, text)
        return changed
    if _PROTEST.search(text):
        return False
    deed = read_deed(text, scene)
    deed = deed and targets.with_mercy(
        deed, text, scene, targets.enemies_in(guesses.exceptions(text), battle.fight, who, scene)
    )
    return bool(deed and deed.sure and put_forward(context, who, Deed(deed.intent, sure=False)))


def _warn_of_gear(context: Context, fight: SomeFight, who: str, text: str) -> bool:
    """Where a blow is dealt with the weapon in hand, a grenade that is only gear would be passed over."""
    gear = [
        i.name for i in fight.fighter(who).sheet.items if i.kind == "gear" and not (i.consumable or i.magic)
    ]
    thrown = [name for name in gear for word in guesses.thrown(text) if names.is_called(word, name)]
    if warns := bool(thrown) and not fight.simultaneous:
        offer(context, context.say.refusal(Illegal("nothing-to-use", item=thrown[0])), [])
        # They have moved on from what they wrote before, and a "yes" is no yes to that.
        keep_for_a_yes(context, who, {"command": "act me"})
        if (battle := battle_for(context.game, who)) and who in battle.heard:
            context.do(moves.intend(who, None))
    return warns


def _offer_to_take_up(context: Context, who: str, text: str) -> bool:
    """Whether the post draws or picks up a thing, where that is a move of its own and can be made now."""
    say, party, taken = context.say, context.game.fighting(who), guesses.taken_up(text)
    assert party is not None
    turn = Turn(battles.battle_of(party).fight, who, party.ticket)
    ways = {
        f"✓ {plain(move_text(say, turn.facts(move)))}": move
        for move in (turn.moves if taken else ())
        if move.kind in ("equip", "pick_up")
        and any(names.is_called(word, str(turn.facts(move)["item"])) for word in taken)
    }
    rows = [[turn.button(label, "do", turn.stamp(move))] for label, move in ways.items()]
    if len(rows) == 1 and (tap := rows[0][0].tap):
        keep_for_a_yes(context, who, {"command": tap.command})
    if rows:
        offer(context, say("did-you-mean"), [*rows, [turn.button(say.label("button-other-moves"))]])
    return bool(rows)


async def _no_move(context: Context, who: str, text: str, scene: Scene, *, withdrawn: bool) -> None:
    """The ✍ alone would let its author think that the post was their move."""
    say, game = context.say, context.game
    party = game.fighting(who)
    assert party is not None
    battle, told = battles.battle_of(party), _no_move_key(context, who)
    between_rounds = not party.open and battle.fight.simultaneous and battle.fight.legal_moves(who)
    planned = who in battle.plans and not context.acting_for
    drop_plan = [[button(say.label("button-drop-plan"), "plan clear")]] if planned else []
    if is_holding_fire(context, who):
        own_turn = who in awaited(game, party) and not context.acting_for
        offer(context, say("heard-holds-fire"), turn_buttons(say, game, party) if own_turn else drop_plan)
    elif planned and (guesses.is_peaceful(text) or takes_it_back(text)):
        offer(context, say("heard-plan-stands"), drop_plan)
    elif who in battle.heard or battle.fight.order_of(who):
        await _what_stands(context, who, text)
    elif (who in awaited(game, party) or between_rounds) and context.voice.can_confide:
        # More story needs no second warning. A few words, or any about an enemy, are another try at the move.
        another_try = len(text.split()) <= AMENDMENT or spoken_of(text, scene, "enemy")
        repeated = await context.work.memo(told) == party.ticket and not another_try
        context.work.set_memo(told, party.ticket, game_id=context.table.stored.id)
        # The prompt's own buttons would move the deputy's character.
        theirs = [[Turn(battle.fight, who, party.ticket).button(say.label("button-other-moves"))]]
        rows = theirs if context.acting_for or between_rounds else turn_buttons(say, game, party)
        guess = guesses.guess(text, scene, targets.called_by_calling(battle.fight, who, text))
        # In a trial or a haggle, to talk is to attack.
        if "defend" in scene.moves and not battle.fight.terms.kind and guesses.seeks_peace(text, scene):
            guess = guess or Deed(Intent("defend"), sure=False)
        if guess and not guess.sure and guess.intent.kind == "defend":
            context.do(moves.hold_fire(who, True))
        if not (guess and put_forward(context, who, guess)) and not repeated:
            offer(context, say("heard-withdrawn" if withdrawn else "heard-no-move"), rows)
    elif withdrawn:
        offer(context, say("unheard"), [])
    elif party.open and not battle.fight.simultaneous and context.voice.can_confide:
        undecided = who not in battle.heard and who not in battle.plans
        if undecided and await once(context, f"early:{battle.id}"):
            offer(context, say("heard-no-move-yet"), [])


async def found_no_move(context: Context, who: str) -> bool:
    """In the post of someone who is still awaited."""
    party = context.game.fighting(who)
    waited_for = party and who in awaited(context.game, party)
    return bool(party and waited_for and await context.work.memo(_no_move_key(context, who)) == party.ticket)


def _no_move_key(context: Context, who: str) -> str:
    return f"no-move:{context.table.stored.id}:{who}"


async def _what_stands(context: Context, who: str, text: str) -> None:
    """More words after a move may be meant to change it. After an order, only those that say so."""
    say, party = context.say, context.game.fighting(who)
    assert party is not None
    battle, key = battles.battle_of(party), f"stands:{context.table.stored.id}:{who}"
    fight: SomeFight = battle.fight
    order = fight.order_of(who)
    first = not order and await context.work.memo(key) != party.ticket
    if context.voice.can_confide and (first or has_second_thoughts(text)):
        context.work.set_memo(key, party.ticket, game_id=context.table.stored.id)
        move = (
            move_text(say, move_facts(fight, order)) if order else intent_text(say, fight, battle.heard[who])
        )
        other = [Turn(fight, who, party.ticket).button(say.label("button-other-moves"))]
        not_that = [] if order or context.acting_for else [button(say.label("button-not-that"), "unhear")]
        offer(context, say("heard-move-stands", move=move), [other * bool(fight.legal_moves(who)) + not_that])


async def _out_of_turn(context: Context, who: str, text: str) -> None:
    """A post from someone who cannot move now is story only, and its author may not know that."""
    say, party = context.say, context.game.fighting(who)
    if context.acting_for:
        return
    if party is None:
        own = context.game.party(context.game.seat(who).party)
        if beside := own.battle:
            key, game_id = _entrance_key(context, beside, who), context.table.stored.id
            context.work.set_memo(key, text, game_id=game_id, expires_at=own.deadline)
        if beside and context.voice.can_confide and await once(context, f"outside:{beside.id}"):
            then = say("heard-for-then") if context.game.rules.MOVES else ""
            offer(context, lines([say("heard-but-outside", who=context.game.seat(who).name), then]), [])
        return
    battle = battles.battle_of(party)
    fight: SomeFight = battle.fight
    if not fight.fighter(who).standing:
        if context.voice.can_confide and await once(context, f"out:{battle.id}"):
            offer(context, say("heard-but-out", who=fight.fighter(who).name), [])
    elif fight.ahead_of_turn(who) and await once(context, f"early:{party.ticket}"):
        ahead = button(say.label("button-ahead"), f"ahead {battle.id}")
        offer(
            context, say("heard-too-early", names=[fight.fighter(f).name for f in fight.to_move()]), [[ahead]]
        )


def _entrance_key(context: Context, battle: Battle, who: str) -> str:
    return f"entrance:{context.table.stored.id}:{battle.id}:{who}"


async def hear_a_newcomer(context: Context, who: str) -> None:
    """A late joiner often writes their first blow before the GM has brought them into the fight."""
    battle = battle_for(context.game, who)
    if battle and (text := await context.work.memo(_entrance_key(context, battle, who))):
        context.work.drop_memo(_entrance_key(context, battle, who))
        _hear_in_passing(context, who, text)


async def recall_newcomers(context: Context) -> None:
    """To a GM who narrates on, while someone outside the fight has posted and waits."""
    game, say = context.game, context.say
    for seat in game.seats if context.voice.can_confide else ():
        battle = None if game.fighting(seat.id) else game.party(seat.party).battle
        waits = battle and await context.work.memo(_entrance_key(context, battle, seat.id))
        if battle and waits and await once(context, f"newcomer:{battle.id}:{seat.id}"):
            add = button(say.label("button-into-the-fight"), f"fight #{seat.party} add #{seat.id}")
            offer(context, say("waits-outside", who=seat.name), [[add]])


def recall_the_move(context: Context, who: str) -> bool:
    """To someone who thinks that their earlier post has settled it."""
    battle = battle_for(context.game, who)
    if battle is None or who not in battle.heard:
        return False
    move = intent_text(context.say, battle.fight, battle.heard[who])
    offer(
        context,
        context.say("heard-move", move=move, followed=True),
        [[button(f"✓ {plain(move)}", "as_heard")]],
    )
    return True


async def hear_again(context: Context, since: int) -> None:
    """An undo has gone back into a fight. What its fighters have posted since still holds."""
    posts = await context.work.posts_since(context.table.stored.id, since)
    for user, text in {post.user_id: post.text for post in posts if post.kind == "player"}.items():
        seat = context.game.seat_of(user)
        battle = seat and battle_for(context.game, seat.id)
        if seat and battle and not (seat.id in battle.plans or battle.fight.order_of(seat.id)):
            _hear_in_passing(context, seat.id, text)


def _hear_in_passing(context: Context, who: str, text: str) -> None:
    """Its author is not there to be asked. They are called to move, and this is for if they do not."""
    battle, scene = battle_for(context.game, who), scene_for(context.game, who)
    assert battle is not None and scene is not None
    excepted = targets.enemies_in(guesses.exceptions(text), battle.fight, who, scene)
    deed = read_deed(text, scene) or guesses.guess(text, scene)
    deed = deed and targets.with_mercy(deed, text, scene, excepted)
    if deed and deed.sure and (not battle.fight.simultaneous or battle.fight.meant(who, deed.intent)):
        context.do(moves.intend(who, deed.intent))
    elif deed and deed.intent.kind == "attack":
        speak_of(context, who, deed.intent.target, hinted_ability(battle.fight, who, deed.intent))
