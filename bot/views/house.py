"""The schedule, the settings and the patches."""

from datetime import date

from babel.dates import format_date, get_day_names

from bot.views.buttons import Button, button, grid
from bot.views.wording import Html, Wording, joined, lines
from engine.schedule import Schedule
from engine.settings import Settings
from engine.table.house import setting_names
from engine.table.state import Game, Patch

WEEKDAYS, EVERY_DAY = (0, 1, 2, 3, 4), tuple(range(7))
ZONES = (
    "Europe/Moscow",
    "Europe/Kyiv",
    "Asia/Yekaterinburg",
    "Asia/Novosibirsk",
    "Europe/Berlin",
    "Europe/London",
    "America/New_York",
    "America/Los_Angeles",
)
# The values offered as buttons. Others can be typed.
USUAL_VALUES = {
    "next_round": ("deadline", "gm", "at_once"),
    "min_notice": ("6h", "12h", "24h"),
    "absence_ladder": ("move", "move bored", "move bored wasting wasting benched"),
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
    "attack": ("sum", "each"),
    "planned_turns": ("0", "1", "3", "5"),
}


def schedule_text(say: Wording, schedule: Schedule) -> Html:
    if schedule.every:
        return say("schedule-every", duration=say.duration(schedule.every))
    day_names = get_day_names("abbreviated", locale=say.language)
    days = {WEEKDAYS: say("days-weekdays"), EVERY_DAY: say("days-all")}.get(tuple(sorted(schedule.days)))
    days_off = [
        format_date(date.fromisoformat(day), "d MMMM y", locale=say.language) for day in schedule.days_off
    ]
    parts = [
        days or joined(day_names[day] for day in schedule.days),
        f"{schedule.minute // 60:02}:{schedule.minute % 60:02}",
        schedule.zone,
        say("schedule-days-a-round", days=schedule.days_per_round) if schedule.days_per_round > 1 else "",
        say("schedule-holidays", country=schedule.country) if schedule.country else "",
        say("schedule-days-off", days=days_off) if days_off else "",
    ]
    return joined(parts)


def schedule_buttons(say: Wording) -> list[list[Button]]:
    paces = {"weekdays": "mon-fri", "daily": "daily", "live": "every 10m"}
    return [
        [button(say.label(f"button-pace-{pace}"), f"schedule {typed}") for pace, typed in paces.items()],
        [button(f"{hour}:00", f"schedule {hour}:00") for hour in (9, 12, 18, 21, 24)],
        *grid(
            button(say.label("zone-name", zone=zone.partition("/")[2]), f"schedule {zone}") for zone in ZONES
        ),
    ]


def setting_value(settings: Settings, name: str) -> str:
    """As it would be typed after `/patch`."""
    value = getattr(settings, name)
    if name == "min_notice":
        return f"{value // 3600}h" if value % 3600 == 0 else f"{value // 60}m"
    if isinstance(value, bool):
        return "on" if value else "off"
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def setting_text(say: Wording, game: Game, name: str) -> Html:
    return say(
        "setting-line", title=say(f"setting-{name}"), name=name, value=setting_value(game.settings, name)
    )


def settings_text(say: Wording, game: Game) -> Html:
    return lines(setting_text(say, game, name) for name in setting_names(game))


def settings_buttons(say: Wording, game: Game) -> list[list[Button]]:
    return grid(button(say.label(f"setting-{name}"), f"settings {name}") for name in setting_names(game))


def value_buttons(say: Wording, name: str) -> list[list[Button]]:
    values = [
        button(
            say.label("setting-value", value=v),
            f"patch {name} {v.replace('wasting', 'w').replace('benched', 'be')}",
        )
        for v in USUAL_VALUES[name]
    ]
    return [*grid(values, 4), [button(say.label("button-back"), "settings")]]


def patch_text(say: Wording, patch: Patch) -> Html:
    kind = "patch-setting" if patch.setting else "patch-words"
    return joined(
        [say(kind, number=patch.number, setting=patch.setting or "", text=patch.text), say.time(patch.at)],
        " · ",
    )


def rules_text(say: Wording, game: Game) -> Html:
    patches = lines(patch_text(say, patch) for patch in game.patches)
    pace = say("rules-pace", schedule=schedule_text(say, game.schedule))
    return joined([say(f"rules-{game.system}"), pace, settings_text(say, game), patches], "\n\n")
