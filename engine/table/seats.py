"""Who is at the table: players, their characters, GMs and non-player characters."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from engine import limits, names, told
from engine.events import Illegal, Invalid
from engine.orders import Temper
from engine.sheet import Sheet
from engine.table import absence, house, ladder, rounds
from engine.table.command import Act, action, aside, game_fields
from engine.table.state import Applicant, Game, Npc, Person, Seat
from engine.table.waiting import awaited, player_facts


def check_name_free(game: Game, name: str, *, but: str | None = None, hidden_too: bool = True) -> None:
    """A player's choice of name must not tell them whom the GM has yet to bring in."""
    hidden = set() if hidden_too else {npc.id for npc in game.npcs}
    copies = {who for who in game.sheets() if game.fighting(who) and not game.find_seat(who)}
    for who, sheet in game.sheets().items():
        counts = who != but and who not in hidden and not (hidden_too and who in copies)
        if counts and names.fold(sheet.name) == names.fold(name):
            raise Illegal("name-taken", name=name)


def _making_way(game: Game, act: Act, name: str) -> Game:
    """A non-player character gives up its name to a player's."""
    for npc in game.npcs:
        if names.fold(npc.sheet.name) == names.fold(name):
            taken = {names.fold(sheet.name) for sheet in game.sheets().values()}
            new = next(each for n in count(2) if names.fold(each := f"{npc.sheet.name} {n}") not in taken)
            act.confide((), told.npc_renamed(who=npc.sheet.name, name=new))
            game = game.with_sheet(npc.id, replace(npc.sheet, name=new))
    return game


def equipped(game: Game, sheet: Sheet) -> Sheet:
    """A sheet as it was typed, with its items taken in hand and its perks looked up."""
    game.rules.validate(sheet)
    if sheet.perks and not game.settings.perks:
        raise Illegal("perks-off")
    perks = tuple(house.perk_named(game, perk.name) for perk in sheet.perks)
    ready = replace(sheet, items=(), perks=perks)
    for item in sheet.items:
        ready = game.rules.receive(ready, item)
    return ready


def applicant(game: Game, user: int) -> Applicant:
    found = next((each for each in game.applicants if each.player.user == user), None)
    if found is None:
        raise Illegal("no-application")
    return found


def _applying(game: Game, player: Person, sheet: Sheet, takes: str | None = None) -> Game:
    """A second application replaces the first."""
    game, number = game.numbered()
    new = Applicant(player, sheet, number, takes)
    if seat := game.seat_of(new.player.user):
        raise Illegal("already-seated", who=seat.name)
    others = _without_applicant(game, new.player.user).applicants
    if len(others) >= limits.PLAYERS:
        raise Illegal("too-many-players", limit=limits.PLAYERS)
    return replace(game, applicants=(*others, new))


def _without_applicant(game: Game, user: int) -> Game:
    return replace(game, applicants=tuple(each for each in game.applicants if each.player.user != user))


def _applications(earlier: Game, now: Game) -> Game:
    applicants = {each.player.user: each for each in (*earlier.applicants, *now.applicants)}
    waiting = (
        each for user, each in applicants.items() if not earlier.seat_of(user) and user not in now.departed
    )
    return replace(earlier, applicants=tuple(waiting))


@aside("apply", _applications)
def apply(game: Game, act: Act, player: Person, sheet: Sheet, unplaced: Sequence[str] = ()) -> Game:
    """`unplaced` is what the reader could only keep as description."""
    sheet = equipped(game, sheet)
    if len(sheet.perks) > 1:
        raise Invalid("one-perk")
    game = _applying(game, player, sheet)
    check_name_free(game, sheet.name, hidden_too=False)
    if any(names.fold(other.sheet.name) == names.fold(sheet.name) for other in game.applicants[:-1]):
        raise Illegal("name-taken", name=sheet.name)
    act.tell(told.applied(player=player.name, who=sheet.name, user=player.user))
    if unplaced:
        act.tell(told.kept_as_words(words=unplaced))
    act.events.extend(game.rules.breaches(sheet, game.settings))
    return game


@aside("ask_for")
def ask_for(game: Game, act: Act, player: Person, who: str) -> Game:
    """Ask to play a character that has lost its player."""
    seat = game.seat(who)
    if seat.player:
        raise Illegal("name-taken", name=seat.name)
    act.tell(told.applied(player=player.name, who=seat.name, user=player.user))
    return _applying(game, player, game.sheet(who), takes=who)


@action("approve")
def approve(game: Game, act: Act, user: int) -> Game:
    asked = applicant(game, user)
    if asked.takes:
        if game.seat(asked.takes).player:
            raise Illegal("name-taken", name=asked.sheet.name)
        return _seated(game, act, asked.takes, asked.player)
    if len(game.seats) >= limits.PLAYERS:
        raise Illegal("too-many-players", limit=limits.PLAYERS)
    check_name_free(game, asked.sheet.name, hidden_too=False)
    game, number = _making_way(game, act, asked.sheet.name).numbered()
    seat = Seat(f"c{number}", asked.sheet, None, game.parties[0].id)
    game = _seated(replace(game, seats=(*game.seats, seat)), act, seat.id, asked.player)
    return house.second_perk(game, act, seat.id) if asked.sheet.perks else game


@action("reject")
def reject(game: Game, act: Act, user: int, reason: str) -> Game:
    asked = applicant(game, user)
    reason = f": {reason}" if reason else "."
    act.tell(told.rejected(who=asked.sheet.name, reason=reason, users=[user], names=[asked.player.name]))
    return _without_applicant(game, user)


@action("vacate")
def vacate(game: Game, act: Act, who: str, how: str) -> Game:
    """The player goes, by a kick or to be replaced. The character stays."""
    seat = game.seat(who)
    if seat.player is None and how != "replace":
        raise Illegal("no-player", who=seat.name)
    act.tell(told.vacated(how=how, seat=who, **player_facts(seat)))
    return with_player(game, who, None)


def _given_up(earlier: Game, now: Game) -> Game:
    for seat in earlier.seats:
        current = now.find_seat(seat.id)
        if seat.player and current and current.given_up_by == seat.player.user:
            earlier = _left(earlier, seat.id)
    return earlier


def _left(game: Game, who: str) -> Game:
    user = player_facts(game.seat(who))["user"]
    game = with_player(game, who, None)
    return game.with_seat(replace(game.seat(who), given_up_by=user))


@aside("give_up", _given_up)
def give_up(game: Game, act: Act, who: str) -> Game:
    """Leaving is the player's own choice, and so is not the GM's to undo."""
    act.tell(told.vacated(how="leave", seat=who, **player_facts(game.seat(who))))
    return _left(game, who)


@action("replace_player")
def replace_player(game: Game, act: Act, who: str, player: Person) -> Game:
    if seat := game.seat_of(player.user):
        raise Illegal("already-seated", who=seat.name)
    return _seated(game, act, who, player)


def with_player(game: Game, who: str, player: Person | None) -> Game:
    """Nothing of the last player's record, orders or plan passes to the next."""
    seat = game.seat(who)
    game = game.with_seat(Seat(who, seat.sheet, player, seat.party))
    if (party := game.fighting(who)) and party.battle:
        plans = {fighter: plan for fighter, plan in party.battle.plans.items() if fighter != who}
        game = game.with_battle(party, replace(party.battle.hearing(who, None), plans=plans))
    return game.with_sheet(who, replace(game.sheet(who), wasting=0))


def _seated(game: Game, act: Act, who: str, player: Person) -> Game:
    game = with_player(_without_applicant(game, player.user), who, player)
    act.tell(told.approved(**player_facts(game.seat(who))))
    if (party := game.fighting(who)) and who in awaited(game, party):  # a newcomer too gets full notice
        game = rounds.renewed(game, act, party)
    return rounds.seen_player(absence.spared(game, who), act)


@action("set_step")
def set_step(game: Game, act: Act, who: str, step: int, shown: str) -> Game:
    act.tell(told.corrected(who=game.seat(who).name, what=shown))
    return ladder.on_step(game, act, replace(game.seat(who), missed_running=min(step, 1)), step)


@aside("add_gm", game_fields("gms"))
def add_gm(game: Game, act: Act, person: Person) -> Game:
    if game.is_gm(person.user):
        raise Illegal("already-gm", who=person.name)
    if len(game.gms) >= limits.GMS:
        raise Illegal("too-many-gms", limit=limits.GMS)
    act.tell(told.gm_added(who=person.name))
    return replace(game, gms=(*(gm for gm in game.gms if game.is_gm(gm.user)), person))


@aside("remove_gm")
def remove_gm(game: Game, act: Act, person: Person) -> Game:
    if not game.is_gm(person.user):
        raise Illegal("not-a-gm", who=person.name)
    if person.user == game.gms[0].user:
        raise Illegal("owner-stays")
    act.tell(told.gm_removed(who=person.name))
    return replace(game, gms=tuple(gm for gm in game.gms if gm.user != person.user))


@aside("transfer")
def transfer(game: Game, act: Act, person: Person) -> Game:
    """Hand the game over. The old owner is a GM no longer; co-GMs stay."""
    if person.user == game.gms[0].user:
        raise Illegal("already-gm", who=person.name)
    act.tell(told.gm_transferred(who=person.name))
    return replace(game, gms=(person, *(gm for gm in game.gms[1:] if gm.user != person.user)))


@action("keep_npc")
def keep_npc(game: Game, act: Act, sheet: Sheet, unseen: Sequence[str] = ()) -> Game:
    """Add a non-player character, or rewrite the one of that name, unless this GM may not see it."""
    sheet = equipped(game, sheet)
    seen = tuple(npc for npc in game.npcs if npc.id not in unseen)
    known = next((npc for npc in seen if names.fold(npc.sheet.name) == names.fold(sheet.name)), None)
    act.confide((), told.npc_kept(who=sheet.name))
    if known:
        return game.with_sheet(known.id, sheet)
    check_name_free(replace(game, npcs=seen), sheet.name)
    if len(game.npcs) >= limits.NPCS:
        raise Illegal("too-many-npcs", limit=limits.NPCS)
    game, number = game.numbered()
    return replace(game, npcs=(*game.npcs, Npc(f"n{number}", sheet, temper=Temper("plain"))))


@action("forget_npc")
def forget_npc(game: Game, act: Act, who: str) -> Game:
    act.confide((), told.npc_forgotten(who=game.sheet(who).name))
    return replace(game, npcs=tuple(npc for npc in game.npcs if npc.id != who))
