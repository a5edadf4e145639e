"""Telegram's command menu, by role and language."""

from aiogram import Bot
from aiogram.enums import BotCommandScopeType
from aiogram.methods import DeleteMyCommands, SetMyCommands
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
    BotCommandScopeChatMember,
)

from bot.handlers.calls import queued
from bot.handlers.registry import commands
from bot.service.table import Table
from bot.store.documents import Json
from bot.store.records import Priority
from bot.views.wording import LANGUAGES, Wording
from engine.table.state import Game

# Telegram caps a menu's size, and a long one helps nobody. Only a command that is in it can be sent unseen.
FOR_PLAYERS = ("sheet", "roll", "away", "orders", "recap", "whisper", "secret")
FOR_GMS = ("next", "check", "npc", "fight", "set", "note", "find", "undo", "whisper", "secret")


def menu(language: str, *, gm: bool, group: bool = True, system: str | None = None) -> list[Json]:
    names = FOR_GMS if gm else FOR_PLAYERS
    say = Wording(language)
    return [
        {"command": name, "description": say.label(f"command-{name}")}
        | ({"is_ephemeral": True} if commands()[name].unseen and group else {})
        for name in (*(names if group else dict.fromkeys((*FOR_PLAYERS, *names, "games"))), "help")
        if commands()[name].is_offered_in(system)
    ]


async def set_defaults(bot: Bot) -> None:
    """What people see before there is a game, in their own Telegram language."""
    for language in LANGUAGES:
        code = None if language == "en" else language
        say = Wording(language)
        start = [
            BotCommand(command=name, description=say.label(f"command-{name}")) for name in ("newgame", "join")
        ]
        in_groups = [*start, *(BotCommand(**each) for each in menu(language, gm=False))]
        in_private = [BotCommand(**each) for each in menu(language, gm=True, group=False)]
        await bot.set_my_commands(in_groups, BotCommandScopeAllGroupChats(), code)
        await bot.set_my_commands(in_private, BotCommandScopeAllPrivateChats(), code)


def follow(table: Table, before: Game | None) -> None:
    """Keep a group's menus in step with its game's language and GMs."""
    game, chat_id = table.game, table.stored.chat_id
    fresh = before is None or before.language != game.language or before.stage == "ended" != game.stage
    had, has = {gm.user for gm in before.gms} if before else set(), {gm.user for gm in game.gms}

    def show(user: int | None) -> None:
        listed = [BotCommand(**each) for each in menu(game.language, gm=user is not None, system=game.system)]
        table.work.send(
            queued(SetMyCommands(commands=listed, scope=_scope(chat_id, user)), chat_id, Priority.BOARD)
        )

    if fresh:
        show(None)
    for user in has if fresh else has - had:
        show(user)
    for user in had - has:
        table.work.send(queued(DeleteMyCommands(scope=_scope(chat_id, user)), chat_id, Priority.BOARD))


def _scope(chat_id: int, user: int | None) -> BotCommandScopeChat | BotCommandScopeChatMember:
    if user is None:
        return BotCommandScopeChat(type=BotCommandScopeType.CHAT, chat_id=chat_id)
    return BotCommandScopeChatMember(type=BotCommandScopeType.CHAT_MEMBER, chat_id=chat_id, user_id=user)
