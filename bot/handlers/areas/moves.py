"""Moves in a fight, typed or tapped, and hints at them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.handlers import deputies, naming, posts, proposals, scenes, targets
from bot.handlers.areas import items
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.handlers.typed import Choices
from bot.reading import keywords
from bot.reading.dates import mentions_a_day
from bot.reading.prose.deeds import Deed, is_wordy, read_deed
from bot.service.attention import request_for
from bot.service.figures import figures, move_facts
from bot.systems.chat import chat_of
from bot.views.events import event_text, move_text
from bot.views.moves import Turn, intent_buttons, intent_text, least_pumped, move_menu
from bot.views.wording import lines
from engine.events import Illegal, Invalid
from engine.fight import Move
from engine.orders import Intent
from engine.systems import SYSTEMS
from engine.table import absence, battles, moves, pace
from engine.table.waiting import awaited

JUST_LATE_SECONDS = 3600


def _run_by_gm(context: Context) -> list[str]:
    """The non-player fighters that wait for this GM's move, those without an order first."""
    game = context.game
    if not context.is_gm:
        return []
    waiting = [who for party in game.parties for who in awaited(game, party) if not game.find_seat(who)]
    return waiting + [
        who for p in game.parties if p.battle for who in p.battle.taken_over if p.battle.fight.has(who)
    ]


def _actor(context: Context) -> str:
    seat, npcs = context.own_seat, _run_by_gm(context)
    if seat and (context.acting_for or context.game.fighting(seat.id) or not npcs):
        return seat.id
    if not npcs:
        raise Illegal("nobody-to-move")
    return npcs[0]


def _named_actor(context: Context, text: str) -> tuple[str, str]:
    """A GM who runs several fighters of a side can name the one that moves first."""
    who, game = _actor(context), context.game
    party = game.fighting(who)
    if party is None or game.find_seat(who) or context.name in ("support", "use"):
        return who, text
    fight, npcs = battles.battle_of(party).fight, _run_by_gm(context)
    found = naming.leading(text, {fighter.id: fighter.name for fighter in fight.standing()}, prose=True)
    return (
        found
        if found and found[0] in npcs and fight.fighter(found[0]).side == fight.fighter(who).side
        else (who, text)
    )


def _turn(context: Context, who: str) -> Turn:
    party = context.game.fighting(who)
    if party is None:
        raise Illegal("not-fighting", who=context.game.sheet(who).name)
    fight = battles.battle_of(party).fight
    if not fight.fighter(who).standing:
        raise Illegal("not-fighting", who=fight.fighter(who).name)
    if not fight.legal_moves(who):
        raise Illegal("not-your-turn", names=[fight.fighter(other).name for other in fight.to_move()])
    return Turn(fight, who, party.ticket)


def _offer(context: Context, turn: Turn, options: Sequence[Move]) -> None:
    if not options:
        kinds = dict.fromkeys(move.kind for move in turn.moves)
        possible = [f"/{'equip' if kind == 'pick_up' else kind}" for kind in kinds]
        cannot_hit = context.name == "attack" and not turn.fight.simultaneous and turn.fight.under_way
        raise Illegal("cannot-hit" if cannot_hit else "no-such-move", moves=possible)
    text, rows = move_menu(context.say, turn, options)
    party = context.game.fighting(turn.who)
    assert party is not None
    secret = turn.fight.simultaneous and not moves.may_see_order(
        context.game, battles.battle_of(party), turn.who, None
    )
    if secret and (context.voice.menu_is_public or not context.voice.tapped_menu) and context.origin.query:
        context.confide(text, rows)
    else:
        context.menu(text, rows)


async def _make(context: Context, turn: Turn, chosen: Sequence[Move]) -> None:
    say, origin = context.say, context.origin
    context.do(moves.move(turn.who, chosen))
    proposals.drop_offer(context, turn.who)
    party = context.game.fighting(turn.who)
    if not turn.fight.simultaneous:
        if (
            party
            and party.ticket == turn.ticket
            and turn.who in awaited(context.game, party)
            and turn.fight.under_way
        ):
            again = _turn(context, turn.who)
            _offer(context, again, again.moves)
        return
    text = say(
        "order-taken",
        who=turn.fight.fighter(turn.who).name,
        move=move_text(say, move_facts(turn.fight, chosen[0])),
    )
    if party and party.ticket == turn.ticket and party.open:
        text = lines(
            [text, chat_of(context.game.system).after_an_order(say, turn.fight, turn.who, chosen[0])]
        )
    seat = context.game.find_seat(turn.who)
    if (
        party
        and party.open
        and seat
        and seat.missed_at
        and turn.fight.turn > 1
        and context.work.now - seat.missed_at < JUST_LATE_SECONDS
    ):
        text = lines([text, say("order-for-the-next") if party.ticket == turn.ticket else ""])
    told_key = f"told-public:{context.user}"
    typed = origin.in_the_open and context.name != "act"  # a "yes" to a post tells nobody anything new
    if typed and not await context.work.memo(told_key, chat_id=origin.chat_id):
        context.work.set_memo(told_key, True, chat_id=origin.chat_id)
        battle = party and party.battle
        rivals = bool(battle and not moves.may_see_order(context.game, battle, turn.who, None))
        text = lines([text, say("order-is-public", rivals=rivals)])
    context.note(text)


async def typed_move(context: Context) -> None:
    whose, named = keywords.keyword(context.text, "whose")
    unable = context.is_gm and not context.own_seat and not _run_by_gm(context)
    for_another = not context.acting_for and (unable or (whose and context.text[:2].lower() in ("fo", "за")))
    if for_another and (found := naming.leading(named, naming.seats(context.game), prose=True)):
        deputies.stand_in(context, found[0])
        context.text = found[1]
    who, text = _named_actor(context, await naming.with_names(context, context.text))
    if context.name in ("use", "equip") and not context.game.fighting(who):
        if context.name == "use":
            items.use_at_ease(context, who)
        else:
            await items.equip_at_ease(context, who)
        return
    pace.check_playing(
        replace(context.game, paused=None) if context.game.paused == "players-gone" else context.game
    )
    try:
        turn = _turn(context, who)
    except Illegal as early:  # said ahead of the turn, it is heard as a post would be
        scene = scenes.scene_for(context.game, who) if context.game.find_seat(who) else None
        ahead = (
            scene
            and early.reason == "not-your-turn"
            and context.name in ("attack", "flee")
            and is_wordy(text, scene)
        )
        deed = read_deed(text, scene, context.name) if scene and ahead else None
        if not (deed and proposals.put_forward(context, who, deed)):
            raise
        return
    try:
        meant = chat_of(context.game.system).read_move(context.name, text, turn.fight, who)
    except Invalid as unread:
        if not await _in_words(context, turn, text):
            raise unread from None
        return
    if isinstance(meant, Choices):
        only = meant.moves[0] if len(meant.moves) == 1 and (text or context.name == "cover") else None
        if only is None:
            _keep_the_choice(context, who, text, meant.moves)
            _offer(context, turn, meant.moves)
            return
        meant = [only]
    await _make(context, turn, meant)


def _keep_the_choice(context: Context, who: str, text: str, options: Sequence[Move]) -> None:
    """If the menu is never tapped, the stand-in goes by as much as was typed."""
    scene = scenes.scene_for(context.game, who)
    deed = scene and context.game.find_seat(who) and read_deed(text, scene, context.name)
    if deed and context.name in ("attack", "flee", "defend"):
        context.do(moves.intend(who, _aimed(deed.intent, options) if text else deed.intent))


def _aimed(intent: Intent, options: Sequence[Move]) -> Intent:
    """At those whom the moves that are left can hit."""
    targets = tuple(dict.fromkeys(filter(None, (getattr(move, "target", None) for move in options))))
    return (
        replace(intent, target=targets[0], among=()) if len(targets) == 1 else replace(intent, among=targets)
    )


async def _in_words(context: Context, turn: Turn, text: str) -> bool:
    """A move whose particulars are among other words: "/attack I swing my axe at the second orc"."""
    scene = scenes.scene_for(context.game, turn.who)
    deed = (
        scene
        and is_wordy(context.text, scene)
        and not mentions_a_day(text)
        and read_deed(context.text, scene, context.name)
    )
    meant = (
        turn.fight.meant(turn.who, targets.aimed_by_calling(turn.fight, turn.who, text, deed.intent))
        if deed
        else ()
    )
    if not deed or not meant:
        return False
    if len(text.split()) >= posts.LEAST_PROSE and context.origin.in_the_open:
        posts.keep_words(context, context.text)
    plain = least_pumped(turn.fight, meant)
    if len(plain) == 1:
        await _make(context, turn, plain)
    else:
        _keep_the_choice(context, turn.who, context.text, meant)
        _offer(context, turn, meant)
    return True


@command("unhear", Who.PLAYER, None, needs="combat")
async def unhear(context: Context) -> None:
    context.do(moves.intend(context.seat.id, None))
    proposals.speak_of(context, context.seat.id, None)
    proposals.drop_offer(context, context.seat.id)
    context.note(context.say("unheard"))


@command("as_heard", Who.PLAYER, None, needs="combat")
async def as_heard(context: Context) -> None:
    """Make the move that was read in a post. The bot settles what the post left open."""
    who = context.seat.id
    party, intent = context.game.fighting(who), await proposals.offered(context, who)
    if party is None or intent is None:
        raise Illegal("stale")
    fight = battles.battle_of(party).fight
    if fight.simultaneous and fight.legal_moves(who) and not fight.meant(who, intent):
        proposals.put_forward(context, who, Deed(intent, sure=True))  # the GM has ruled it out since
        return
    now = who in awaited(context.game, party)
    context.do(moves.intend(who, replace(intent, confirmed=not (now and fight.simultaneous))))
    proposals.drop_offer(context, who)
    if now:
        context.do(absence.pass_round(who))
    move = intent_text(context.say, fight, intent)
    # Before the first turn, all that happens now is that they enter the fight.
    now &= fight.simultaneous or fight.under_way or intent.kind == "enter"
    more = context.say("support-ends-no-turn") if intent.kind == "support" else ""
    context.voice.discreetly(lines([context.say("heard-confirmed", move=move, now=now), more]))


@command("ahead", Who.PLAYER, None, needs="routines")
async def ahead(context: Context) -> None:
    """`ahead BATTLE`: a post that came before its turn is that turn."""
    party = context.game.fighting(context.seat.id)
    if party is None or battles.battle_of(party).id != context.text:
        raise Illegal("stale")
    context.do(moves.move_ahead(context.seat.id))


for _name in dict.fromkeys(name for rules in SYSTEMS.values() for name in rules.MOVES):
    command(_name, Who.MEMBER, "fights", needs="move")(typed_move)


@command("act", Who.MEMBER, None, needs="combat")
async def act(context: Context) -> None:
    """`act WHO [KIND [GROUP]]` narrows the choice of moves, and `act WHO do STAMP` makes one."""
    who, kind, detail, *_ = [*context.text.split(), "", "", ""]
    seat = context.game.seat_of(context.user)
    if who == "me":
        who = seat.id if seat else _actor(context)
    standing_in = not (seat and seat.id == who) and deputies.may_act_for(context, who)
    if not (seat and seat.id == who) and who not in _run_by_gm(context) and not standing_in:
        raise Illegal("foreign-button")
    turn = _turn(context, who)
    if standing_in and kind in ("do", "cover"):
        deputies.stand_in(context, who)
    if context.origin.tap and kind and context.origin.tap.ticket != turn.ticket:
        raise Illegal("stale")
    if kind == "do":
        chosen = [move for move in turn.moves if turn.stamp(move) == detail]
        if not chosen:
            raise Illegal("stale")
        await _make(context, turn, chosen[:1])
        return
    options = [m for m in turn.moves if kind in ("", m.kind) and (not detail or turn.group(m) == detail)]
    if kind == "cover" and options:
        await _make(context, turn, options)
    else:
        chosen_so_far = kind == "defend" or (kind == "attack" and detail)  # the rest is a detail
        if chosen_so_far and options and seat and seat.id == who and not turn.fight.order_of(who):
            stated = battles.battle_of(context.game.party(seat.party)).heard.get(who)
            intent = stated if stated and stated.kind == kind else Intent(kind)
            context.do(moves.intend(who, _aimed(intent, options)))
        _offer(context, turn, options)


@command("hint", Who.PLAYER, "fights", unseen=True, needs="policy", bare=True)
async def hint(context: Context) -> None:
    game, services = context.game, context.services
    if not game.settings.hints:
        raise Illegal("hints-off")
    turn = _turn(context, context.seat.id)
    if not context.voice.can_confide:
        context.confide("")
        return
    await context.ration()
    request = request_for(game, game.party(context.seat.party), (turn.who,))
    (decision,) = await context.worked_out(request, partial(services.thinker.decide, request))
    text = lines(
        event_text(context.say, event) for event in (*figures(turn.fight, decision), decision.reason)
    )
    context.confide(text, [[turn.button(context.say.label("button-do-it"), "do", turn.stamp(decision.move))]])


@command("intent", Who.PLAYER, None, needs="policy")
async def intent(context: Context) -> None:
    """What the bot will do if the player does not move, for their eyes alone."""
    game, seat, say, services = context.game, context.seat, context.say, context.services
    turn, party = _turn(context, seat.id), game.party(seat.party)
    if seat.id not in turn.fight.to_move():
        raise Illegal("order-is-filed")
    await context.ration()
    request = request_for(game, party, (seat.id,))
    (decision,) = await context.worked_out(request, partial(services.thinker.decide, request))
    context.do(moves.promise(party.id, seat.id, decision.move))
    move = move_text(say, move_facts(turn.fight, decision.move))
    text = lines([say("intent", who=seat.name, move=move), event_text(say, decision.reason)])
    context.confide(text, intent_buttons(say, turn, decision))
