"""Starting a game, its schedule and its language; and erasing it."""

from dataclasses import replace
from difflib import get_close_matches

from bot.handlers import choosing, membership, questions
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.durations import DAY
from bot.reading.schedule import read_schedule
from bot.reading.text import visible
from bot.service.table import Table
from bot.views import house as house_views
from bot.views.buttons import button
from bot.views.wording import LANGUAGES, Wording, excerpt, language_of
from engine import limits
from engine.events import Illegal
from engine.names import fold
from engine.schedule import Schedule
from engine.settings import GENTLE_LADDER
from engine.sheet import Perk, PerkEffect
from engine.systems import SYSTEMS
from engine.table import house, pace
from engine.table.state import Game
from scheduler.calendar import local_day

FIRST_PERKS: dict[PerkEffect, int] = {
    "health": 1,
    "defence": 1,
    "melee": 1,
    "aim": 1,
    "flee": 3,
    "cover": 1,
    "check": 2,
}
FIRST_FLAWS: dict[PerkEffect, int] = {"aim": -1, "flee": -3, "check": -1}


@command("newgame", Who.ANYONE, "basics")
async def new_game(context: Context) -> None:
    origin, allowed = context.origin, context.services.config.allowed_gms
    if origin.private:
        raise Illegal("groups-only")
    if allowed and context.user not in allowed:
        raise Illegal("not-allowed", user=str(context.user))
    if (here := await choosing.game_at(context)) and not here.ended:
        raise Illegal("game-running")
    say = Wording(language_of(origin.language))
    named = _system_named(context.text)
    if named is None:
        again = context.stashed if context.text else str
        rows = [
            [button(say.label(f"system-{each}"), again(f"newgame {each} {context.text}".strip()))]
            for each in SYSTEMS
        ]
        context.reply(say("which-system"), rows)
        return
    system, called, title = named
    chat = origin.message or (origin.query and origin.query.message)
    game = Game(
        system,
        keywords.title(title)
        or excerpt(visible((chat and chat.chat.title) or "").strip() or say.label("untitled"), limits.NAME),
        say.language,
        (origin.person,),
        deaf=await membership.is_deaf(context),
        schedule=Schedule(zone=say.label("usual-zone")),
        settings=SYSTEMS[system].first_settings(called),
        perks=_first_perks(say) if "perks" in SYSTEMS[system].has else (),
    )
    context.open(Table.create(context.work, origin.chat_id, origin.topic_id, game))
    context.profile = replace(context.profile, chosen_game=None)


def _system_named(text: str) -> tuple[str, str, str] | None:
    """The system that the text starts with, what it was called, and the game's title."""
    words = text.split()
    known = {each: name for name, rules in SYSTEMS.items() for each in (name, *rules.aliases)}
    for length in range(min(len(words), 4), 0, -1):
        called, title = fold(" ".join(words[:length])).rstrip(",:"), " ".join(words[length:])
        if called in known:
            return known[called], called, title.lstrip("—–- ").removeprefix("5e ")
    # One Latin word is the name of a system, unless it is a slip of the thumb. More words may be a title.
    foreign = len(words) == 1 and text.isascii() and not get_close_matches(fold(text), SYSTEMS, 1, 0.6)
    return next(((name, "", "") for name, rules in SYSTEMS.items() if foreign and rules.takes_any_name), None)


def _first_perks(say: Wording) -> tuple[Perk, ...]:
    return tuple(
        Perk(say.label(f"first-{'perk' if amount > 0 else 'flaw'}-{effect}"), effect, amount)
        for effect, amount in (*FIRST_PERKS.items(), *FIRST_FLAWS.items())
    )


@command("schedule", Who.GM, "gm-pace", reach="paragraph")
async def schedule(context: Context) -> None:
    say = context.say
    if context.text:
        of_fights, text = keywords.keyword(keywords.without_preposition(context.text), "fights")
        game, now = context.game, context.work.now
        old = (of_fights and game.fight_schedule) or game.schedule
        if of_fights and keywords.meaning(text, "off"):
            new = game.schedule
        else:
            new = read_schedule(text if of_fights else context.text, old, now)
        context.do(pace.set_schedule(new, True) if of_fights else pace.set_schedule(new))
        if context.origin.query and game.stage == "setup":
            context.hush()  # the players are told at the start
        if not of_fights and _is_slow(new) and not _is_slow(old):
            _gentler_ladder(context)
        if new.country and new.country != old.country:
            context.reply(house_views.gaps_text(say, new.country, local_day(now, new.zone).year))
        if not context.origin.query:
            return
    elif context.game.stage == "setup":
        questions.expect(context, "schedule", "")
    text = say("menu-schedule", schedule=house_views.pace_text(say, context.game))
    context.menu(text, house_views.schedule_buttons(say))


def _is_slow(schedule: Schedule) -> bool:
    return schedule.every >= 3 * DAY if schedule.every else len(schedule.days) <= 2 * schedule.days_per_round


def _gentler_ladder(context: Context) -> None:
    """Unless the GM has chosen one."""
    game = context.game
    if all(patch.setting != "absence_ladder" for patch in game.patches):
        gentle = replace(game.settings, absence_ladder=GENTLE_LADDER)
        context.do(house.patch_setting("absence_ladder", gentle, " ".join(GENTLE_LADDER)))


@command("zones", Who.GM, None)
async def zones(context: Context) -> None:
    context.menu(context.say("menu-zones"), house_views.offset_buttons())


@command("language", Who.GM, "gm-rules", after_end=True)
async def language(context: Context) -> None:
    if context.text:
        context.do(pace.set_language(keywords.choice(context.text, *LANGUAGES)))
        return
    buttons = [button(Wording(code).label("language-name"), f"language {code}") for code in LANGUAGES]
    context.menu(context.say("menu-language"), [buttons])


@command("erase", Who.OWNER, "gm-rules", after_end=True, bare=True)
async def erase(context: Context) -> None:
    if context.game.stage != "ended":
        raise Illegal("end-first")
    if not context.confirmed:
        context.ask(context.say("ask-erase", title=context.game.title), "erase")
        return
    context.work.erase_game(context.table.stored)
    context.voice.close_menu(context.say("erased"))
