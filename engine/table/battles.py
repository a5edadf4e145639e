"""Starting a fight, changing it as the GM says, and what the table does when it has moved on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, product
from string import ascii_uppercase

from engine import limits, names, told
from engine.events import Illegal
from engine.fight import Entrant, SomeFight, Stance, Terms
from engine.orders import Temper
from engine.settings import SIDE_TURNS
from engine.sheet import Sheet, piled
from engine.table import conditions, pace, rounds
from engine.table.command import Act, action
from engine.table.state import Battle, Game, Party

CYRILLIC = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ"
AUTOMATIC_MOVES = 100  # in a row, before the GM is asked to rule


@dataclass(frozen=True, slots=True)
class Role:
    """A character, as the GM casts it in a fight."""

    who: str
    side: str
    zone: int = 0
    advantage: bool = False


def battle_of(party: Party) -> Battle:
    if party.battle is None:
        raise Illegal("no-fight")
    return party.battle


def with_ticks(terms: Terms, sheets: Sequence[Sheet], unfit: Sequence[str]) -> Terms:
    """Unless the GM has named what fits, it is all but the `unfit`.

    Whoever is left with none gets free dice.
    """
    if terms.fitting or not unfit:
        return terms
    fits = [[a.name for a in sheet.abilities if names.fold(a.name) not in unfit] for sheet in sheets]
    if not any(fits) or all(
        len(own) == len(sheet.abilities) for own, sheet in zip(fits, sheets, strict=True)
    ):
        return terms
    return replace(
        terms, fitting=tuple(dict.fromkeys(chain(*fits))), free_dice=terms.free_dice or not all(fits)
    )


def _ticked_for(game: Game, fight: SomeFight, newcomer: Sheet) -> SomeFight:
    """A newcomer with no ticked cliché gets those that the GM has never unticked."""
    fitting, unfit = fight.terms.fitting, game.unfit.get(fight.terms.kind, ())
    own = [ability.name for ability in newcomer.abilities]
    if not fitting or fight.terms.free_dice or set(map(names.fold, own)) & set(map(names.fold, fitting)):
        return fight
    unruled = [name for name in own if names.fold(name) not in unfit]
    return replace(fight, terms=replace(fight.terms, fitting=(*fitting, *unruled)))


def _remembering(game: Game, fight: SomeFight) -> Game:
    """What did not fit is left out of the next fight of this kind too."""
    present = {
        names.fold(a.name)
        for fighter in fight.fighters
        for a in fighter.sheet.abilities
        if a.source != "spell"
    }
    fitting = set(map(names.fold, fight.terms.fitting)) or present
    unfit = tuple(sorted((set(game.unfit.get(fight.terms.kind, ())) | present) - fitting))[: limits.NPCS]
    others = [(kind, each) for kind, each in game.unfit.items() if kind != fight.terms.kind][-limits.PERKS :]
    return replace(game, unfit=dict([*others, (fight.terms.kind, unfit)] if unfit else others))


def proposed(game: Game, roles: Sequence[Role], terms: Terms) -> tuple[Game, Party, Battle]:
    """The fight that these roles would make, and the party that would have it."""
    seats = [seat for role in roles if (seat := game.find_seat(role.who))]
    if len({role.side for role in roles}) < 2:
        raise Illegal("two-sides")
    if len({seat.party for seat in seats}) > 1:
        raise Illegal("different-parties")
    party = game.party(seats[0].party) if seats else game.parties[0]
    if party.battle:
        raise Illegal("already-fighting")
    game, number = game.numbered()
    terms = with_ticks(terms, [game.sheet(role.who) for role in roles], game.unfit.get(terms.kind, ()))
    fight = game.rules.under(game.rules.new_fight(terms), game.settings)
    battle = Battle(f"b{number}", fight)
    for role in roles:
        game, battle = _cast(game, battle, role, roles)
    return game, party, battle


@action("start_fight")
def start_fight(game: Game, act: Act, roles: Sequence[Role], terms: Terms) -> Game:
    if game.paused == "gm-gone":
        game = rounds.seen_gm(game, act)
    pace.check_playing(game)
    game, party, battle = proposed(game, roles, terms)
    sides = dict.fromkeys(role.side for role in roles)
    lineup = [", ".join(f.name for f in battle.fight.fighters if f.side == side) for side in sides]
    fight, opening = battle.fight.begun(act.dice)
    battle = replace(battle, fight=fight)
    act.tell(told.fight_started(battle=battle.id, sides=list(sides), lineup=lineup))
    act.events.extend(opening)
    game = _remembering(game, fight).having_met(
        game.sheet(role.who).name for role in roles if not game.find_seat(role.who)
    )
    if left_out := [
        seat.name for seat in game.members(party) if seat.present and not battle.fight.has(seat.id)
    ]:
        act.tell(told.left_out(who=left_out))
    if game.settings.side_turns is None and "side_turns" in game.rules.SETTINGS:
        act.tell(told.side_turns_offered(turns=SIDE_TURNS))
        game = replace(game, settings=replace(game.settings, side_turns=0))
    # A round that the fight cuts short does not use up a condition.
    game = rounds.open_by_the_gm(game, act, replace(party, battle=battle), time_passes=not party.open)
    return rounds.seen_gm(game, act)


@action("add_fighters")
def add_fighters(game: Game, act: Act, party_id: str, roles: Sequence[Role]) -> Game:
    party = game.party(party_id)
    battle = battle_of(party)
    for role in roles:
        if (
            game.find_seat(role.who)
            and battle.fight.has(role.who)
            and not battle.fight.fighter(role.who).standing
        ):
            # One who has fallen or fled comes back, with the sheet as the GM has since mended it.
            game = _sheet_back(game, battle.fight, role.who)
            battle = replace(battle, fight=battle.fight.without(role.who))
        elif game.fighting(role.who):
            raise Illegal("cast-twice", who=game.sheet(role.who).name)
        battle = replace(battle, fight=_ticked_for(game, battle.fight, game.sheet(role.who)))
        game, battle = _cast(game, battle, role, roles)
        if seat := game.find_seat(role.who):
            game = game.with_seat(replace(seat, party=party.id))
        else:
            game = game.having_met([game.sheet(role.who).name])
        act.tell(told.fighter_added(who=battle.fight.fighters[-1].name))
    party = replace(party, battle=battle)
    game = rounds.renewed(game, act, party, announce=party.open)
    deadline = game.party(party_id).deadline
    if party.open and deadline and deadline != party.deadline and any(game.find_seat(r.who) for r in roles):
        act.tell(told.extended(group=party.name, deadline=deadline, newcomer=1))
    return amended(game, act, game.party(party_id), battle.fight)


@action("remove_fighter")
def remove_fighter(game: Game, act: Act, who: str) -> Game:
    party = game.fighting(who)
    if party is None:
        raise Illegal("not-fighting", who=game.sheet(who).name)
    fight = battle_of(party).fight
    act.tell(told.fighter_removed(who=fight.fighter(who).name))
    return amended(_sheet_back(game, fight, who), act, party, fight.without(who))


@action("set_terms")
def set_terms(game: Game, act: Act, party_id: str, terms: Terms) -> Game:
    party = game.party(party_id)
    act.tell(told.terms_set(party=party_id))
    fight = replace(battle_of(party).fight, terms=terms)
    return amended(_remembering(game, fight), act, party, fight)


@action("correct_fighter")
def correct_fighter(game: Game, act: Act, who: str, what: str, values: tuple[int, ...], shown: str) -> Game:
    """Set something that exists only in a fight, such as advantage, a zone or a hand."""
    party = game.fighting(who)
    if party is None:
        raise Illegal("not-fighting", who=game.sheet(who).name)
    act.tell(told.corrected(who=game.sheet(who).name, what=shown))
    return amended(game, act, party, battle_of(party).fight.corrected(who, what, values))


@action("direct_npc")
def direct_npc(game: Game, act: Act, who: str, stance: Stance | None, taken_over: bool | None) -> Game:
    """Set a non-player character's stance, or whether the GM moves it. None leaves either as it is."""
    if game.find_seat(who):
        raise Illegal("not-an-npc", who=game.sheet(who).name)
    if (party := game.fighting(who)) and party.battle:
        stance = stance or party.battle.stances[who]
        taken_over = who in party.battle.taken_over if taken_over is None else taken_over
        others = tuple(other for other in party.battle.taken_over if other != who)
        stances = {**party.battle.stances, who: stance}
        battle = replace(party.battle, stances=stances, taken_over=(*others, who) if taken_over else others)
        game = game.with_battle(party, battle)
    else:
        npc = next(npc for npc in game.npcs if npc.id == who)
        stance, taken_over = stance or npc.stance, npc.taken_over if taken_over is None else taken_over
        npc = replace(npc, stance=stance, taken_over=taken_over)
        game = replace(game, npcs=tuple(npc if other.id == who else other for other in game.npcs))
    act.confide((), told.npc_directed(who=game.sheet(who).name, stance=stance, gm=int(taken_over)))
    return game


def temper_of(game: Game, who: str) -> Temper:
    if game.find_seat(who):
        raise Illegal("not-an-npc", who=game.sheet(who).name)
    if (party := game.fighting(who)) and party.battle:
        return party.battle.tempers.get(who, Temper())
    return next(npc.temper for npc in game.npcs if npc.id == who)


@action("set_temper")
def set_temper(game: Game, act: Act, who: str, temper: Temper) -> Game:
    act.confide(
        (), told.npc_tempered(who=game.sheet(who).name, wits=temper.wits, fearless=int(temper.fearless))
    )
    if (party := game.fighting(who)) and party.battle:
        return game.with_battle(party, replace(party.battle, tempers={**party.battle.tempers, who: temper}))
    name = game.sheet(who).name
    for party in game.parties:
        if battle := party.battle:  # its copies in a fight bear its name, with a letter or without
            copies = (f.id for f in battle.fight.fighters if name in (f.name, f.name.rpartition(" ")[0]))
            changed = {copy: temper for copy in copies if not game.find_seat(copy)}
            game = game.with_battle(party, replace(battle, tempers={**battle.tempers, **changed}))
    return replace(
        game, npcs=tuple(replace(npc, temper=temper) if npc.id == who else npc for npc in game.npcs)
    )


@action("end_fight")
def end_fight(game: Game, act: Act, party_id: str) -> Game:
    party = game.party(party_id)
    act.tell(told.fight_over(battle=battle_of(party).id, result="stopped", winners=[]))
    return rounds.seen_gm(_finished(game, act, party_id), act)


def amended(game: Game, act: Act, party: Party, fight: SomeFight) -> Game:
    """Put in a fight that the GM has changed. Anyone whose order it cancels gets notice anew."""
    fight, events = fight.mended(act.dice)
    act.events.extend(events)
    if any(event.kind == "order-cancelled" for event in events):
        game = rounds.renewed(game, act, game.party(party.id), announce=party.open)
    return moved_on(game, act, party.id, fight)


def moved_on(game: Game, act: Act, party_id: str, fight: SomeFight) -> Game:
    """Put in the fight as it now is, and end the turn, the round or the fight if it has come to that."""
    before = battle_of(game.party(party_id))
    battle = replace(before, fight=fight)
    game = game.with_battle(game.party(party_id), battle)
    if outcome := fight.outcome():
        winners = [fighter.name for fighter in fight.standing()]
        act.tell(
            told.fight_over(battle=battle.id, result="won" if outcome.winner else "draw", winners=winners)
        )
        return _finished(game, act, party_id)
    new_mover = not fight.simultaneous and not set(fight.to_move()) <= set(before.fight.to_move())
    if (fight.turn, fight.under_way) == (before.fight.turn, before.fight.under_way) and not new_mover:
        return game
    if not fight.simultaneous and before.fight.under_way:
        game = conditions.run_down(game, act, before.fight.sharing_the_turn())
        battle = battle_of(game.party(party_id))
    halted = fight.stalled() or battle.streak >= AUTOMATIC_MOVES
    party = replace(game.party(party_id), battle=replace(battle, handed_over={}, halted=halted))
    if halted:
        why = "stalled" if fight.stalled() else "automatic"
        act.tell(
            told.fight_halted(why=why, users=[gm.user for gm in game.gms], names=[gm.name for gm in game.gms])
        )
        return game.with_party(replace(party, open=not fight.simultaneous))
    if not fight.simultaneous:
        return rounds.pass_the_turn(game, act, party)
    if battle.played_out:
        return rounds.open_round(game, act, party)
    game, ticket = game.numbered()
    return rounds.after_round(game.with_party(replace(party, open=False, ticket=ticket)), act, party_id)


def _copy_name(game: Game, fight: SomeFight, name: str, *, lettered: bool) -> str:
    """Copies are told apart by letters, since a number would be taken for one of their dice."""
    fights = [fight, *(party.battle.fight for party in game.parties if party.battle)]
    taken = {names.fold(fighter.name) for each in fights for fighter in each.fighters}
    taken |= {names.fold(seat.name) for seat in game.seats}
    letters = CYRILLIC if set(name.upper()) & set(CYRILLIC) else ascii_uppercase
    marks = ("".join(mark) for length in count(1) for mark in product(letters, repeat=length))
    lettered = lettered or names.fold(f"{name} {letters[0]}") in taken
    candidates = chain([] if lettered else [name], (f"{name} {mark}" for mark in marks))
    return next(candidate for candidate in candidates if names.fold(candidate) not in taken)


def _cast(game: Game, battle: Battle, role: Role, roles: Sequence[Role]) -> tuple[Game, Battle]:
    fight, who, sheet = battle.fight, role.who, game.sheet(role.who)
    if len(fight.fighters) >= limits.FIGHTERS:
        raise Illegal("too-many-fighters", limit=limits.FIGHTERS)
    if not sheet.abilities and game.rules.MOVES:
        raise Illegal("no-dice", who=sheet.name)
    if npc := next((npc for npc in game.npcs if npc.id == who), None):
        game, number = game.numbered()
        who = f"f{number}"
        several = sum(other.who == role.who for other in roles) > 1
        sheet = replace(sheet, name=_copy_name(game, fight, sheet.name, lettered=several))
        by_the_gm = npc.taken_over or "routines" in game.rules.has
        taken_over = (*battle.taken_over, who) if by_the_gm else battle.taken_over
        stances, tempers = {**battle.stances, who: npc.stance}, {**battle.tempers, who: npc.temper}
        battle = replace(battle, stances=stances, tempers=tempers, taken_over=taken_over)
    elif fight.has(who):
        raise Illegal("cast-twice", who=sheet.name)
    entrant = Entrant(
        who, role.side, game.rules.entering(sheet, game.settings), role.zone, role.advantage, npc is not None
    )
    return game, replace(battle, fight=fight.adding(entrant))


def _sheet_back(game: Game, fight: SomeFight, who: str) -> Game:
    seat = game.find_seat(who)
    if seat is None:
        return game
    # The fight's copy has the setting's Health filled in, and the seat must go on following the setting.
    sheet = replace(game.rules.leaving(fight.fighter(who).sheet), health=seat.sheet.health)
    return game.with_seat(replace(seat, sheet=sheet))


def _finished(game: Game, act: Act, party_id: str) -> Game:
    party = game.party(party_id)
    fight = battle_of(party).fight
    for fighter in fight.fighters:
        game = _sheet_back(game, fight, fighter.id)
    fallen = [f for f in fight.fighters if f.status == "out" and not game.find_seat(f.id)]
    ground = game.ground
    for item in (*fight.loot(), *(item for fighter in fallen for item in fighter.sheet.items)):
        if len(ground) < limits.ITEMS:
            ground = piled(ground, item, overflowing=True)
    if ground != game.ground:
        act.tell(told.loot(items=[item.label for item in ground]))
    game, ticket = replace(game, ground=ground).numbered()
    game = game.with_party(replace(party, battle=None, open=False, gm_seen=False, ticket=ticket))
    for seat in game.members(party):  # the fight's last deadline is no longer shown anywhere
        game = game.with_seat(replace(seat, owes=None))
    game = conditions.after_the_fight(game, act, (seat.id for seat in game.members(party)))
    return game if game.paused else rounds.after_round(game, act, party_id)
