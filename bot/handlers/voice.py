"""Answering the person who asked: in the open, in private, or as a menu that is edited in place."""

from dataclasses import dataclass, replace

from aiogram.methods import (
    AnswerCallbackQuery,
    EditEphemeralMessageText,
    EditMessageReplyMarkup,
    EditMessageText,
    SendMessage,
)
from aiogram.types import LinkPreviewOptions, Message

from bot.handlers.calls import queued
from bot.handlers.origin import Origin
from bot.store.documents import Json
from bot.store.records import Outgoing, Priority
from bot.store.work import Work
from bot.views.buttons import Rows, keyboard
from bot.views.splitting import messages, units
from bot.views.wording import plain

TOAST_LENGTH = 200
COPY_SECONDS = 3600
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def texts(
    chat_id: int,
    topic_id: int,
    text: str,
    markup: Json = None,
    priority: Priority = Priority.REPLY,
    game: int | None = None,
) -> list[Outgoing]:
    """As many messages as the text takes, with the buttons under the last."""
    parts = messages(text)
    calls = (
        SendMessage(
            chat_id=chat_id,
            message_thread_id=topic_id or None,
            text=part,
            parse_mode="HTML",
            link_preview_options=_NO_PREVIEW,
            reply_markup=markup if at == len(parts) else None,
        )
        for at, part in enumerate(parts, 1)
    )
    return [queued(call, chat_id, priority, game) for call in calls]


def with_params(outgoing: Outgoing, **params: Json) -> Outgoing:
    return replace(outgoing, params={**outgoing.params, **params})


@dataclass
class Voice:
    work: Work
    origin: Origin
    admin: bool  # the bot is an admin here, and may send an ephemeral message at any time
    game: int = 0
    toast: str = ""
    alert: bool = False
    spoke: bool = False
    confided: bool = False

    @property
    def can_confide(self) -> bool:
        return not self.origin.in_the_open or (self.admin and bool(self.origin.user))

    def openly(self, text: str, markup: Json = None) -> None:
        for outgoing in self._plain(text, markup):
            self._send(outgoing)

    def discreetly(self, text: str, markup: Json = None) -> None:
        """To the asker alone where Telegram allows, and otherwise in the open. Not for secrets."""
        if self.can_confide:
            self._keep_copy(text, markup)
        for outgoing in self._plain(text, markup):
            self._send(self._ephemeral(outgoing, outgoing) if self.can_confide else outgoing)

    def secretly(self, text: str, markup: Json, failing_that: Outgoing) -> None:
        """To the asker alone: here, or else in their private chat."""
        self._keep_copy(text, markup)
        private = texts(self.origin.user, 0, text, markup)
        for at, (here, there) in enumerate(zip(self._plain(text, markup), private, strict=True)):
            self._send(self._ephemeral(here, replace(there, fallback=None if at else failing_that)))

    def menu(self, text: str, rows: Rows, failing_that: Outgoing | None = None) -> None:
        """With something to send `failing_that`, it never falls back to the open."""
        markup = keyboard(rows, self.game, self.origin.user)
        if self._edit_menu(text, markup):
            return
        if failing_that:
            self.secretly(text, markup, failing_that)
        else:
            self.discreetly(text, markup)

    async def repeat_copy(self, heading: str) -> bool:
        """In the private chat, send what was last shown to the asker alone in a group, if anything was."""
        key = f"confided:{self.origin.user}"
        copy = await self.work.memo(key)
        if copy:
            self.work.drop_memo(key)
            self.openly(f"{heading}\n{copy['text']}", copy["markup"])
        return bool(copy)

    async def drop_old_copy(self) -> None:
        """Whoever has gone on to something else in the group does not need it."""
        key = f"confided:{self.origin.user}"
        if not self.confided and not self.origin.private and await self.work.memo(key):
            self.work.drop_memo(key)

    def _keep_copy(self, text: str, markup: Json) -> None:
        """Telegram may lose an ephemeral message, and does not say so."""
        if not self.origin.private:
            self.confided = True
            self.work.set_memo(
                f"confided:{self.origin.user}",
                {"text": text, "markup": markup},
                game_id=self.game or None,
                expires_at=self.work.now + COPY_SECONDS,
            )

    def close_menu(self, text: str | None) -> None:
        """Put this in the place of the menu that was tapped, if one was. None only takes its buttons away."""
        if text is not None:
            self._edit_menu(text, None)
        elif menu := self.tapped_menu:
            self._send(queued(EditMessageReplyMarkup(message_id=menu.message_id), menu.chat.id))

    def flash(self, text: str, *, alert: bool = False) -> None:
        self.toast, self.alert = plain(text), alert

    def answer_tap(self) -> None:
        toast = self.toast
        while units(toast) > TOAST_LENGTH:
            toast = toast[: min(len(toast) - 2, TOAST_LENGTH)] + "…"
        if self.origin.query:
            answer = AnswerCallbackQuery(
                callback_query_id=self.origin.query.id, text=toast or None, show_alert=self.alert
            )
            self.work.send(queued(answer, self.origin.chat_id))

    @property
    def tapped_menu(self) -> Message | None:
        query, tap = self.origin.query, self.origin.tap
        mine = tap is not None and tap.owner == self.origin.user
        return query.message if query and mine and isinstance(query.message, Message) else None

    @property
    def menu_is_public(self) -> bool:
        menu = self.tapped_menu
        return menu is not None and not self.origin.private and not menu.ephemeral_message_id

    def _send(self, outgoing: Outgoing) -> None:
        self.spoke = True
        self.work.send(outgoing)

    def _plain(self, text: str, markup: Json) -> list[Outgoing]:
        origin = self.origin
        parts = texts(origin.chat_id, origin.topic_id, text, markup)
        if parts and origin.message and origin.in_the_open:
            quote = {"message_id": origin.message.message_id, "allow_sending_without_reply": True}
            parts[0] = with_params(parts[0], reply_parameters=quote)
        return parts

    def _ephemeral(self, outgoing: Outgoing, fallback: Outgoing | None) -> Outgoing:
        origin = self.origin
        if origin.private:
            return outgoing
        receiver = {"receiver_user_id": origin.user} | (
            {"callback_query_id": origin.query.id} if origin.query else {}
        )
        quote = {"ephemeral_message_id": origin.ephemeral_id} if origin.ephemeral_id else None
        outgoing = with_params(outgoing, ephemeral_message_parameters=receiver, reply_parameters=quote)
        return replace(outgoing, fallback=fallback)

    def _edit_menu(self, text: str, markup: Json) -> bool:
        menu, fresh = self.tapped_menu, self._plain(text, markup)
        if menu is None or len(fresh) != 1:
            return False
        whole = fresh[0].params["text"]
        if menu.ephemeral_message_id:
            if markup:
                self._keep_copy(text, markup)
            unseen = EditEphemeralMessageText(
                chat_id=menu.chat.id,
                receiver_user_id=self.origin.user,
                ephemeral_message_id=menu.ephemeral_message_id,
                text=whole,
                parse_mode="HTML",
                link_preview_options=_NO_PREVIEW,
                reply_markup=markup,
            )
            self._send(queued(unseen, menu.chat.id, fallback=self._ephemeral(fresh[0], None)))
        else:
            edit = EditMessageText(
                message_id=menu.message_id,
                text=whole,
                parse_mode="HTML",
                link_preview_options=_NO_PREVIEW,
                reply_markup=markup,
            )
            self._send(queued(edit, menu.chat.id, fallback=fresh[0]))
        return True
