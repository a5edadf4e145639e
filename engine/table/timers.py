"""What the clock does to a game: deadlines, reminders, debts, and the ends of absences."""

from bisect import bisect_right
from dataclasses import replace

from engine import told
from engine.schedule import Calendar
from engine.table import absence, checks, ladder, pace, rounds, talk
from engine.table.command import Act, Command, action, aside, sequel
from engine.table.state import Cause, Game, Party
from engine.table.waiting import awaited, called, open_call, played_by_bot, running, summon


def timers(game: Game, calendar: Calendar) -> list[tuple[int, Command]]:
    """Every command that will come due if nobody does anything, earliest first."""
    if game.stage == "ended":
        return []
    found = []
    for seat in game.seats:
        if seat.away and seat.away.until:
            found.append((seat.away.until, absence.come_back(seat.id)))
        if seat.leave and seat.leave.since:
            found.append((seat.leave.since, absence.set_off(seat.id)))
        if seat.muted_until:
            found.append((seat.muted_until, talk.mute_ends(seat.id)))
        if seat.owes:
            found.append((seat.owes, collect(seat.id)))
    if game.hiatus and game.hiatus.since:
        found.append((game.hiatus.since, pace.hiatus_begins()))
    elif game.hiatus and game.hiatus.until:
        found.append((game.hiatus.until, pace.hiatus_ends()))
    for party in game.parties if game.stage == "playing" and not game.paused else ():
        found += _party_timers(game, party, calendar)
    return sorted(found, key=lambda timer: timer[0])


def next_attention(game: Game, calendar: Calendar, now: int) -> int | None:
    if any(played_by_bot(game, party) for party in game.parties):
        return now
    return next((at for at, _ in timers(game, calendar)), None)


def _party_timers(game: Game, party: Party, calendar: Calendar) -> list[tuple[int, Command]]:
    if party.deadline is None or (party.battle and party.battle.halted) or played_by_bot(game, party):
        return []
    found = (
        [(party.reminder, remind(party.id))] if party.reminder and (party.open or called(game, party)) else []
    )
    if not party.open:
        return found if game.settings.next_round == "gm" else [*found, (party.deadline, open_next(party.id))]
    found.append((party.deadline, deadline(party.id)))
    for who in awaited(game, party):
        if party.battle and who in party.battle.plans and who in party.battle.planned:
            # Today's planned turns are used up, and the plan goes on when the next day starts.
            instants = range(party.opened_at, party.deadline)
            today = party.battle.planned[who][0]
            tomorrow = bisect_right(instants, today, key=lambda at: calendar.day(game.schedule, at))
            if 0 < tomorrow < len(instants) and game.settings.planned_turns:
                found.append((instants[tomorrow], wake()))
    return found


@action("deadline")
def deadline(game: Game, act: Act, party_id: str) -> Game:
    party = game.party(party_id)
    assert party.deadline is not None
    excused = (*party.answered, *party.spared, *party.tried)
    causes: dict[str, Cause] = {who: "late" if who in excused else "missed" for who in awaited(game, party)}
    if party.battle:
        for seat in game.members(party):
            game = checks.answer_for(game, act, seat.id)
        for who, cause in causes.items():
            # A plan that has only run out of turns for the day still says what its player wants.
            meant: Cause | None = (
                "wrote" if who in party.battle.stated else "plan" if who in party.battle.plans else None
            )
            game = pace.hand_over(game, party, [who], meant or cause)
            game = _words_after_the_deadline(game, party.id, who, meant or cause)
        return game
    for seat in game.members(party):
        unanswered = seat.id not in party.answered + party.spared
        if seat.present and (unanswered or open_call(game, seat.id)):
            causes[seat.id] = "late" if seat.id in excused else "missed"
    if not party.gm_seen or _has_nothing_to_answer(game, party):  # so nobody is said to have missed it
        causes = dict.fromkeys(causes, "late")
    game = rounds.close_story(game, act, party, causes)
    for who, cause in causes.items():
        if cause == "missed":
            game = ladder.missed(game, act, who, party.deadline)
    return rounds.after_round(game, act, party.id)


def _words_after_the_deadline(game: Game, party_id: str, who: str, cause: Cause) -> Game:
    party = game.party(party_id)
    battle = party.battle
    assert battle is not None
    if cause == "missed":  # a ceasefire is at least a day old by now
        battle = battle.holding_fire(who, False)
    elif cause == "wrote" and who in battle.heard and not battle.fight.under_way:
        # This deadline only brings them into the fight, and their move must not wait for another.
        battle = battle.hearing(who, replace(battle.heard[who], confirmed=True))
    return game.with_battle(party, battle)


@action("open_next")
def open_next(game: Game, act: Act, party_id: str) -> Game:
    """The GM has not opened the round, so answers to what they said meanwhile count for it."""
    party = game.party(party_id)
    game = rounds.open_round(game, act, party)
    return game.with_party(replace(game.party(party_id), answered=party.early))


@sequel("collect")
def collect(game: Game, act: Act, who: str) -> Game:
    """A player whom nobody waited for has not posted by the deadline after all."""
    seat = game.seat(who)
    assert seat.owes is not None
    return ladder.missed(game.with_seat(replace(seat, owes=None)), act, who, seat.owes)


@aside("remind")
def remind(game: Game, act: Act, party_id: str) -> Game:
    party = game.party(party_id)
    stated = {*party.battle.stated, *party.battle.plans} if party.battle else set()
    if set(called(game, party)) - stated and act.now < (party.deadline or 0):
        if _has_nothing_to_answer(game, party):
            users, names = [gm.user for gm in game.gms], [gm.name for gm in game.gms]
            act.tell(told.gm_reminder(group=party.name, users=users, names=names))
        else:
            summon(game, act, "reminder", party)
    return game.with_party(replace(party, reminder=None))


def _has_nothing_to_answer(game: Game, party: Party) -> bool:
    asked = any(open_call(game, who) for who in called(game, party))
    told_something = party.gm_seen and not party.untold
    return party.open and not (party.battle or told_something or party.answered or asked)


@sequel("wake")
def wake(game: Game, act: Act) -> Game:
    """Nothing of its own: like any command, it lets the game proceed."""
    return game


@sequel("after_outage")
def after_outage(game: Game, act: Act) -> Game:
    """The bot was down across a deadline: nobody has missed anything, and the awaited get notice anew."""
    game = replace(game, seats=tuple(replace(seat, owes=None) for seat in game.seats))
    for party in game.parties:
        if running(game, party) and (party.deadline or 0) <= act.now:
            act.tell(told.outage())
            game = rounds.renewed(game, act, replace(party, opened_at=act.now))
    return game
