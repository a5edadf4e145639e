"""Finding one's way: help, the board, sheets and the rules."""

from dataclasses import replace

from bot.handlers import membership, naming, outsiders, unconfirmed
from bot.handlers.context import Context
from bot.handlers.registry import Who, command, commands, typed_names
from bot.reading import keywords, names
from bot.service import codec
from bot.views import help as help_views
from bot.views.board import board_buttons, board_text
from bot.views.buttons import Button, Tap, button, grid
from bot.views.house import rules_text, system_text
from bot.views.sheets import items_text, seat_text, sheet_text
from bot.views.wording import joined, lines
from engine.events import Illegal, Invalid
from engine.names import fold
from engine.systems import SYSTEMS
from engine.table.state import Game


@command("start", Who.ANYONE, "basics", nameless=True)
async def start(context: Context) -> None:
    say, origin = context.say, context.origin
    if origin.private and await context.voice.repeat_copy(say("last-shown")):
        return
    if not origin.private and context.text == "new" and not context.opened:
        await membership.greet(context.work, origin.chat_id, origin.language)
    elif context.opened:
        await show_help(replace(context, text=""))
    elif context.origin.private:
        link = (
            f"https://t.me/{context.services.me.username}?startgroup=new&admin=pin_messages+delete_messages"
        )
        context.reply(say("start-private"), [[Button(say.label("button-add-to-group"), url=link)]])
    else:
        context.reply(say("greeting"), help_views.system_buttons(say))


@command("help", Who.ANYONE, "basics", nameless=True)
async def show_help(context: Context) -> None:
    say, game = context.say, context.game if context.opened else None
    system, topic = game.system if game else None, fold(context.text).removeprefix("/")
    role = (
        "gm"
        if context.is_gm
        else "player"
        if game and game.seat_of(context.user)
        else "guest"
        if game
        else "new"
    )
    usable = [
        spec
        for spec in commands().values()
        if spec.is_offered_in(system)
        and (spec.section == "basics" or (role in ("gm", "player") and spec.who.admits(game, context.user)))
        and (role == "gm" or not (spec.section or "").startswith("gm-"))
    ]
    everything = help_views.by_section(s for s in commands().values() if s.is_offered_in(system))
    titles = {fold(say.label(f"section-{section}")): section for section in everything}
    if topic == "id":
        context.reply(say("ids", chat=str(context.origin.chat_id), user=str(context.user)))
    elif topic in typed_names() and topic not in everything:
        if not typed_names()[topic].is_offered_in(system):
            raise Illegal("not-in-this-system")
        context.reply(help_views.command_text(say, typed_names()[topic].name, system))
    elif topic:
        topic = next((titles[title] for title in titles if f"{title} ".startswith(f"{topic} ")), topic)
        if topic in everything:
            context.reply(help_views.section_text(say, topic, everything[topic], system))
        elif found := help_views.about_a_word(say, topic, usable, system):
            context.reply(found)
        else:
            raise Invalid("unknown-command", name=topic, close=[], known=0)
    else:
        context.reply(*help_views.overview(say, role, system, help_views.by_section(usable)))


@command("status", Who.VIEWER, "basics", after_end=True, nameless=True, bare=True)
async def status(context: Context) -> None:
    reader = None if context.origin.in_the_open else context.user
    context.reply(board_text(context.say, context.game, reader), board_buttons(context.say, context.game))


@command("sheet", Who.VIEWER, "basics", after_end=True, nameless=True, reach="numbers")
async def sheet(context: Context) -> None:
    say, game = context.say, context.game
    own = game.seat_of(context.user)
    if not (own or context.is_gm) and outsiders.is_a_sheet(game, context.text):
        await outsiders.to_an_outsider(context, context.text)
        return
    if "\n" in context.text:
        raise Invalid("sheet-only-shows")
    if keywords.meaning(context.text, "all", "ground"):
        everyone = fold(context.text) in ("all", "everyone", "все", "всех")
        sheets = [seat_text(say, game, seat) for seat in game.seats if everyone]
        context.reply(
            joined([*sheets, _common_goods(context, game) if "items" in game.rules.has else ""], "\n\n")
            or "—"
        )
    elif context.text or naming.replied_to(context):
        seen = naming.in_sight(game).values()
        if (
            not context.is_gm
            and names.matches(context.text, game.met, str)
            and not names.matches(context.text, seen, str)
        ):
            raise Illegal("gms-sheet")
        who = await naming.only_character(
            context, context.text, naming.everyone(game) if context.is_gm else naming.in_sight(game)
        )
        seat = game.find_seat(who)
        shown = game.sheet(who)
        gms_own = game.keeps_secret(who) or who in naming.kept_npcs(game)
        if not (gms_own or (context.is_gm and context.origin.private and not game.screens)):
            shown = replace(shown, description="", hook="")  # an enemy's may hold the GM's secrets
        text = seat_text(say, game, seat) if seat else sheet_text(say, game, shown)
        if game.keeps_secret(who) and not context.is_gm:
            raise Illegal("gms-sheet")
        (context.confide if gms_own else context.reply)(text)
    elif own:
        context.reply(seat_text(say, game, own))
    else:
        buttons = [button(name, f"sheet #{who}") for who, name in naming.in_sight(game).items()]
        stash = [button(say.label("button-stash"), "sheet party")] if "items" in game.rules.has else []
        context.menu(say("whose-sheet"), grid([*buttons, *stash]))


def _common_goods(context: Context, game: Game) -> str:
    piles = (("stash", game.stash), ("ground", game.ground))
    told = [
        lines([context.say(f"pile-{name}"), items_text(context.say, game.system, pile) or "—"])
        for name, pile in piles
    ]
    return joined(told, "\n\n")


@command("rules", Who.ANYONE, "basics", in_a_game=True, nameless=True, bare=True)
async def rules(context: Context) -> None:
    say = context.say
    if context.opened and context.text == "fight":  # the button under a fight's first message
        context.reply(system_text(say, context.game.system, context.game.settings))
        return
    context.reply(
        rules_text(say, context.game)
        if context.opened
        else joined([system_text(say, system) for system in SYSTEMS], "\n\n")
    )


@command("games", Who.ANYONE, "basics", bare=True)
async def games(context: Context) -> None:
    """Choose the game that the private chat is about. Tapping one of these buttons is what chooses it."""
    mine = [game for game in await context.work.games_of(context.user) if game.packed_state]
    if not context.origin.private:
        context.reply(context.say("games-in-private"), [[context.private_chat_button()]])
    elif context.origin.query and context.opened:
        context.note(context.say("game-chosen", title=context.game.title))
    elif not mine:
        raise Illegal("no-game", private=True)
    else:
        titles = ((codec.game_of(game).title + " 🏁" * game.ended, game.id) for game in reversed(mine))
        context.menu(
            context.say("which-game"), grid((Button(title, Tap("games", game)) for title, game in titles), 1)
        )


@command("cancel", Who.ANYONE, None)
async def cancel(context: Context) -> None:
    if context.opened and context.is_gm:
        unconfirmed.forget(context)
    context.voice.close_menu(context.say("cancelled"))
