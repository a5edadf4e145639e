"""The schedule, and the rules in force."""

from datetime import date

from babel.dates import format_date, get_day_names

from bot.views.buttons import Button, button, grid
from bot.views.events import event_text
from bot.views.settings import setting_value, settings_text
from bot.views.wording import Html, Wording, joined, lines
from engine import told
from engine.schedule import Schedule
from engine.settings import NEW_GAME, Settings
from engine.systems import SYSTEMS
from engine.table.state import Game, Patch
from scheduler.calendar import holiday_gaps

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


def pace_text(say: Wording, game: Game) -> Html:
    fights = game.fight_schedule and say(
        "schedule-of-fights", schedule=schedule_text(say, game.fight_schedule)
    )
    return joined([schedule_text(say, game.schedule), fights or ""], "; ")


def gaps_text(say: Wording, country: str, year: int) -> Html:
    gaps = holiday_gaps(country, year)
    if gaps.nothing:
        return say("holidays-unknown", country=country, year=str(year))
    moved = say("holidays-moved", year=str(gaps.moved_until)) if gaps.moved_until else ""
    return lines([moved, say("holidays-national", region=gaps.region) if gaps.region else ""])


def schedule_buttons(say: Wording) -> list[list[Button]]:
    paces = {
        "weekdays": "mon-fri",
        "daily": "daily",
        "twice": "mon, thu",
        "weekly": "sun",
        "live": "every 10m",
    }
    return [
        *grid(button(say.label(f"button-pace-{pace}"), f"schedule {typed}") for pace, typed in paces.items()),
        *grid((button(f"{hour}:00", f"schedule {hour}:00") for hour in (9, 12, 18, 19, 20, 21, 22, 24)), 4),
        *grid(
            button(say.label("zone-name", zone=zone.partition("/")[2]), f"schedule {zone}") for zone in ZONES
        ),
        [button(say.label("button-other-zone"), "zones")],
    ]


def offset_buttons() -> list[list[Button]]:
    offsets = [*(f"{hours:+}" for hours in range(-10, 14)), "+3:30", "+5:30", "+5:45", "+9:30"]
    return grid((button(f"UTC{offset}", f"schedule UTC{offset}") for offset in offsets), 4)


def patch_text(say: Wording, patch: Patch) -> Html:
    if patch.setting:
        event = told.patch_setting(number=patch.number, setting=patch.setting, text=patch.text)
    else:
        event = told.patch_words(number=patch.number, text=patch.text)
    return joined([event_text(say, event), say.time(patch.at)], " · ")


def system_text(say: Wording, system: str, settings: Settings = NEW_GAME) -> Html:
    return say(
        f"rules-{system}", **{name: setting_value(settings, name) for name in SYSTEMS[system].SETTINGS}
    )


def rules_text(say: Wording, game: Game) -> Html:
    patches = lines(patch_text(say, patch) for patch in game.patches)
    pace = say("rules-pace", schedule=pace_text(say, game))
    return joined(
        [system_text(say, game.system, game.settings), pace, settings_text(say, game), patches], "\n\n"
    )
