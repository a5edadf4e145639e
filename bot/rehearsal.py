"""`understudy doctor --chat`: each thing that the bot needs of Telegram, tried in a group of the host's."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import suppress

from bot.findings import Finding, Level
from bot.store.documents import Json
from bot.store.records import EPHEMERAL
from bot.transport.api import Api, ApiError, Busy

PAUSE = 1.1  # seconds between calls, within Telegram's limit for a chat
SAMPLE = "Understudy is trying things out here.\n<blockquote expandable>{}</blockquote>".format(
    "\n".join(f"Line {number} of a fold: only the first few should show." for number in range(1, 7))
)


async def rehearse(api: Api, me: Json, chat: int) -> AsyncIterator[Finding]:
    """It leaves its messages in the group, for the host to look at."""
    try:
        admins = await api.call("getChatAdministrators", {"chat_id": chat})
        trial = _Trial(api, chat, await api.call("sendMessage", {"chat_id": chat, "text": "…"}))
    except ApiError as error:
        moved = error.parameters.get("migrate_to_chat_id")
        mend = f"its id is now {moved}" if moved else "add the bot to it, and send /help id there for its id"
        yield Finding(Level.FAULT, "chat", f"Cannot write in the group {chat} ({error}): {mend}.")
        return
    yield Finding(Level.OK, "chat", "A message was sent.")
    people = [admin["user"] for admin in admins if not admin["user"]["is_bot"]]
    is_admin = any(admin["user"]["id"] == me["id"] for admin in admins)
    trials = {
        "edit": (trial.edit, Level.FAULT, "The board cannot be kept up to date."),
        "fold": (trial.fold, Level.NOTE, "Long runs of turns are shown whole."),
        "pin": (trial.pin, Level.NOTE, "Make the bot an admin who may pin, or the board is not pinned."),
        "reaction": (trial.react, Level.NOTE, "Allow ✍ in the group, or counted posts are not marked."),
        "file": (trial.file, Level.FAULT, "Allow files in the group, or /export works only in private."),
        "ephemeral": (
            lambda: trial.ephemeral(people, is_admin=is_admin),
            Level.NOTE,
            "Secrets go to private chats instead.",
        ),
    }
    for subject, (attempt, level, otherwise) in trials.items():
        try:
            yield Finding(Level.OK, subject, await attempt())
        except (ApiError, _Failed) as error:
            yield Finding(level, subject, f"It did not work ({error}). {otherwise}")


class _Failed(Exception):
    pass


class _Trial:
    def __init__(self, api: Api, chat: int, message: Json) -> None:
        self._api = api
        self._chat = chat
        self._message = message

    async def _call(self, method: str, **params: Json) -> Json:
        await asyncio.sleep(PAUSE)
        try:
            return await self._api.call(method, {"chat_id": self._chat, **params})
        except Busy as error:
            await asyncio.sleep(error.retry_after)
            return await self._api.call(method, {"chat_id": self._chat, **params})

    async def edit(self) -> str:
        number = self._message["message_id"]
        self._message = await self._call("editMessageText", message_id=number, text=SAMPLE, parse_mode="HTML")
        return "The message was edited."

    async def fold(self) -> str:
        if all(entity["type"] != "expandable_blockquote" for entity in self._message.get("entities", ())):
            raise _Failed("the message came back without it")
        return "The message has a folded quote: see that a tap opens it."

    async def pin(self) -> str:
        await self._call("pinChatMessage", message_id=self._message["message_id"], disable_notification=True)
        await self._call("unpinChatMessage", message_id=self._message["message_id"])
        return "The message was pinned and unpinned."

    async def react(self) -> str:
        reaction = [{"type": "emoji", "emoji": "✍"}]
        await self._call("setMessageReaction", message_id=self._message["message_id"], reaction=reaction)
        return "The message has a ✍."

    async def file(self) -> str:
        await asyncio.sleep(PAUSE)
        await self._api.upload(
            {"chat_id": self._chat}, "understudy.txt", io.BytesIO(b"A chronicle comes so.")
        )
        return "A file was sent."

    async def ephemeral(self, people: list[Json], *, is_admin: bool) -> str:
        if not is_admin or not people:
            raise _Failed("to try one unasked, the bot and one person must be admins")
        receiver = {EPHEMERAL: {"receiver_user_id": people[0]["id"]}}
        sent = await self._call("sendMessage", text="Only you should see this.", **receiver)
        if not sent.get("ephemeral_message_id"):
            with suppress(ApiError):
                await self._call("deleteMessage", message_id=sent["message_id"])
            raise _Failed("the server showed it to everyone")
        return f"One was sent to {people[0]['first_name']}: see that they have it, and nobody else."
