"""Conditions, such as poisoned -1 for 3 rounds, and their running down."""

from collections.abc import Iterable
from dataclasses import replace

from engine import told
from engine.table.command import Act
from engine.table.state import Game


def run_down(game: Game, act: Act, characters: Iterable[str]) -> Game:
    """By one round. Where fighters take turns, a round is a character's own turn."""
    for who in characters:
        sheet = game.sheets().get(who)
        if sheet is None or not any(each.rounds for each in sheet.conditions):
            continue
        for each in sheet.conditions:
            if each.rounds == 1 and not game.keeps_secret(who):
                act.tell(told.condition_ends(who=sheet.name, condition=each.name))
        left = (
            replace(each, rounds=each.rounds and each.rounds - 1)
            for each in sheet.conditions
            if each.rounds != 1
        )
        game = game.with_sheet(who, replace(sheet, conditions=tuple(left)))
    return game
