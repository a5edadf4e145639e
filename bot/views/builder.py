"""The character builder: the sheet so far, the points left, and only the changes that they allow."""

from dataclasses import replace

from bot.views.buttons import Button, button, grid
from bot.views.sheets import sheet_text
from bot.views.wording import Html, Wording, excerpt, joined
from engine.events import Refusal
from engine.sheet import Ability, Sheet
from engine.table.state import Game


def suggestions(say: Wording, game: Game) -> list[str]:
    return say.label(f"suggestions-{game.system}").split(", ")


def changes(game: Game, draft: Sheet, ability: Ability) -> dict[str, Ability]:
    """By the sign on each one's button."""
    sizes = game.settings.die_sizes
    larger = next((sides for sides in sizes if sides > ability.sides), sizes[0])
    tried = {
        "＋": replace(ability, dice=ability.dice + 1),
        f"d{larger}": replace(ability, sides=larger),
        "×2": replace(ability, double_pump=not ability.double_pump),
    }
    allowed = {
        sign: new for sign, new in tried.items() if new != ability and _allowed(game, draft.with_ability(new))
    }
    return {"−": replace(ability, dice=ability.dice - 1), **allowed}


def builder_menu(say: Wording, game: Game, draft: Sheet) -> tuple[Html, list[list[Button]]]:
    spent, most = game.rules.budget(draft, game.settings)
    vacant = [] if draft.abilities else [seat for seat in game.seats if seat.player is None]
    rows = [[button(say.label("button-play-as", who=seat.name), f"join #{seat.id}")] for seat in vacant]
    for number, ability in enumerate(draft.abilities):
        signs = [button(sign, f"build {number} {sign}") for sign in changes(game, draft, ability)]
        rows.append([button(excerpt(ability.name, 12), "build"), *signs])
    taken = {ability.name for ability in draft.abilities}
    if _allowed(game, draft.with_ability(Ability("", 1))):
        picks = [
            button(name, f"build pick {n}")
            for n, name in enumerate(suggestions(say, game))
            if name not in taken
        ]
        rows += grid([*picks, button(say.label("button-own-ability"), "build ask ability")], 3)
    if game.settings.perks:
        rows += grid(
            (button("✓ " * (p in draft.perks) + p.name, f"build perk {n}") for n, p in enumerate(game.perks)),
            3,
        )
    hook = (
        [button(say.label("button-hook"), "build ask hook")] if "hook_points" in game.rules.SETTINGS else []
    )
    rows.append([button(say.label("button-name"), "build ask name"), *hook])
    if draft.abilities:
        rows.append([button(say.label("button-send-to-gm"), "build done")])
    left = say(
        "builder-points", left=most - spent, most=most, system=game.system, picked=len(draft.abilities)
    )
    return joined([sheet_text(say, game, draft), left], "\n\n"), rows


def _allowed(game: Game, sheet: Sheet) -> bool:
    try:
        game.rules.validate(sheet)
    except Refusal:
        return False
    return not game.rules.breaches(sheet, game.settings)
