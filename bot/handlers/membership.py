"""Comings and goings in a chat, and whether the bot is there, is an admin, and can see posts."""

from dataclasses import replace

from aiogram.types import ChatMemberUpdated, Message

from bot.handlers import access, menus
from bot.handlers.context import Context, Services
from bot.handlers.publishing import announce
from bot.handlers.standing import standing, standing_of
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
GREETING_SECONDS = 60


async def is_admin(work: Work, chat_id: int) -> bool:
    return chat_id < 0 and bool(await work.memo("admin", chat_id=chat_id))


async def is_deaf(context: Context) -> bool:
    """Whether privacy mode hides this group's ordinary messages. Telegram is asked afresh."""
    services, chat_id = context.services, context.origin.chat_id
    found = await standing(services, chat_id, services.me.id)
    admin = context.voice.admin if found in ("unknown", "no-answer") else found == "admin"
    context.work.set_memo("admin", admin, chat_id=chat_id)
    return not admin and not services.me.can_read_all_group_messages


async def changed(services: Services, change: ChatMemberUpdated, work: Work) -> None:
    chat_id, status = change.chat.id, change.new_chat_member.status
    if change.chat.type == "private":
        if profile := await work.person(chat_id):
            work.save_person(replace(profile, can_dm=status not in GONE))
        return
    work.set_memo("admin", status == "administrator", chat_id=chat_id)
    for table in await _running(work, chat_id):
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


async def member_changed(change: ChatMemberUpdated, work: Work) -> None:
    gone = standing_of(change.new_chat_member) == "gone"
    await (access.left if gone else access.returned)(work, change.chat.id, change.new_chat_member.user.id)


async def noticed(services: Services, message: Message, work: Work) -> bool:
    """Act on a service message about the group or its members. False if it is not one."""
    chat_id, arrivals = message.chat.id, [user.id for user in message.new_chat_members or ()]
    if message.left_chat_member:
        await access.left(work, chat_id, message.left_chat_member.id)
    elif message.migrate_from_chat_id or message.migrate_to_chat_id:
        await _moved(services, message.migrate_to_chat_id or chat_id, work)
    elif arrivals or message.group_chat_created:
        for user in arrivals:
            await access.returned(work, chat_id, user)
        # Not on `my_chat_member`, which also comes when a group in mid-game becomes a supergroup.
        if (services.me.id in arrivals or not arrivals) and not await _running(work, chat_id):
            await greet(work, chat_id, message.from_user.language_code if message.from_user else None)
    else:
        return False
    return True


async def greet(work: Work, chat_id: int, language: str | None) -> None:
    """Once, though the link that adds the bot also sends /start."""
    if not await work.memo("greeted", chat_id=chat_id):
        work.set_memo("greeted", True, chat_id=chat_id, expires_at=work.now + GREETING_SECONDS)
        say = Wording(language_of(language))
        for outgoing in texts(chat_id, 0, say("greeting"), keyboard(system_buttons(say), 0)):
            work.send(outgoing)


async def _moved(services: Services, chat_id: int, work: Work) -> None:
    """Menus do not follow a group that becomes a supergroup, and the bot's rights may have changed."""
    deaf = not await is_admin(work, chat_id) and not services.me.can_read_all_group_messages
    for table in await _running(work, chat_id):
        menus.follow(table, None)
        table.do(pace.set_hearing(deaf and table.game.deaf))
        announce(table, Priority.REPLY)


async def _running(work: Work, chat_id: int) -> list[Table]:
    return [
        Table(work, game) for game in await work.games_in(chat_id) if not game.ended and game.packed_state
    ]


async def lose_place(table: Table) -> None:
    """Pause a game whose chat or topic is gone, and tell its GMs where they can still be reached."""
    if not table.do(pace.lose_place()):
        return
    for gm in table.game.gms:
        profile = await table.work.person(gm.user)
        if table.game.is_gm(gm.user) and profile and profile.can_dm:
            for outgoing in texts(gm.user, 0, wording(table.game)("place-lost", title=table.game.title)):
                table.work.send(outgoing)
