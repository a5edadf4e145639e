"""Starting a game, its place and its house rules."""

from dataclasses import replace

from bot.handlers import choosing, membership
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.schedule import read_schedule
from bot.reading.settings import read_perk, setting_named, with_setting
from bot.service.table import Table
from bot.views import house as house_views
from bot.views import settings as settings_views
from bot.views.buttons import button, grid
from bot.views.help import system_buttons
from bot.views.sheets import perk_text
from bot.views.wording import LANGUAGES, Wording, excerpt, language_of, lines
from engine import limits
from engine.events import Illegal, Invalid
from engine.schedule import Schedule
from engine.sheet import Perk, PerkEffect
from engine.systems import SYSTEMS
from engine.table import house, pace
from engine.table.state import Game

FIRST_PERKS: dict[PerkEffect, int] = {
    "health": 1,
    "defence": 1,
    "melee": 1,
    "aim": 1,
    "flee": 3,
    "cover": 1,
    "check": 2,
}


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
    word, title = keywords.first_word(context.text)
    if not word:
        context.reply(say("which-system"), system_buttons(say))
        return
    system = word.lower() if word.lower() in SYSTEMS else keywords.choice(word, "risus", "rw")
    chat = origin.message or (origin.query and origin.query.message)
    game = Game(
        system,
        keywords.title(title) or excerpt((chat and chat.chat.title) or say.label("untitled"), limits.NAME),
        say.language,
        (origin.person,),
        deaf=await membership.is_deaf(context),
        schedule=Schedule(zone=say.label("usual-zone")),
        perks=_first_perks(say) if "perks" in SYSTEMS[system].SETTINGS else (),
    )
    context.open(Table.create(context.work, origin.chat_id, origin.topic_id, game))
    context.profile = replace(context.profile, chosen_game=None)


def _first_perks(say: Wording) -> tuple[Perk, ...]:
    return tuple(
        Perk(say.label(f"first-perk-{effect}"), effect, amount) for effect, amount in FIRST_PERKS.items()
    )


@command("schedule", Who.GM, "gm-pace")
async def schedule(context: Context) -> None:
    if context.text:
        context.do(pace.set_schedule(read_schedule(context.text, context.game.schedule, context.work.now)))
        if not context.origin.query:
            return
        if context.game.stage == "setup":
            context.hush()
    say = context.say
    text = say("menu-schedule", schedule=house_views.schedule_text(say, context.game.schedule))
    context.menu(text, house_views.schedule_buttons(say))


@command("language", Who.GM, "gm-rules", after_end=True)
async def language(context: Context) -> None:
    if context.text:
        context.do(pace.set_language(keywords.choice(context.text, *LANGUAGES)))
        return
    buttons = [button(Wording(code).label("language-name"), f"language {code}") for code in LANGUAGES]
    context.menu(context.say("menu-language"), [buttons])


@command("settings", Who.GM, "gm-rules")
async def settings(context: Context) -> None:
    say, game = context.say, context.game
    if context.text in house.setting_names(game):
        context.menu(*settings_views.value_menu(say, game, context.text))
    elif context.text:
        await patch(context)
    else:
        context.menu(
            lines([settings_views.settings_text(say, game), say("menu-settings")]),
            settings_views.settings_buttons(say, game),
        )


@command("patch", Who.GM, "gm-rules")
async def patch(context: Context) -> None:
    name, value = setting_named(context.text, house.setting_names(context.game))
    if name is None:
        if not value or context.name == "settings":
            raise Invalid("usage")
        context.do(house.patch_words(keywords.short(value)))
    elif not value:
        await settings(replace(context, text=name))
    else:
        by_button = {f"#{number}": usual for number, usual in enumerate(settings_views.USUAL_VALUES[name])}
        changed = with_setting(context.game.settings, name, by_button.get(value, value))
        context.do(house.patch_setting(name, changed, settings_views.setting_value(changed, name)))
        if context.origin.query:
            await settings(replace(context, text=""))


@command("perk", Who.MEMBER, "character", system="rw")
async def perk(context: Context) -> None:
    say, game = context.say, context.game
    key, rest = keywords.keyword(context.text, "add", "remove")
    if key and not context.is_gm:
        raise Illegal("not-gm")
    if key:
        context.do(house.list_perk(read_perk(rest)) if key == "add" else house.unlist_perk(rest))
    elif rest:
        by_number = {f"#{number}": each.name for number, each in enumerate(game.perks)}
        context.do(house.choose_perk(context.seat.id, by_number.get(rest, rest)))
    else:
        seat = game.seat_of(context.user)
        choosing_one = game.settings.perks and seat is not None and not seat.sheet.perks
        buttons = [
            button(each.name, f"perk #{number}") for number, each in enumerate(game.perks) if choosing_one
        ]
        text = lines(
            [say("menu-perks", on=game.settings.perks), *(perk_text(say, each) for each in game.perks)]
        )
        context.menu(text, grid(buttons))


@command("talk", Who.ANYONE, "gm-rules")
async def talk(context: Context) -> None:
    """Typed in a topic, it makes that topic the table talk of the GM's game in this forum."""
    origin = context.origin
    tables = [t for t in await _own_tables(context) if t.stored.chat_id == origin.chat_id]
    off, _ = keywords.flag(context.text, "off")
    if (here := await choosing.game_at(context, talk_too=False)) and not here.ended and not off:
        raise Illegal("talk-elsewhere")
    if table := _picked(context, tables, "talk" + " off" * off):
        stored = table.stored
        table.stored = context.work.move_game(
            stored, stored.chat_id, stored.topic_id, None if off else origin.topic_id
        )
        context.voice.openly(context.say("talk-set", title=table.game.title, on=not off))


@command("here", Who.ANYONE, "gm-rules")
async def here(context: Context) -> None:
    """Move a game to this chat or topic: after its own was deleted, for one."""
    origin = context.origin
    if origin.private:
        raise Illegal("groups-only")
    if (present := await choosing.game_at(context, talk_too=False)) and not present.ended:
        raise Illegal("game-running")
    tables = await _own_tables(context)
    lost = [table for table in tables if table.game.paused == "unreachable"]
    if table := _picked(
        context, lost if len(lost) == 1 and not context.text else tables, "here", ask=not lost
    ):
        stored = table.stored
        talk_topic = (
            stored.talk_topic_id
            if stored.chat_id == origin.chat_id and stored.talk_topic_id != origin.topic_id
            else None
        )
        table.stored = context.work.repost_board(
            context.work.move_game(stored, origin.chat_id, origin.topic_id, talk_topic)
        )
        context.open(table)
        context.voice.openly(context.say("moved-here", title=table.game.title))
        context.do(pace.set_hearing(await membership.is_deaf(context)))
        if table.game.paused == "unreachable":
            context.do(pace.resume())


async def _own_tables(context: Context) -> list[Table]:
    return [table for table in await choosing.running_tables(context) if table.game.is_gm(context.user)]


def _picked(context: Context, tables: list[Table], again: str, *, ask: bool = False) -> Table | None:
    """The one of the GM's games that is meant, or None while a menu asks which."""
    if not tables:
        raise Illegal("not-gm")
    named = [table for table in tables if f"#{table.stored.id}" in context.text.split()]
    if named or (len(tables) == 1 and not ask):
        return (named or tables)[0]
    context.menu(
        context.say("which-game"), grid((button(t.game.title, f"{again} #{t.stored.id}") for t in tables), 1)
    )
    return None


@command("erase", Who.OWNER, "gm-rules", after_end=True)
async def erase(context: Context) -> None:
    if context.game.stage != "ended":
        raise Illegal("end-first")
    if not context.confirmed:
        context.ask(context.say("ask-erase", title=context.game.title), "erase")
        return
    context.work.erase_game(context.table.stored)
    context.voice.close_menu(context.say("erased"))
