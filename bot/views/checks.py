"""The ways to answer a check or a contest, as buttons."""

from bot.views.buttons import Button, button, grid
from engine.sheet import Ability
from engine.table import checks
from engine.table.state import Call, Game

MOST_PUMPS = 2  # offered as buttons; more can be typed


def answers_of(game: Game, who: str) -> list[Ability]:
    """A button names one by its place among these."""
    return [*game.sheet(who).abilities, *filter(None, [game.rules.plain_roll]), *checks.as_bonuses(game, who)]


def answer_buttons(game: Game, call: Call, who: str) -> list[list[Button]]:
    known, sheet = answers_of(game, who), game.sheet(who)
    rows = []
    for ability in checks.fitting(game, checks.entry_of(call, who)) or checks.rollable(game, sheet):
        command = f"answer {call.id} {who} {known.index(ability)}"
        pumps = range(1, min(MOST_PUMPS, game.rules.most_pump(sheet, ability)) + 1)
        rows.append(
            [
                button(f"{ability.name} {ability.notation}", command),
                *(button(f"+{n}", f"{command} {n}") for n in pumps),
            ]
        )
    return rows if any(len(row) > 1 for row in rows) else grid(row[0] for row in rows)
