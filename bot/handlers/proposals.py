"""The move that the bot has read in a post: putting it to its author, and keeping it for their answer."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from bot.handlers import targets
from bot.handlers.context import Context
from bot.handlers.offers import offer
from bot.handlers.scenes import battle_for, is_holding_fire, scene_for
from bot.reading.prose.deeds import (
    Deed,
)
from bot.store.documents import Json
from bot.systems.chat import chat_of
from bot.views.moves import Turn, heard_buttons, intent_text
from bot.views.wording import Html, Wording, lines
from engine.fight import SomeFight
from engine.orders import Habit, Intent
from engine.table import battles, moves
from engine.table.state import Battle

YES_SECONDS = 3600  # after which a "yes" is no longer taken to answer a guess
TAP_SECONDS = 7 * 24 * 3600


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
    hinted = hinted_ability(fight, who, intent)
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
    shown = replace(intent, ability=hinted) if aimed_at and hinted else intent
    later = followed and not fight.simultaneous and who not in fight.to_move()
    if spared or is_holding_fire(context, who):
        untapped = say("heard-spared" if spared else "heard-holds-fire")
    elif guessed:
        untapped = say("heard-names-an-enemy" if aimed_at else "heard-needs-a-tap")
    else:
        untapped = say("heard-earlier-stands", planned=who in battle.plans) if given else Html("")
    text = [
        say(
            "heard-move-for-later" if later else "heard-move",
            move=intent_text(say, fight, shown),
            followed=followed,
        ),
        *_left_to_the_bot(say, fight, who, shown, followed=followed, entering=entering),
        say("heard-die", die=named_die, usable=bool(intent.die)) if named_die else "",
        say("heard-stays-in-the-zone") if _stays_put(context, who, intent) else "",
        *_warnings(say, fight, who, intent),
        untapped,
    ]
    keep_offer(context, who, battle, intent)
    turn = Turn(fight, who, party.ticket)
    offer(context, lines(text), heard_buttons(say, game, turn, intent, followed=followed or bool(aimed_at)))
    return True


def _stays_put(context: Context, who: str, intent: Intent) -> bool:
    """«Перебегает на платформу и ныряет за ящики» may mean another zone, and zones have no names."""
    scene = scene_for(context.game, who)
    return intent.kind == "cover" and intent.zone is None and bool(scene and scene.ahead is not None)


def _left_to_the_bot(
    say: Wording, fight: SomeFight, who: str, intent: Intent, *, followed: bool, entering: bool
) -> Iterator[Html]:
    me = fight.fighter(who)
    if fight.simultaneous and as_hinted(fight, who, intent) != intent:
        yield say("heard-likely", ability=intent.likely or "")
    elif followed and fight.simultaneous and not intent.ability and len(me.sheet.abilities) > 1:
        yield say("heard-leaves-open")
    elif entering:
        yield say("heard-before-entering")
    if followed and intent.kind == "attack" and not intent.target and len(fight.enemies(me)) > 1:
        yield say("heard-no-target")


def _warnings(say: Wording, fight: SomeFight, who: str, intent: Intent) -> Iterator[str]:
    chat, meant = chat_of(fight.system), fight.meant(who, intent)
    if intent.kind == "attack":
        yield chat.before_an_attack(say, fight, who)
        to_move = not fight.simultaneous and fight.under_way and who in fight.to_move()
        if to_move and intent.target and not meant:
            yield chat.no_such_attack(say, fight, who, intent.target)
    if fight.simultaneous and intent.ability:
        yield chat.after_an_order(say, fight, who, meant[0])


def speak_of(context: Context, who: str, enemy: str | None, hinted: str | None = None) -> None:
    battle = battle_for(context.game, who)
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


def as_hinted(fight: SomeFight, who: str, intent: Intent) -> Intent:
    """With the cliché that the words hint at, if that settles the whole move."""
    hinted = replace(intent, ability=intent.ability or intent.likely)
    return hinted if fight.simultaneous and intent.target and fight.meant(who, hinted) else intent


def hinted_ability(fight: SomeFight, who: str, intent: Intent) -> str | None:
    """A mere hint is not worth a cliché's last die."""
    ability = as_hinted(fight, who, intent).ability if fight.simultaneous else None
    spare = ability and fight.fighter(who).sheet.ability(ability).current - (intent.pump or 0) > 1
    return ability if spare else None


async def offered(context: Context, who: str) -> Intent | None:
    """The move that was last put to the player and is not made yet, or else the one that is kept for them."""
    battle = battle_for(context.game, who)
    if battle is None:
        return None
    last = await last_offer(context, who)
    fight: SomeFight = battle.fight
    # Other people's turns leave an offer standing, but a round that has been played does not.
    if last and last.get("battle") == battle.id and not (fight.simultaneous and fight.turn > last["turn"]):
        intent = Intent(**last["intent"] | {"among": tuple(last["intent"]["among"])})
        if intent.target in (None, *(each.id for each in fight.standing())):
            return intent
    return battle.heard.get(who)


def drop_offer(context: Context, who: str) -> None:
    context.work.drop_memo(_offer_key(context, who))


def keep_offer(context: Context, who: str, battle: Battle, intent: Intent) -> None:
    keep_for_a_yes(context, who, {"battle": battle.id, "turn": battle.fight.turn, "intent": asdict(intent)})


def keep_for_a_yes(context: Context, who: str, what: Json) -> None:
    now, game_id = context.work.now, context.table.stored.id
    context.work.set_memo(
        _offer_key(context, who), what | {"at": now}, game_id=game_id, expires_at=now + TAP_SECONDS
    )


async def last_offer(context: Context, who: str) -> Json:
    last = await context.work.memo(_offer_key(context, who))
    return last if last and (context.origin.query or context.work.now - last["at"] < YES_SECONDS) else None


def _offer_key(context: Context, who: str) -> str:
    return f"offered:{context.table.stored.id}:{who}"


def source_key(context: Context, who: str) -> str:
    """Of the memo that says which message stated the move."""
    return f"stated:{context.table.stored.id}:{who}"
