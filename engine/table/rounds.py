"""Opening and closing rounds and turns, and pausing a game that nobody is playing."""

from collections.abc import Mapping
from dataclasses import replace

from engine import told
from engine.table import checks, conditions, ladder, routines
from engine.table.command import Act
from engine.table.state import Cause, Game, Party, Pause
from engine.table.waiting import (
    awaited,
    emptied,
    last_call,
    open_call,
    planned_turns_left,
    played_by_bot,
    running,
    summon,
)

ROUNDS_WITHOUT_GM = 2
MISSES_RUNNING = 2
CLOCK_SLACK = 2 * 3600


def renewed(game: Game, act: Act, party: Party, *, announce: bool = True) -> Game:
    """Give the party a deadline with full notice, unless it has a later one already."""
    deadline = max(
        act.calendar.deadline(game.schedule_of(party), act.now, game.settings.min_notice), party.deadline or 0
    )
    return with_deadline(game, act, replace(party, prompted=party.prompted and not announce), deadline)


def with_deadline(game: Game, act: Act, party: Party, deadline: int) -> Game:
    reminder = act.calendar.reminder(game.schedule_of(party), act.now, deadline)
    return game.with_party(replace(party, deadline=deadline, reminder=reminder))


def open_turn(game: Game, act: Act, party: Party) -> Game:
    game, ticket = game.numbered()
    battle = party.battle and replace(party.battle, handed_over={})
    party = replace(
        party,
        open=True,
        ticket=ticket,
        opened_at=act.now,
        deadline=None,
        answered=(),
        early=(),
        spared=(),
        tried=(),
        untold=False,
        battle=battle,
    )
    return renewed(game, act, party)


def open_round(game: Game, act: Act, party: Party, *, time_passes: bool = True) -> Game:
    fighters = [fighter.id for fighter in party.battle.fight.fighters] if party.battle else []
    everyone = dict.fromkeys([*(seat.id for seat in game.members(party)), *fighters])
    game = conditions.run_down(game.with_party(party), act, everyone if time_passes else ())
    return open_turn(game, act, replace(game.party(party.id), round=party.round + 1))


def open_by_the_gm(game: Game, act: Act, party: Party, *, time_passes: bool = True) -> Game:
    game = open_round(game, act, party, time_passes=time_passes)
    overnight = act.calendar.day(game.schedule, party.opened_at) < act.calendar.day(game.schedule, act.now)
    # The new round names them too, but its deadline is not the one that they may yet miss.
    for seat in game.members(party):
        if seat.owes and seat.owes < (game.party(party.id).deadline or 0):
            act.tell(last_call(game, party, seat.id, seat.owes))
    twice = overnight and game.party(party.id).deadline == party.deadline
    return _asked_again(game, party, party.early + party.answered * twice)


def pass_the_turn(game: Game, act: Act, party: Party) -> Game:
    game = open_turn(game, act, party)
    if game.party(party.id).deadline != party.deadline:
        return game
    today = party.deadline == act.calendar.deadline(game.schedule_of(party), act.now, 0)
    return _asked_again(game, party, party.tried + party.answered * today)


def _asked_again(game: Game, party: Party, posted: tuple[str, ...]) -> Game:
    """People post once a day, so a second post that never comes is no miss."""
    return game.with_party(replace(game.party(party.id), tried=tuple(dict.fromkeys(posted))))


def close_story(game: Game, act: Act, party: Party, causes: Mapping[str, Cause]) -> Game:
    """End a round outside a fight. Those in `causes` did not answer, and go along with the party."""
    for who, cause in causes.items():
        seat = game.seat(who)
        assert seat.player is not None
        if who not in party.answered and (party.gm_seen or party.answered):
            routines.go_along(game, act, seat, party, cause)
        elif open_call(game, who):
            act.tell(told.rolled_for(who=seat.name))
        game = checks.answer_for(game, act, who)
    for seat in game.members(party):
        if seat.away and seat.onstage and seat.id not in party.answered and party.gm_seen:
            routines.go_along(game, act, seat, party, "away")
    unattended = 0 if party.gm_seen else party.rounds_without_gm + 1
    return game.with_party(
        replace(game.party(party.id), open=False, gm_seen=False, rounds_without_gm=unattended)
    )


def after_round(game: Game, act: Act, party_id: str) -> Game:
    """Between rounds: go straight on, or tell the GM that the next one waits for their word."""
    party = game.party(party_id)
    mode, due = game.settings.next_round, (party.deadline or 0) <= act.now
    if _deserted(game, act):
        return game
    # A round that nobody answered waits for its deadline even at_once, or an empty table would spin.
    if (mode != "gm" and due) or (mode == "at_once" and party.answered):
        return open_round(game, act, party)
    act.tell(
        told.round_over(
            party=party.id,
            group=party.name,
            round=party.round,
            mode="gm" if mode == "gm" else "deadline",
            deadline=party.deadline or act.now,
            users=[gm.user for gm in game.gms],
            names=[gm.name for gm in game.gms],
            early=int(party.opened_at == act.now and not party.prompted and bool(party.answered)),
        )
    )
    return game


def seen_gm(game: Game, act: Act, *, posting: bool = False) -> Game:
    for party in game.parties:
        length, left = (party.deadline or 0) - party.opened_at, (party.deadline or 0) - act.now
        # Until now there was nothing to answer, and there is too little time left to answer this.
        first = not party.gm_seen or (posting and not party.answered)
        hurried = first and not party.battle and left <= min(length, game.settings.min_notice) / 4
        party = replace(party, gm_seen=True, rounds_without_gm=0, untold=False)
        game = renewed(game, act, party) if hurried and running(game, party) else game.with_party(party)
    return resumed(game, act) if game.paused == "gm-gone" else game


def seen_player(game: Game, act: Act) -> Game:
    return resumed(game, act) if game.paused == "players-gone" and not _all_gone(game) else game


def paused(game: Game, act: Act, why: Pause) -> Game:
    gms = () if why == "gm" else game.gms
    act.tell(told.paused(why=why, users=[gm.user for gm in gms], names=[gm.name for gm in gms]))
    return replace(game, paused=why, seats=tuple(replace(seat, owes=None) for seat in game.seats))


def resumed(game: Game, act: Act) -> Game:
    """Go on, with a whole new deadline."""
    act.tell(told.resumed())
    coming = game.hiatus if game.hiatus and game.hiatus.since else None
    game = replace(
        game, paused=None, hiatus=coming, seats=tuple(replace(seat, missed_running=0) for seat in game.seats)
    )
    for party in game.parties:
        party = replace(party, deadline=None, rounds_without_gm=0)
        game = renewed(game, act, party) if party.open else open_round(game, act, party)
    return game


def proceed(game: Game, act: Act) -> Game:
    """Do whatever follows by itself from a change. It runs after every command."""
    game = checks.pruned(game)
    if game.stage != "playing" or game.paused:
        return game
    game = _retimed(game, act)
    for seat in game.seats:
        if not seat.present and open_call(game, seat.id):
            game = checks.answer_for(game, act, seat.id)
    for party in game.parties:
        if emptied(game, party):
            game = game.with_party(replace(party, open=True, deadline=None, reminder=None, answered=()))
        elif party.deadline is None:  # someone is back, perhaps by a post that answers the round
            game = open_turn(game, act, party)
            game = game.with_party(replace(game.party(party.id), answered=party.answered))
    for party in game.parties:
        if party.battle:
            game = _follow_plans(game, act, party)
        elif party.open and party.deadline and not awaited(game, party) and not _deserted(game, act):
            game = _all_answered(game, act, party)
    if why := _deserted(game, act):
        return paused(game, act, why)
    for party in game.parties:
        if not party.prompted and awaited(game, party) and not played_by_bot(game, party):
            summon(game, act, "awaiting", party)
            game = game.with_party(replace(party, prompted=True))
    return game


def _retimed(game: Game, act: Act) -> Game:
    """A round that opened in the future did so by a wrong clock, and its deadline is wrong too."""
    for party in game.parties:
        if party.opened_at > act.now + CLOCK_SLACK:
            for seat in game.members(party):
                game = game.with_seat(replace(seat, owes=None, missed_at=None))
            party = replace(party, opened_at=act.now, deadline=None)
            game = renewed(replace(game, watched_until=0), act, party, announce=party.open)
    return game


def _all_answered(game: Game, act: Act, party: Party) -> Game:
    done = party.answered + party.spared
    late = [s.id for s in game.members(party) if s.present and (s.id not in done or open_call(game, s.id))]
    for who in late:
        if party.gm_seen and who not in done:
            game = ladder.owing(game, who, party.deadline)
    return after_round(close_story(game, act, party, dict.fromkeys(late, "lagging")), act, party.id)


def _follow_plans(game: Game, act: Act, party: Party) -> Game:
    battle = party.battle
    assert battle is not None
    if not running(game, party):
        return game
    day = act.calendar.day(game.schedule, act.now)
    for who in battle.fight.to_move():
        left = planned_turns_left(game, battle, who, day)
        if who in battle.plans and who not in battle.handed_over and left > 0 and game.seat(who).present:
            battle = replace(
                battle,
                handed_over={**battle.handed_over, who: "plan"},
                planned={**battle.planned, who: (day, game.settings.planned_turns - left + 1)},
            )
        elif (stated := battle.heard.get(who)) and stated.confirmed and battle.fight.under_way:
            battle = replace(battle, handed_over={who: "wrote", **battle.handed_over})
    return game.with_battle(party, battle)


def _all_gone(game: Game) -> bool:
    return all(
        not seat.present or seat.missed_running >= MISSES_RUNNING or (seat.auto and game.fighting(seat.id))
        for seat in game.seats
    )


def _deserted(game: Game, act: Act) -> Pause | None:
    """A game never plays itself out. But a move that is already owed is made first."""
    if any(party.battle and party.battle.handed_over and running(game, party) for party in game.parties):
        return None
    if act.now >= game.watched_until and _all_gone(game):
        return "players-gone"
    playing = [party for party in game.parties if not emptied(game, party)]
    return "gm-gone" if playing and all(p.rounds_without_gm >= ROUNDS_WITHOUT_GM for p in playing) else None
