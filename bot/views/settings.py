"""The house-rule settings."""

from bot.systems.chat import own_setting
from bot.views.buttons import Button, button, grid
from bot.views.wording import Html, Wording, joined, lines, plain
from engine.settings import Settings
from engine.table.house import setting_names
from engine.table.state import Game

# The values offered as buttons. Others can be typed.
USUAL_VALUES = {
    "next_round": ("deadline", "gm", "at_once"),
    "min_notice": ("6h", "12h", "24h"),
    "absence_ladder": ("move", "move bored", "move bored wasting wasting benched"),
    "least_words": ("0", "5", "20", "50"),
    "hints": ("on", "off"),
    "points": ("48", "54", "60", "72"),
    "hook_points": ("0", "6", "12"),
    "max_dice": ("4", "5", "6"),
    "die_sizes": ("6", "6 8 10", "6 8 10 12"),
    "trait_dice": ("8", "10", "12"),
    "max_trait": ("3", "4", "5"),
    "trait_cap": ("5", "6", "8"),
    "health": ("2", "3", "4", "5"),
    "perks": ("on", "off"),
    "roll_under": ("on", "off"),
    "attack": ("sum", "each"),
    "planned_turns": ("0", "1", "3", "5"),
    "side_turns": ("2", "3", "4", "off"),
}


def usual_values(say: Wording, name: str) -> tuple[str, ...]:
    """One that has words in it is a message, for the game's language."""
    own = own_setting(name)
    return (
        tuple(say.label(each) if say.has(each) else each for each in own.usual) if own else USUAL_VALUES[name]
    )


def setting_value(settings: Settings, name: str) -> str:
    """As it would be typed after `/patch`."""
    value = getattr(settings, name)
    if own := own_setting(name):
        return own.written(value)
    if name == "side_turns":
        return str(value or "off")
    if name == "min_notice":
        return f"{value // 3600}h" if value % 3600 == 0 else f"{value // 60}m"
    if isinstance(value, bool):
        return "on" if value else "off"
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def value_text(say: Wording, name: str, value: str) -> Html:
    if own_setting(name):
        return say("setting-value", value=value)
    if name == "min_notice":
        return say.duration(int(value[:-1]) * (3600 if value.endswith("h") else 60))
    return joined(say("setting-value", value=word) for word in value.split())


def shown_values(say: Wording) -> dict[str, str]:
    words = (word for values in USUAL_VALUES.values() for value in values for word in value.split())
    return {word: say.label("setting-value", value=word) for word in words if not word[0].isdigit()}


def setting_text(say: Wording, name: str, value: str) -> Html:
    return say("setting-line", title=say(f"setting-{name}"), value=value_text(say, name, value))


def settings_text(say: Wording, game: Game) -> Html:
    return lines(setting_text(say, name, setting_value(game.settings, name)) for name in setting_names(game))


def own_settings_text(say: Wording, game: Game) -> Html:
    values = {name: setting_value(game.settings, name) for name in game.rules.SETTINGS}
    return lines(setting_text(say, name, value) for name, value in values.items() if value != "off")


def settings_buttons(say: Wording, game: Game) -> list[list[Button]]:
    return grid(button(say.label(f"setting-{name}"), f"settings {name}") for name in setting_names(game))


def value_menu(say: Wording, game: Game, name: str) -> tuple[Html, list[list[Button]]]:
    now = setting_value(game.settings, name)
    typed = now if say.language == "en" else plain(value_text(say, name, now))
    example = f"/patch {name if say.language == 'en' else say.label(f'setting-{name}').lower()} {typed}"
    text = lines([setting_text(say, name, now), say("menu-value", example=example)])
    values = enumerate(usual_values(say, name))
    buttons = (
        button(plain(value_text(say, name, value)), f"patch {name} #{number}") for number, value in values
    )
    return text, [*grid(buttons, 4), [button(say.label("button-back"), "settings")]]
