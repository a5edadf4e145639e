"""House rules: settings, patches and perks."""

from dataclasses import replace

from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.settings import read_perk, setting_named, with_setting
from bot.views import settings as settings_views
from bot.views.buttons import button, grid
from bot.views.sheets import perk_text
from bot.views.wording import lines
from engine.events import Illegal, Invalid
from engine.formula import PERCENTILE
from engine.table import house, pace


@command("settings", Who.GM, "gm-rules", reach="page")
async def settings(context: Context) -> None:
    say, game = context.say, context.game
    if context.text in house.setting_names(game):
        context.menu(*settings_views.value_menu(say, game, context.text))
    elif (named := keywords.keyword(context.text, "title"))[0] and named[1]:
        context.do(pace.set_title(keywords.title(named[1])))
    elif context.text:
        await patch(context)
    else:
        context.menu(
            lines([settings_views.settings_text(say, game), say("menu-settings")]),
            settings_views.settings_buttons(say, game),
        )


@command("patch", Who.GM, "gm-rules", reach="page")
async def patch(context: Context) -> None:
    titles = {name: context.say.label(f"setting-{name}") for name in house.setting_names(context.game)}
    name, value = setting_named(context.text, titles, settings_views.shown_values(context.say))
    if name is None:
        if not value or context.name == "settings":
            raise Invalid("usage")
        context.do(house.patch_words(keywords.short(value)))
    elif not value:
        await settings(replace(context, text=name))
    else:
        by_button = {
            f"#{number}": usual for number, usual in enumerate(settings_views.usual_values(context.say, name))
        }
        was_percentile = context.game.settings.base_roll == PERCENTILE
        changed = with_setting(context.game.settings, name, by_button.get(value, value))
        context.do(house.patch_setting(name, changed, settings_views.setting_value(changed, name)))
        percentile = changed.base_roll == PERCENTILE
        if percentile != was_percentile and percentile != changed.roll_under:
            # Nearly every percentile game rolls under, and few others do.
            changed = replace(changed, roll_under=percentile)
            context.do(house.patch_setting("roll_under", changed, "on" if percentile else "off"))
        if context.voice.tapped_menu:
            await settings(replace(context, text=""))


@command("perk", Who.MEMBER, "character", needs="perks")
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
