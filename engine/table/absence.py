"""Declared absence, standing orders and excuses."""

from dataclasses import replace

from engine import told
from engine.events import Illegal
from engine.orders import Orders
from engine.table import ladder, pace, rounds
from engine.table.command import Act, action, aside, seat_fields
from engine.table.state import Away, Game
from engine.table.waiting import awaited, open_call, player_facts


def spared(game: Game, who: str) -> Game:
    """Whoever arrives in the middle of a round has not had notice of it, and cannot miss it."""
    party = game.party(game.seat(who).party)
    return game if who in party.spared else game.with_party(replace(party, spared=(*party.spared, who)))


@aside("go_away", seat_fields("away", "leave"))
def go_away(game: Game, act: Act, who: str, away: Away) -> Game:
    seat = game.seat(who)
    reason = f" ({away.reason})" if away.reason else ""
    if away.since and away.since > act.now:
        act.tell(told.away_ahead(**pace.dates_of(away), reason=reason, **player_facts(seat)))
        return game.with_seat(replace(seat, leave=away))
    act.tell(
        told.away(
            until=away.until or 0,
            dated=int(bool(away.until)),
            reason=reason,
            offstage=int(away.offstage),
            **player_facts(seat),
        )
    )
    if seat.leave:  # its player may take the new one to have replaced it
        act.tell(told.away_ahead(**pace.dates_of(seat.leave), reason="", **player_facts(seat)))
    return game.with_seat(replace(seat, away=replace(away, since=None), owes=None))


@aside("set_off")
def set_off(game: Game, act: Act, who: str) -> Game:
    """An absence that was announced ahead begins."""
    seat = game.seat(who)
    assert seat.leave is not None
    return go_away(who, seat.leave).run(game.with_seat(replace(seat, leave=None)), act)


@aside("come_back")
def come_back(game: Game, act: Act, who: str) -> Game:
    seat = game.seat(who)
    if seat.leave and not seat.away:
        act.tell(told.away_called_off(**player_facts(seat)))
        return game.with_seat(replace(seat, leave=None))
    if not seat.away and not seat.benched and not seat.missed_running:
        raise Illegal("not-away")
    return returned(game, act, who)


def returned(game: Game, act: Act, who: str) -> Game:
    seat = replace(game.seat(who), away=None, missed_running=0)
    act.tell(told.back(**player_facts(seat)))
    game = ladder.on_step(game, act, seat, seat.step - 1) if seat.benched else game.with_seat(seat)
    return rounds.seen_player(spared(game, who), act)


@aside("turn_up")
def turn_up(game: Game, act: Act, who: str) -> Game:
    """A player whom nobody was waiting for shows that they are here, and is waited for again."""
    return game.with_seat(replace(game.seat(who), missed_running=0))


@aside("set_auto", seat_fields("auto"))
def set_auto(game: Game, act: Act, who: str, on: bool) -> Game:
    seat = game.seat(who)
    act.tell(told.auto_set(who=seat.name, on=int(on)))
    game = game.with_seat(replace(seat, auto=on))
    return rounds.seen_player(spared(game, who), act) if seat.auto and not on and game.fighting(who) else game


@aside("set_orders", seat_fields("orders", "chose_stance"))
def set_orders(game: Game, act: Act, who: str, orders: Orders, chose_stance: bool) -> Game:
    seat = game.seat(who)
    return game.with_seat(replace(seat, orders=orders, chose_stance=seat.chose_stance or chose_stance))


@action("pass_round")
def pass_round(game: Game, act: Act, who: str) -> Game:
    """Nothing to add this round. In a fight, where something must be done, the bot picks the move."""
    game = rounds.seen_player(game.with_seat(replace(game.seat(who), missed_running=0)), act)
    pace.check_playing(game)
    seat = game.seat(who)
    party = game.party(seat.party)
    if party.battle:
        if not party.open or who not in party.battle.fight.to_move():
            raise Illegal("not-awaited")
        if party.battle.fight.simultaneous and awaited(game, party) != [who]:
            act.tell(told.order_filed(who=seat.name))
        return pace.hand_over(ladder.heard(game, act, who), party, [who], "asked")
    if open_call(game, who):
        raise Illegal("roll-first")
    if not party.open or who in party.answered:
        raise Illegal("not-awaited")
    act.tell(told.passed(who=seat.name))
    return ladder.heard(game, act, who)


@action("excuse")
def excuse(game: Game, act: Act, who: str, every: bool = False) -> Game:
    seat = game.seat(who)
    if not seat.step:
        raise Illegal("nothing-to-excuse", who=seat.name)
    misses = seat.step if every else 1
    user = seat.player.user if seat.player else 0
    act.tell(told.excused(who=seat.name, step=seat.step - misses, user=user, misses=misses))
    game = ladder.forgiven(game, act, seat, misses)
    return rounds.seen_player(spared(game, who) if seat.benched else game, act)
