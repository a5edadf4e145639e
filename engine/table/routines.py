"""The automatic move that a player has written beforehand."""

from engine import told
from engine.names import fold
from engine.orders import Routine
from engine.sheet import Ability, Sheet
from engine.table.command import Act
from engine.table.state import Cause, Game, Party, Seat
from engine.table.waiting import player_facts


def applies(routine: Routine, sheet: Sheet, *, fighting: bool) -> bool:
    if routine.fighting not in (None, fighting):
        return False
    if routine.test is None:
        return True
    counter = next((each for each in sheet.counters if fold(each.name) == fold(routine.counter or "")), None)
    if counter is None or (routine.percent and not counter.most):
        return False
    return routine.test(100 * counter.value / (counter.most or 1) if routine.percent else counter.value)


def perform(game: Game, act: Act, seat: Seat, *, fighting: bool) -> bool:
    """Tell the first line that applies, and roll its dice. False if none does."""
    sheet, routines = game.sheet(seat.id), seat.orders.routines
    routine = next((each for each in routines if applies(each, sheet, fighting=fighting)), None)
    if routine is None:
        return False
    line, condition = routines.index(routine) + 1, f" ({routine.condition})" if routine.condition else ""
    act.tell(
        told.routine(who=sheet.name, text=routine.text, line=line, lines=len(routines), condition=condition)
    )
    for roll in routine.rolls:
        known = {fold(ability.name): ability for ability in sheet.abilities}
        ability = known.get(fold(roll)) if isinstance(roll, str) else Ability("", 1, formula=roll)
        if ability and (dice := game.rules.dice_for(sheet, ability, game.settings)):
            why = f" — {ability.name}" if ability.name else ""
            act.tell(told.rolled(who=sheet.name, why=why, **dice.roll(act.dice).facts()))
        else:
            act.tell(told.nothing_to_roll(who=sheet.name))
    return True


def go_along(game: Game, act: Act, seat: Seat, party: Party, cause: Cause) -> None:
    """Outside a fight a silent character does what their player has written, or else follows the party."""
    sheet = game.sheet(seat.id)
    if any(applies(routine, sheet, fighting=False) for routine in seat.orders.routines):
        act.tell(told.automove(cause=cause, round=party.round, turn=0, **player_facts(seat)))
        perform(game, act, seat, fighting=False)
    elif cause != "away":
        act.tell(told.goes_along(cause=cause, round=party.round, **player_facts(seat)))
