"""Sheets changing over time: the GM's corrections, recovery and advancement."""

from collections.abc import Sequence
from dataclasses import replace

from engine import limits, names, told
from engine.dice import Pool
from engine.events import Illegal
from engine.sheet import Ability, Condition, Sheet
from engine.table import battles, conditions, seats
from engine.table.command import Act, action
from engine.table.state import Game


def rewritten(game: Game, act: Act, who: str, sheet: Sheet) -> Game:
    """Change a sheet, and mend the fight that its character is in."""
    game.rules.validate(sheet)
    if party := game.fighting(who):
        return battles.amended(game, act, party, battles.battle_of(party).fight.with_sheet(who, sheet))
    return game.with_sheet(who, sheet)


@action("correct")
def correct(game: Game, act: Act, who: str, sheet: Sheet, shown: str) -> Game:
    """The GM can correct any value, in the open."""
    old = game.sheet(who)
    if sheet.name != old.name:
        seats.check_name_free(game, sheet.name, but=who)
    if any(npc.id == who for npc in game.npcs) or game.keeps_secret(who):
        act.confide((), told.corrected(who=old.name, what=shown))
    else:
        act.tell(told.corrected(who=old.name, what=shown))
    if seat := game.find_seat(who):
        health = seat.sheet.health if sheet.health == old.health else sheet.health
        game = game.with_seat(replace(seat, sheet=replace(seat.sheet, name=sheet.name, health=health)))
    return rewritten(game, act, who, sheet)


@action("set_condition")
def set_condition(game: Game, act: Act, who: str, condition: Condition, on: bool = True) -> Game:
    sheet, seat = game.sheet(who), game.find_seat(who)
    others = tuple(each for each in sheet.conditions if names.fold(each.name) != names.fold(condition.name))
    if on and len(others) >= limits.CONDITIONS:
        raise Illegal("too-many-conditions", limit=limits.CONDITIONS)
    news = told.condition(who=sheet.name, **conditions.facts(condition))
    news = news if on else told.condition_ends(who=sheet.name, condition=condition.name)
    act.tell(news if seat or game.fighting(who) else replace(news, secret_to=()))
    party = game.fighting(who) or (game.party(seat.party) if seat else None)
    if condition.rounds and not (party and party.open):  # the next round's opening is not the end of one
        condition = replace(condition, rounds=condition.rounds + 1)
    return rewritten(game, act, who, replace(sheet, conditions=(*others, condition) if on else others))


@action("describe")
def describe(game: Game, act: Act, who: str, sheet: Sheet, change: str = "") -> Game:
    """A player's own change to their name or description. Where a sheet is only text, that is all of it."""
    old = game.sheet(who)
    if "counters" not in game.rules.has and replace(sheet, name=old.name, description=old.description) != old:
        raise Illegal("not-gm")
    if sheet.name != old.name:
        seats.check_name_free(game, sheet.name, but=who, hidden_too=False)
    act.tell(
        told.noted_on_sheet(who=old.name, change=change)
        if change
        else told.described(
            who=old.name, name=sheet.name, description=sheet.description, renamed=int(sheet.name != old.name)
        )
    )
    seat = game.seat(who)
    return game.with_seat(replace(seat, sheet=replace(seat.sheet, name=sheet.name))).with_sheet(who, sheet)


@action("count")
def count(game: Game, act: Act, who: str, name: str, value: int, most: int | None) -> Game:
    """Set a counter. An enemy's is the GM's secret."""
    sheet = game.sheet(who)
    old = sheet.counter(name)
    new = replace(old, value=value, most=most)
    news = told.counted(who=sheet.name, counter=old.name, old=str(old.value), new=str(new))
    if game.find_seat(who):
        act.tell(news)
    else:
        act.confide((), news)
    return game.with_sheet(
        who, replace(sheet, counters=tuple(new if c is old else c for c in sheet.counters))
    )


@action("rest")
def rest(game: Game, act: Act, who: Sequence[str], dice: int | None) -> Game:
    if any(game.fighting(each) for each in who):
        raise Illegal("not-in-a-fight")
    act.tell(told.rested(who=[game.sheet(each).name for each in who], system=game.system, dice=dice or 0))
    for each in who:
        game = game.with_sheet(each, game.rules.rest(game.sheet(each), dice))
    return game


@action("heal")
def heal(game: Game, act: Act, who: Sequence[str], amount: int | None) -> Game:
    act.tell(told.healed(who=[game.sheet(each).name for each in who], system=game.system, dice=amount or 0))
    for each in who:
        game = rewritten(game, act, each, game.rules.heal(game.sheet(each), amount))
    return game


def _gaining(game: Game, who: Sequence[str], points: int) -> Game:
    for each in who:
        sheet = game.sheet(each)
        game = game.with_sheet(each, replace(sheet, points=sheet.points + points))
    return game


@action("award")
def award(game: Game, act: Act, who: Sequence[str], points: int) -> Game:
    act.tell(told.awarded(who=[game.seat(each).name for each in who], points=points))
    return _gaining(game, who, points)


@action("milestone")
def milestone(game: Game, act: Act, pool: Pool) -> Game:
    roll = pool.roll(act.dice)
    points = max(0, roll.total)
    act.tell(told.milestone(pool=str(pool), points=points))
    return _gaining(game, [seat.id for seat in game.seats], points)


def own_ability(sheet: Sheet, name: str) -> Ability | None:
    """An ability that an item or a spell only lends cannot be improved."""
    known = next((a for a in sheet.abilities if names.fold(a.name) == names.fold(name)), None)
    return known if known and known.source == "own" else None


def priced(game: Game, who: str, wanted: Ability) -> tuple[Sheet, Ability, int]:
    if game.fighting(who):
        raise Illegal("not-in-a-fight")
    sheet = game.sheet(who)
    old = own_ability(sheet, wanted.name)
    new = replace(old, dice=wanted.dice, sides=wanted.sides) if old else wanted
    game.rules.validate(sheet.with_ability(new))
    price = game.rules.price(old, new, game.settings)
    if price > sheet.points:
        raise Illegal("too-dear", price=price, points=sheet.points)
    return sheet, new, price


def _bought(game: Game, act: Act, who: str, wanted: Ability) -> Game:
    sheet, new, price = priced(game, who, wanted)
    dice = replace(new, lost=0, wounded=0, extra=0).notation
    act.tell(
        told.advanced(who=sheet.name, ability=new.name, dice=dice, price=price, left=sheet.points - price)
    )
    return game.with_sheet(who, replace(sheet.with_ability(new), points=sheet.points - price))


@action("advance")
def advance(game: Game, act: Act, who: str, wanted: Ability) -> Game:
    """Improve an ability at once, or ask the GM for a new one."""
    if own_ability(game.sheet(who), wanted.name):
        return _bought(game, act, who, wanted)
    sheet, new, price = priced(game, who, wanted)
    act.tell(told.wished(who=sheet.name, seat=who, ability=new.name, dice=new.notation, price=price))
    return game.with_seat(replace(game.seat(who), wish=new))


@action("rule_on_wish")
def rule_on_wish(game: Game, act: Act, who: str, approve: bool) -> Game:
    seat = game.seat(who)
    if seat.wish is None:
        raise Illegal("no-application")
    game = game.with_seat(replace(seat, wish=None))
    if approve:
        return _bought(game, act, who, seat.wish)
    act.tell(told.wish_refused(who=seat.name, ability=seat.wish.name))
    return game
