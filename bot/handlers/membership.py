"""The bot's own standing in a chat: whether it is there, is an admin, and can see posts."""

from dataclasses import replace

from aiogram.exceptions import TelegramAPIError
from aiogram.types import ChatMemberUpdated

from bot.handlers.context import Context, Services
from bot.handlers.publishing import announce
from bot.handlers.voice import texts
from bot.service.table import Table
from bot.store.records import Priority
from bot.store.work import Work
from bot.views.board import wording
from bot.views.buttons import keyboard
from bot.views.help import system_buttons
from bot.views.wording import Wording, language_of
from engine.table import pace

GONE = ("left", "kicked")
ASKING_SECONDS = 5


async def is_admin(work: Work, chat_id: int) -> bool:
    return chat_id < 0 and bool(await work.memo("admin", chat_id=chat_id))


async def is_deaf(context: Context) -> bool:
    """Whether privacy mode hides this group's ordinary messages. Telegram is asked afresh."""
    services, chat_id = context.services, context.origin.chat_id
    try:
        member = await services.bot.get_chat_member(chat_id, services.me.id, request_timeout=ASKING_SECONDS)
    except TelegramAPIError:
        admin = context.voice.admin
    else:
        admin = member.status == "administrator"
        context.work.set_memo("admin", admin, chat_id=chat_id)
    return not admin and not services.me.can_read_all_group_messages


async def changed(services: Services, change: ChatMemberUpdated, work: Work) -> None:
    chat_id, status = change.chat.id, change.new_chat_member.status
    if change.chat.type == "private":
        if profile := await work.person(chat_id):
            work.save_person(replace(profile, can_dm=status not in GONE))
        return
    work.set_memo("admin", status == "administrator", chat_id=chat_id)
    tables = [
        Table(work, game) for game in await work.games_in(chat_id) if not game.ended and game.packed_state
    ]
    for table in tables:
        if status in GONE:
            await lose_place(table)
            continue
        table.do(pace.set_hearing(status != "administrator" and not services.me.can_read_all_group_messages))
        if (
            status == "administrator"
            and change.old_chat_member.status != status
            and table.game.stage == "playing"
        ):
            table.stored = work.repost_board(table.stored)  # now it can be pinned
        announce(table, Priority.REPLY)
    if (
        not tables
        and change.old_chat_member.status in GONE
        and status not in GONE
        and change.chat.type != "channel"
    ):
        say = Wording(language_of(change.from_user.language_code))
        for outgoing in texts(chat_id, 0, say("greeting"), keyboard(system_buttons(say), 0)):
            work.send(outgoing)


async def lose_place(table: Table) -> None:
    """Pause a game whose chat or topic is gone, and tell its GMs where they can still be reached."""
    if not table.do(pace.lose_place()):
        return
    for gm in table.game.gms:
        profile = await table.work.person(gm.user)
        if profile and profile.can_dm:
            for outgoing in texts(gm.user, 0, wording(table.game)("place-lost", title=table.game.title)):
                table.work.send(outgoing)
