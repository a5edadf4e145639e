"""The GM's calls for checks and contests, and the answers to them."""

from collections.abc import Sequence
from dataclasses import replace

from engine import told
from engine.events import Illegal
from engine.formula import Formula
from engine.sheet import Ability
from engine.table import checks, ladder, rounds
from engine.table.command import Act, action, aside
from engine.table.state import Call, Entry, Game
from engine.table.waiting import controller, open_call

OPEN_CALLS = 30


def _called(game: Game, act: Act, call: Call) -> Game:
    """Non-player characters answer at once. Players get full notice, and hear of a later deadline."""
    if len(game.calls) >= OPEN_CALLS:
        raise Illegal("too-many-calls", limit=OPEN_CALLS)
    asked, parties = {entry.who for entry in call.entries}, game.parties
    game = replace(rounds.seen_gm(game, act), calls=(*game.calls, call))
    for party in parties:  # it gives those whom it does not name nothing to answer
        if not party.gm_seen and any(seat.present and seat.id not in asked for seat in game.members(party)):
            game = game.with_party(replace(game.party(party.id), gm_seen=False))
    for entry in call.entries:
        seat = game.find_seat(entry.who)
        if seat is None:
            game = checks.answer_for(game, act, entry.who)
        elif game.party(seat.party).open:
            before = game.party(seat.party)
            game = rounds.renewed(game, act, before, announce=False)
            deadline = game.party(seat.party).deadline
            if deadline and deadline != before.deadline:
                act.tell(told.extended(group=before.name, deadline=deadline))
    return game


def _summons(game: Game, entries: Sequence[Entry]) -> told.People:
    return {
        "users": [controller(game, entry.who).user if game.find_seat(entry.who) else 0 for entry in entries],
        "names": [game.sheet(entry.who).name for entry in entries],
    }


@action("call_check")
def call_check(
    game: Game,
    act: Act,
    who: Sequence[str],
    allowed: tuple[str, ...],
    target: int | None,
    secret: bool,
    why: str = "",
    anyone: bool = False,
    bonus: int = 0,
) -> Game:
    if not who:
        raise Illegal("no-players")
    game, number = game.numbered()
    entries = tuple(Entry(each, allowed, bonus=bonus) for each in dict.fromkeys(who))
    call = Call(f"k{number}", entries, target=target, secret=secret, why=why, anyone=anyone)
    act.tell(
        told.check_called(
            call=call.id,
            abilities=(f" ({', '.join(allowed)})" if allowed else "") + (f" {bonus:+}" if bonus else ""),
            anyone=int(anyone),
            why=f" — {why}" if why else "",
            mode="none" if target is None else "secret" if secret else "open",
            target=0 if secret else target or 0,
            **_summons(game, entries),
        )
    )
    if secret and target is not None:
        act.confide((), told.secret_target(target=target))
    return _called(game, act, call)


@action("call_contest")
def call_contest(game: Game, act: Act, first: Entry, second: Entry, free_dice: bool, why: str = "") -> Game:
    if first.who == second.who:
        raise Illegal("cast-twice", who=game.sheet(first.who).name)
    for entry in (first, second):
        if not entry.bare and not checks.fitting(game, entry):
            raise Illegal("nothing-fits", who=game.sheet(entry.who).name)
    game, number = game.numbered()
    call = Call(f"k{number}", (first, second), contest=True, free_dice=free_dice or first.bare or second.bare)
    act.tell(
        told.contest_called(
            call=call.id,
            free=int(call.free_dice),
            why=f" — {why}" if why else "",
            **_summons(game, call.entries),
        )
    )
    return _called(game, act, call)


@action("answer_call")
def answer_call(
    game: Game,
    act: Act,
    who: str,
    ability: str | None,
    pump: int = 0,
    dice: Formula | None = None,
    instead: bool = False,
) -> Game:
    """With `dice`, those are rolled, and the `ability` is only their name.

    A roll made `instead` of what was asked for counts only if the GM accepts it.
    """
    call = open_call(game, who)
    if call is None:
        raise Illegal("no-call")
    sheet = game.sheet(who)
    plain = game.rules.plain_roll
    if plain and (dice or ability == plain.name):
        chosen: Ability | None = replace(plain, name=ability or plain.name, formula=dice or plain.formula)
    else:
        scores = (each for each in checks.fitting(game, checks.entry_of(call, who)) if each.name == ability)
        chosen = next(scores, None) or (sheet.ability(ability) if ability else None)
    game = checks.answer(ladder.heard(game, act, who), act, call, who, chosen, pump, instead)
    if any(each.id == call.id and each.contest for each in game.calls):
        act.tell(told.contest_ready(who=sheet.name))
    return game


@aside("name_ability")
def name_ability(game: Game, act: Act, who: str, ability: str) -> Game:
    call = open_call(game, who)
    if call is None:
        raise Illegal("no-call")
    return checks.with_call(game, checks.with_entry(call, replace(checks.entry_of(call, who), named=ability)))


@action("call_off")
def call_off(game: Game, act: Act, who: Sequence[str]) -> Game:
    """These need not roll after all."""
    owing = [each for each in who if open_call(game, each)]
    if not owing:
        raise Illegal("nothing-to-call-off")
    act.tell(told.called_off(names=[game.sheet(each).name for each in owing]))
    for each in owing:
        while call := open_call(game, each):
            game = checks.with_call(game, checks.without(call, each))
    return game


@action("rule_on_offer")
def rule_on_offer(game: Game, act: Act, call_id: str, who: str, accept: bool) -> Game:
    """Accept a roll of an ability that the check did not name, or have the player roll again."""
    call = next((call for call in game.calls if call.id == call_id), None)
    entry = next((entry for entry in call.entries if entry.who == who), None) if call else None
    if call is None or entry is None or entry.offer is None:
        raise Illegal("stale")
    act.tell(
        told.offer_ruled(
            who=game.sheet(who).name, ability=entry.chosen or "", accepted=int(accept), call=call.id
        )
    )
    if accept:
        return checks.judged(game, act, call, who, *entry.offer)
    if not checks.fitting(game, entry):
        return checks.with_call(game, checks.without(call, who))
    return checks.with_call(game, checks.with_entry(call, replace(entry, chosen=None, offer=None)))
