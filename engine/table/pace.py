"""The GM's commands for the pace of a game."""

from dataclasses import replace

from engine import told
from engine.events import Illegal
from engine.schedule import Schedule
from engine.table import checks, rounds, routines
from engine.table.command import Act, action, aside, game_fields, sequel
from engine.table.state import Away, Cause, Game, Party
from engine.table.waiting import awaited, emptied, running, summon


def check_playing(game: Game) -> None:
    if game.stage != "playing":
        raise Illegal("not-begun")
    if game.paused:
        raise Illegal("paused")


def chosen_parties(game: Game, party: str | None) -> list[Party]:
    return [game.party(party)] if party else list(game.parties)


def hand_over(game: Game, party: Party, fighters: list[str], cause: Cause) -> Game:
    battle = game.party(party.id).battle
    assert battle is not None
    return game.with_battle(
        party, replace(battle, handed_over={**battle.handed_over, **dict.fromkeys(fighters, cause)})
    )


@aside("create")
def create(game: Game, act: Act) -> Game:
    act.tell(told.created(title=game.title, system=game.system, gm=game.gms[0].name))
    return game


@action("set_schedule")
def set_schedule(game: Game, act: Act, schedule: Schedule, of_fights: bool = False) -> Game:
    if of_fights:
        game = replace(game, fight_schedule=None if schedule == game.schedule else schedule)
    else:
        fights = game.fight_schedule and replace(game.fight_schedule, zone=schedule.zone)
        game = replace(game, schedule=schedule, fight_schedule=fights)
    act.tell(told.schedule_set())
    for party in game.parties if game.stage == "playing" else ():
        game = rounds.renewed(game, act, replace(party, deadline=None), announce=party.open)
        for seat in game.members(party):
            game = game.with_seat(replace(seat, owes=seat.owes and game.party(party.id).deadline))
    return game


@action("begin")
def begin(game: Game, act: Act) -> Game:
    if game.stage != "setup":
        raise Illegal("already-begun")
    if not any(seat.player for seat in game.seats):
        waiting = [each.sheet.name for each in game.applicants]
        raise Illegal("approve-first", names=waiting) if waiting else Illegal("no-players")
    act.tell(told.begun(title=game.title))
    if game.applicants:
        act.tell(told.still_applying(who=[each.sheet.name for each in game.applicants]))
    game = rounds.seen_gm(replace(game, stage="playing", paused=None), act)
    for party in game.parties:
        game = rounds.open_round(game, act, party)
    return game


@action("next_round")
def next_round(game: Game, act: Act, party: str | None = None) -> Game:
    """Close the round and open the next. Closing it early costs nobody a miss."""
    if game.paused == "gm-gone":
        return rounds.seen_gm(game, act)
    check_playing(game)
    chosen = [each for each in chosen_parties(game, party) if not emptied(game, each)]
    if not chosen:
        raise Illegal("nobody-awaited")
    # In a split party, a group that is in the middle of a fight is hurried only when it is named.
    for each in [each for each in chosen if not (each.battle and running(game, each))] or chosen:
        if each.battle and each.battle.halted:
            game = _unhalted(game, act, each)
        elif each.battle and each.open:
            game = hand_over(game, each, awaited(game, each), "gm")
        else:
            if each.open:
                game = rounds.close_story(game, act, each, dict.fromkeys(awaited(game, each), "gm"))
            game = rounds.open_by_the_gm(game, act, game.party(each.id))
    game = rounds.seen_gm(game, act)
    for each in chosen:
        if not (each.battle or each.open or each.gm_seen):
            game = game.with_party(replace(game.party(each.id), untold=True))
    return game


@action("call_anew")
def call_anew(game: Game, act: Act, party: str) -> Game:
    """A round that opened by itself starts in earnest."""
    check_playing(game)
    return rounds.renewed(game, act, game.party(party))


@action("automove")
def automove(game: Game, act: Act, who: str | None = None) -> Game:
    """Move for the awaited now, without a penalty."""
    check_playing(game)
    waiting = [
        (party, [each for each in awaited(game, party) if who in (None, each)]) for party in game.parties
    ]
    if not any(fighters for _, fighters in waiting):
        raise Illegal("nobody-awaited")
    for party, fighters in waiting:
        if party.battle:
            game = hand_over(game, party, fighters, "gm")
            continue
        for each in fighters:
            if each not in party.answered:
                routines.go_along(game, act, game.seat(each), party, "gm")
            game = checks.answer_for(game, act, each)
        game = game.with_party(replace(game.party(party.id), spared=(*party.spared, *fighters)))
    return game


@action("extend")
def extend(game: Game, act: Act, seconds: int, party: str | None = None) -> Game:
    check_playing(game)
    timed = [each for each in chosen_parties(game, party) if each.deadline]
    if not timed:
        raise Illegal("nobody-awaited")
    for each in timed:
        deadline = max(each.deadline or 0, act.now) + seconds
        game = rounds.with_deadline(game, act, each, deadline)
        for seat in game.members(each):
            game = game.with_seat(replace(seat, owes=seat.owes and seat.owes + seconds))
        act.tell(told.extended(group=each.name, deadline=deadline))
    return game


@aside("nudge")
def nudge(game: Game, act: Act) -> Game:
    check_playing(game)
    waiting = [party for party in game.parties if awaited(game, party)]
    if not waiting:
        raise Illegal("nobody-awaited")
    for party in waiting:
        summon(game, act, "reminder", party)
    return game


def dates_of(away: Away) -> told.Dates:
    return {"since": away.since or 0, "until": away.until or 0, "dated": int(bool(away.until))}


@action("pause")
def pause(game: Game, act: Act, dates: Away | None = None) -> Game:
    if game.stage != "playing":
        raise Illegal("not-begun")
    if dates is None or not (dates.since or dates.until or dates.reason):
        if game.paused == "gm":
            raise Illegal("paused")
        return rounds.paused(game, act, "gm")
    ahead = bool(dates.since and dates.since > act.now)
    reason = f" ({dates.reason})" if dates.reason else ""
    act.tell(told.hiatus(ahead=int(ahead), reason=reason, **dates_of(dates)))
    if ahead:
        return replace(game, hiatus=dates)
    seats = tuple(replace(seat, owes=None) for seat in game.seats)
    return replace(game, paused="gm", hiatus=replace(dates, since=None), seats=seats)


@sequel("hiatus_begins")
def hiatus_begins(game: Game, act: Act) -> Game:
    assert game.hiatus is not None
    return pause(game.hiatus).run(game, act)


@sequel("hiatus_ends")
def hiatus_ends(game: Game, act: Act) -> Game:
    game = replace(game, hiatus=None)
    return rounds.resumed(game, act) if game.paused == "gm" else game


@action("resume")
def resume(game: Game, act: Act) -> Game:
    halted = [party for party in game.parties if party.battle and party.battle.halted]
    if not game.paused and not halted and game.hiatus:
        act.tell(told.hiatus_called_off())
        return replace(game, hiatus=None)
    if not game.paused and not halted:
        raise Illegal("not-paused")
    for party in halted:
        game = _unhalted(game, act, party)
    if game.paused:
        game = rounds.resumed(game, act)
    game = rounds.seen_gm(game, act)
    return replace(game, watched_until=min(party.deadline or 0 for party in game.parties))


@aside("lose_place")
def lose_place(game: Game, act: Act) -> Game:
    """The bot was removed from the chat, or the game's topic is gone."""
    return rounds.paused(game, act, "unreachable") if game.stage == "playing" and not game.paused else game


@aside("set_hearing", game_fields("deaf"))
def set_hearing(game: Game, act: Act, deaf: bool) -> Game:
    if deaf != game.deaf:
        act.tell(told.hearing(deaf=int(deaf)))
    return replace(game, deaf=deaf)


@aside("set_language", game_fields("language"))
def set_language(game: Game, act: Act, language: str) -> Game:
    act.tell(told.language_set())
    return replace(game, language=language)


@action("set_title")
def set_title(game: Game, act: Act, title: str) -> Game:
    act.tell(told.title_set(title=title))
    return replace(game, title=title)


@action("end_game")
def end_game(game: Game, act: Act) -> Game:
    act.tell(told.ended(title=game.title))
    return replace(game, stage="ended")


def _unhalted(game: Game, act: Act, party: Party) -> Game:
    assert party.battle is not None
    act.tell(told.fight_goes_on())
    battle = replace(party.battle, halted=False, streak=0, fight=replace(party.battle.fight, quiet=0))
    return (rounds.open_turn if party.open else rounds.open_round)(game, act, replace(party, battle=battle))
