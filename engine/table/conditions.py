"""Conditions, such as poisoned -1 for 3 rounds, and their running down."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from engine import told
from engine.sheet import Condition
from engine.table.command import Act
from engine.table.state import Game


def facts(condition: Condition) -> told.ConditionFacts:
    ends = "fight" if condition.for_the_fight else "day" if condition.until else "rounds"
    return {
        "condition": condition.name + f" {condition.modifier:+}" * bool(condition.modifier),
        "ends": ends,
        "rounds": condition.rounds or 0,
        "until": condition.until or 0,
    }


def run_down(game: Game, act: Act, characters: Iterable[str]) -> Game:
    """By one round. Where fighters take turns, a round is a character's own turn."""

    def later(each: Condition) -> Condition | None:
        over = each.rounds == 1 or (each.until is not None and each.until <= act.now)
        return None if over else replace(each, rounds=each.rounds and each.rounds - 1)

    return _changed(game, act, characters, later)


def after_the_fight(game: Game, act: Act, characters: Iterable[str]) -> Game:
    return _changed(game, act, characters, lambda each: None if each.for_the_fight else each)


def _changed(
    game: Game, act: Act, characters: Iterable[str], change: Callable[[Condition], Condition | None]
) -> Game:
    sheets = game.sheets()
    for who in (who for who in characters if who in sheets and sheets[who].conditions):
        sheet = sheets[who]
        for each in sheet.conditions:
            if change(each) is None and not game.keeps_secret(who):
                act.tell(told.condition_ends(who=sheet.name, condition=each.name))
        left = tuple(filter(None, map(change, sheet.conditions)))
        game = game.with_sheet(who, replace(sheet, conditions=left))
    return game
