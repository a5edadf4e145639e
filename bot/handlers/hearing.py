"""A move that a post states: offered to its author, and if it is beyond doubt, kept for the stand-in."""

import re
from dataclasses import asdict, replace

from bot.handlers import targets
from bot.handlers.context import Context
from bot.handlers.offers import offer, once
from bot.reading import names
from bot.reading.message import Heard
from bot.reading.prose import guesses
from bot.reading.prose.clauses import Scene
from bot.reading.prose.deeds import (
    AMENDMENT,
    ANSWER,
    Deed,
    has_second_thoughts,
    read_amendment,
    read_deed,
    takes_it_back,
)
from bot.reading.text import pattern
from bot.service.figures import move_facts
from bot.store.documents import Json
from bot.systems.chat import chat_of
from bot.views.buttons import button
from bot.views.events import move_text
from bot.views.moves import Turn, heard_buttons, heard_moves, intent_text, turn_buttons
from bot.views.wording import lines, plain
from engine.events import Illegal
from engine.fight import SomeFight
from engine.orders import Habit, Intent
from engine.table import battles, moves
from engine.table.state import Battle, Game
from engine.table.waiting import awaited

OFFER_SECONDS = 3600  # after which a "yes" is no longer taken to answer a guess
_NO = pattern(r"(?:нет|неа?|не то|no|nope)[.!]*")
# «Я же другого бил» is about the last round.
_PROTEST = pattern(
    r"\bя (?:\w+[ -]){0,3}(?:бил|атаковал|стрелял|целил|кидал|лупил)а?\b|\bя же? (?:\w+ ){0,2}\w+[аеия]ла?\b"
)
# Said of anything, so it counts only just after an offer.
_OK = pattern(r"(?:ок|оке|окей|ok|okay|\+|👍|го)[.!)]*(?P<more>)")
_YES = pattern(r"(?:да|ага|угу|давай|верно|именно|do it|yes|yeah|yep|yup)\b[,.! ]*(?P<more>.*)")


def _battle_for(game: Game, who: str) -> Battle | None:
    """None unless the character is standing in a fight whose moves the bot knows."""
    party = game.fighting(who)
    battle = party.battle if party and game.rules.MOVES else None
    return battle if battle and battle.fight.fighter(who).standing else None


def scene_for(game: Game, who: str) -> Scene | None:
    battle = _battle_for(game, who)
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
    )


def _ahead(fight: SomeFight, who: str) -> int | None:
    me = fight.fighter(who)
    here: int = getattr(me, "zone", 0)
    gap: int = min((getattr(foe, "zone", 0) - here for foe in fight.enemies(me)), key=abs, default=0)
    return here + (1 if gap > 0 else -1) if gap else None


async def hear(context: Context, who: str, text: str) -> bool:
    """Whether the text stated a move."""
    battle, scene = _battle_for(context.game, who), scene_for(context.game, who)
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
    deed = Deed(amended, sure=True) if amended else read_deed(text, scene)
    excepted = targets.enemies_in(guesses.exceptions(text), battle.fight, who, scene)
    deed = deed and targets.with_mercy(deed, text, scene, excepted)
    await targets.offer_to_spare(
        context, who, battle, excepted | targets.enemies_in(guesses.refusals(text), battle.fight, who, scene)
    )
    if deed:
        aimed = targets.aimed_by_calling(battle.fight, who, text, deed.intent)
        deed = Deed(targets.aimed_as_before(battle, who, text, aimed), deed.sure)
    attacks = deed is not None and deed.intent.kind == "attack"
    holds = not (battle.fight.simultaneous or attacks) and guesses.ceases_fire(text, scene)
    if holds != _holds_fire(context, who):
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


def _holds_fire(context: Context, who: str) -> bool:
    battle = _battle_for(context.game, who)
    return bool(battle and battle.habits.get(who, Habit()).holds_fire)


async def aside(context: Context, who: str, text: str) -> bool:
    """Whether words in brackets were about the move: "(no, I am staying)", "(I hit the orc)"."""
    battle, scene = _battle_for(context.game, who), scene_for(context.game, who)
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


async def confirmed(context: Context, heard: Heard) -> str | None:
    """The command that "yes", "yes, as a Viking" or "no" stands for, after the offer of a move."""
    game, reply = context.game, context.origin.replied
    seat, to_a_person = game.seat_of(context.user), reply and reply.from_user and not reply.from_user.is_bot
    if not seat or to_a_person:
        return None
    words = heard.prose or heard.asides
    if mended := _mended_order(game, seat.id, heard.prose):
        return mended
    brief = _NO.fullmatch(words) or _OK.fullmatch(words)
    just_offered = brief and await context.work.memo(_offer_key(context, seat.id))
    if just_offered and _NO.fullmatch(words):
        return "unhear" if await offered(context, seat.id) else None
    if not (yes := brief if just_offered else _YES.fullmatch(words)):
        return None
    if (
        not yes["more"]
        and (one := await context.work.memo(_offer_key(context, seat.id)))
        and "command" in one
    ):
        drop_offer(context, seat.id)
        return str(one["command"])
    party, intent, scene = game.fighting(seat.id), await offered(context, seat.id), scene_for(game, seat.id)
    if not (party and intent and scene):
        return None
    turn = Turn(battles.battle_of(party).fight, seat.id, party.ticket)
    if yes["more"]:
        intent = read_amendment(yes["more"], scene, intent)
        if not (intent and turn.fight.meant(seat.id, intent)):
            return None
        _keep_offer(context, seat.id, battles.battle_of(party), intent)
    intent = _as_hinted(turn.fight, seat.id, intent)
    if turn.fight.order_of(seat.id) in turn.fight.meant(seat.id, intent):
        return None
    ways = [each.tap for row in heard_moves(context.say, game, turn, intent) for each in row if each.tap]
    unaimed = intent.kind == "attack" and not (intent.target or intent.among)
    if (
        unaimed
        and len(turn.fight.enemies(turn.fight.fighter(seat.id))) > 1
        and turn.fight.meant(seat.id, intent)
    ):
        return "act me attack"  # a yes does not say at whom
    # The first way is the plainest: the best cliché, with no pump.
    settled = len(ways) == 1 or bool(ways and intent.target)
    return ways[0].command if settled and turn.fight.simultaneous else "as_heard"  # a yes is no plan


def _mended_order(game: Game, who: str, text: str) -> str | None:
    """«Нет, фельдшерицей» changes an order at once: the round may be played before any tap."""
    party, scene = game.fighting(who), scene_for(game, who)
    order = party.battle.fight.order_of(who) if party and party.battle and party.open else None
    if not (party and scene and order and 0 < len(text.split()) <= ANSWER):
        return None
    fight: SomeFight = battles.battle_of(party).fight
    given = Intent(order.kind, getattr(order, "target", None), fight.picked(order))
    deed = read_deed(text, scene)
    again = deed.intent if deed and deed.intent.kind == order.kind and not deed.intent.among else None
    if again and again.ability and again.target in (None, given.target):  # «охотником бью»
        intent: Intent | None = replace(given, ability=again.ability, pump=again.pump)
    else:
        intent = read_amendment(text, scene, given)
    meant = fight.meant(who, intent) if intent else ()
    return (
        f"act {who} do {Turn(fight, who, party.ticket).stamp(meant[0])}"
        if meant and meant[0] != order
        else None
    )


def _as_hinted(fight: SomeFight, who: str, intent: Intent) -> Intent:
    """With the cliché that the words hint at, if that settles the whole move."""
    hinted = replace(intent, ability=intent.ability or intent.likely)
    return hinted if fight.simultaneous and intent.target and fight.meant(who, hinted) else intent


def _hinted_ability(fight: SomeFight, who: str, intent: Intent) -> str | None:
    """A mere hint is not worth a cliché's last die."""
    ability = _as_hinted(fight, who, intent).ability if fight.simultaneous else None
    spare = ability and fight.fighter(who).sheet.ability(ability).current - (intent.pump or 0) > 1
    return ability if spare else None


async def offered(context: Context, who: str) -> Intent | None:
    """The move that was last put to the player and is not made yet, or else the one that is kept for them."""
    battle = _battle_for(context.game, who)
    if battle is None:
        return None
    last = await context.work.memo(_offer_key(context, who))
    fight: SomeFight = battle.fight
    # Other people's turns leave an offer standing, but a round that has been played does not.
    if last and last.get("battle") == battle.id and not (fight.simultaneous and fight.turn > last["turn"]):
        intent = Intent(**last["intent"] | {"among": tuple(last["intent"]["among"])})
        if intent.target in (None, *(each.id for each in fight.standing())):
            return intent
    return battle.heard.get(who)


def drop_offer(context: Context, who: str) -> None:
    context.work.drop_memo(_offer_key(context, who))


def _keep_offer(context: Context, who: str, battle: Battle, intent: Intent) -> None:
    _keep_for_a_yes(context, who, {"battle": battle.id, "turn": battle.fight.turn, "intent": asdict(intent)})


def _keep_for_a_yes(context: Context, who: str, what: Json) -> None:
    expires = context.work.now + OFFER_SECONDS
    context.work.set_memo(_offer_key(context, who), what, game_id=context.table.stored.id, expires_at=expires)


def _offer_key(context: Context, who: str) -> str:
    return f"offered:{context.table.stored.id}:{who}"


def source_key(context: Context, who: str) -> str:
    """Of the memo that says which message stated the move."""
    return f"stated:{context.table.stored.id}:{who}"


def _warn_of_gear(context: Context, fight: SomeFight, who: str, text: str) -> bool:
    """Where a blow is dealt with the weapon in hand, a grenade that is only gear would be passed over."""
    gear = [
        i.name for i in fight.fighter(who).sheet.items if i.kind == "gear" and not (i.consumable or i.magic)
    ]
    thrown = [name for name in gear for word in guesses.thrown(text) if names.is_called(word, name)]
    if warns := bool(thrown) and not fight.simultaneous:
        offer(context, context.say.refusal(Illegal("nothing-to-use", item=thrown[0])), [])
    return warns


def _offer_to_take_up(context: Context, who: str, text: str) -> bool:
    """Whether the post draws or picks up a thing, where that is a move of its own and can be made now."""
    say, party, taken = context.say, context.game.fighting(who), guesses.taken_up(text)
    assert party is not None
    turn = Turn(battles.battle_of(party).fight, who, party.ticket)
    rows = [
        [turn.button(f"✓ {plain(move_text(say, turn.facts(move)))}", "do", turn.stamp(move))]
        for move in (turn.moves if taken else ())
        if move.kind in ("equip", "pick_up")
        and any(names.is_called(word, str(turn.facts(move)["item"])) for word in taken)
    ]
    if len(rows) == 1 and (tap := rows[0][0].tap):
        _keep_for_a_yes(context, who, {"command": tap.command})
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
    if _holds_fire(context, who):
        own_turn = who in awaited(game, party) and not context.acting_for
        offer(context, say("heard-holds-fire"), turn_buttons(say, game, party) if own_turn else drop_plan)
    elif planned and (guesses.is_peaceful(text) or takes_it_back(text)):
        offer(context, say("heard-plan-stands"), drop_plan)
    elif who in battle.heard or battle.fight.order_of(who):
        await _what_stands(context, who, text)
    elif (who in awaited(game, party) or between_rounds) and context.voice.can_confide:
        # More story needs no second warning, but a few words are another try at the move.
        if await context.work.memo(told) == party.ticket and len(text.split()) > AMENDMENT:
            return
        context.work.set_memo(told, party.ticket, game_id=context.table.stored.id)
        # The prompt's own buttons would move the deputy's character.
        theirs = [[Turn(battle.fight, who, party.ticket).button(say.label("button-other-moves"))]]
        rows = theirs if context.acting_for or between_rounds else turn_buttons(say, game, party)
        guess = guesses.guess(text, scene, targets.called_by_calling(battle.fight, who, text))
        if not (guess and put_forward(context, who, guess)):
            offer(context, say("heard-withdrawn" if withdrawn else "heard-no-move"), rows)
    elif withdrawn:
        offer(context, say("unheard"), [])
    elif party.open and not battle.fight.simultaneous and context.voice.can_confide:
        undecided = who not in battle.heard and who not in battle.plans
        if undecided and await once(context, f"early:{battle.id}"):
            offer(context, say("heard-no-move-yet"), [])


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
            offer(context, say("heard-but-outside", who=context.game.seat(who).name), [])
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
    battle, scene = _battle_for(context.game, who), scene_for(context.game, who)
    if not (battle and scene and (text := await context.work.memo(_entrance_key(context, battle, who)))):
        return
    context.work.drop_memo(_entrance_key(context, battle, who))
    excepted = targets.enemies_in(guesses.exceptions(text), battle.fight, who, scene)
    deed = read_deed(text, scene) or guesses.guess(text, scene)
    deed = deed and targets.with_mercy(deed, text, scene, excepted)
    if deed and deed.sure and battle.fight.simultaneous and battle.fight.meant(who, deed.intent):
        context.do(moves.intend(who, deed.intent))
    elif deed and deed.intent.kind == "attack":
        speak_of(context, who, deed.intent.target, _hinted_ability(battle.fight, who, deed.intent))


def put_forward(context: Context, who: str, deed: Deed) -> bool:
    say, game = context.say, context.game
    party = game.fighting(who)
    assert party is not None
    battle, intent = battles.battle_of(party), deed.intent
    fight: SomeFight = battle.fight
    if fight.simultaneous:
        meant = fight.meant(who, intent)
        if not meant:
            return _cannot_be_done(context, who, deed)
        if fight.order_of(who) in meant:
            return False
    # An order that the player has given outweighs the bot's reading of their prose.
    spared = intent.kind == "attack" and targets.is_spared(game, who, fight, intent.target)
    deed, named_die = Deed(intent, deed.sure and not spared), intent.die
    if named_die and all(getattr(move, "die", None) != named_die for move in fight.meant(who, intent)):
        intent = replace(intent, die=None)
    given = fight.order_of(who) is not None or who in battle.plans  # an order stands, and so does a plan
    followed, earlier = deed.sure and not given, battle.heard.get(who)
    hinted = _hinted_ability(fight, who, intent)
    if followed and hinted:
        intent = replace(intent, ability=hinted)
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
    guessed = not (followed or given or earlier)
    aimed_at = intent.target if guessed and intent.kind == "attack" and not spared else None
    entering = intent.kind != "enter" and any(move.kind == "enter" for move in fight.legal_moves(who))
    trait = (intent.ability or intent.likely) if entering else None
    speak_of(context, who, aimed_at, trait or (hinted if aimed_at else None))
    text = say("heard-move", move=intent_text(say, fight, intent), followed=followed)
    if followed and not fight.simultaneous and who not in fight.to_move():
        text = say("heard-move-for-later", move=intent_text(say, fight, intent))
    if aimed_at and hinted:
        text = say(
            "heard-move", move=intent_text(say, fight, replace(intent, ability=hinted)), followed=False
        )
    elif fight.simultaneous and _as_hinted(fight, who, intent) != intent:
        text = lines([text, say("heard-likely", ability=intent.likely or "")])
    elif (
        followed and fight.simultaneous and not intent.ability and len(fight.fighter(who).sheet.abilities) > 1
    ):
        text = lines([text, say("heard-leaves-open")])
    elif entering:
        text = lines([text, say("heard-before-entering")])
    if (
        followed
        and intent.kind == "attack"
        and not intent.target
        and len(fight.enemies(fight.fighter(who))) > 1
    ):
        text = lines([text, say("heard-no-target")])
    if named_die:
        text = lines([text, say("heard-die", die=named_die, usable=bool(intent.die))])
    if intent.kind == "attack":
        text = lines([text, chat_of(game.system).before_an_attack(say, fight, who)])
    to_move = not fight.simultaneous and fight.under_way and who in fight.to_move()
    if to_move and intent.kind == "attack" and intent.target and not fight.meant(who, intent):
        text = lines([text, chat_of(game.system).no_such_attack(say, fight, who, intent.target)])
    if fight.simultaneous and intent.ability:
        text = lines(
            [text, chat_of(game.system).after_an_order(say, fight, who, fight.meant(who, intent)[0])]
        )
    if spared:
        text = lines([text, say("heard-spared")])
    elif _holds_fire(context, who):
        text = lines([text, say("heard-holds-fire")])
    elif guessed:
        text = lines([text, say("heard-names-an-enemy" if aimed_at else "heard-needs-a-tap")])
    elif given:
        text = lines([text, say("heard-earlier-stands", planned=who in battle.plans)])
    _keep_offer(context, who, battle, intent)
    offer(
        context,
        text,
        heard_buttons(say, game, Turn(fight, who, party.ticket), intent, followed=followed or bool(aimed_at)),
    )
    return True


def speak_of(context: Context, who: str, enemy: str | None, hinted: str | None = None) -> None:
    battle = _battle_for(context.game, who)
    habit = battle and battle.habits.get(who, Habit())
    if habit and (habit.spoken_of, habit.hinted) != (enemy, hinted):
        context.do(moves.speak_of(who, enemy, hinted))


def _cannot_be_done(context: Context, who: str, deed: Deed) -> bool:
    """Say so, and put forward what is left of it: the target, without the cliché or the pump."""
    party = context.game.fighting(who)
    assert party is not None
    fight, plainer = battles.battle_of(party).fight, replace(deed.intent, ability=None, pump=None)
    if deed.sure and fight.legal_moves(who):
        usable = {fight.picked(move) for move in fight.legal_moves(who)}
        unfit = deed.intent.ability if deed.intent.ability not in usable else None
        why = context.say("heard-unfit", ability=unfit) if unfit else ""
        offer(
            context,
            lines([context.say("heard-cannot", move=intent_text(context.say, fight, deed.intent)), why]),
            [],
        )
    return bool(fight.meant(who, plainer)) and put_forward(context, who, Deed(plainer, deed.sure))
