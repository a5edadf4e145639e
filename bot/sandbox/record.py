"""What happened on the stage, in order, and the part of it that answers one action."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.sandbox.api import Button, File, Message, Tap, User
from bot.sandbox.api.telegram import Change


@dataclass(frozen=True)
class Changed:
    at: float
    change: Change
    message: Message
    then: Message
    """The message as it read at the time: later edits change `message` only."""

    @classmethod
    def just_now(cls, at: float, change: Change, message: Message) -> "Changed":
        return cls(at, change, message, replace(message))

    def __str__(self) -> str:
        message = self.then
        place = "private" if message.chat.private else "group"
        notes = [
            f"{place} {message.chat.title}" + (f" #{message.topic}" if message.topic else ""),
            *([f"only for {message.receiver.name}"] if message.receiver else []),
            *([self.change] if self.change != "sent" else []),
        ]
        heading = f"{_stamp(self.at)} {message.sender.name} ({', '.join(notes)})"
        if self.change not in ("sent", "edited"):
            return f"{heading}: {message.text[:40]!r}"
        lines = [
            *([f"<{message.file.name}>"] if message.file else []),
            *(message.text.splitlines() or [f"<{name}>" for name in message.extra]),
            *(" ".join(f"[{button.label}]" for button in row) for row in message.keyboard),
        ]
        return "\n    ".join([f"{heading}:", *lines])


@dataclass(frozen=True)
class Tapped:
    at: float
    tap: Tap
    label: str

    def __str__(self) -> str:
        toast = f" -> {self.tap.toast}" if self.tap.toast else ""
        return f"{_stamp(self.at)} {self.tap.user.name} taps [{self.label}]{toast}"


Happening = Changed | Tapped


def _stamp(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%a %d %b %H:%M}"


@dataclass(frozen=True)
class Replies:
    """What the bot did in answer to an action.

    It holds the new messages and, after a tap, the tapped one if that was edited. Other edits, such as the
    board's, are only in `edited`, or any name on the board would pass for an answer.
    """

    messages: list[Message]
    edited: list[Message]
    tap: Tap | None = None
    said: Message | None = None
    """The person's own message, to reply to, edit or delete."""

    @classmethod
    def among(cls, happenings: Iterable[Happening], bot: User, tap: Tap | None = None) -> "Replies":
        changes = [h for h in happenings if isinstance(h, Changed) and h.message.sender is bot]
        edits = [h for h in changes if h.change == "edited"]
        answers = [
            h for h in changes if h.change == "sent" or (h in edits and tap and h.message is tap.message)
        ]
        return cls(
            list(dict.fromkeys(h.message for h in answers)),
            list(dict.fromkeys(h.message for h in edits)),
            tap,
        )

    def seen_by(self, user: User) -> "Replies":
        return replace(
            self,
            messages=[message for message in self.messages if message.visible_to(user)],
            edited=[message for message in self.edited if message.visible_to(user)],
        )

    @property
    def toast(self) -> str:
        return self.tap.toast if self.tap else ""

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.toast, *(message.text for message in self.messages)]))

    @property
    def buttons(self) -> list[Button]:
        return [button for message in self.messages for button in message.buttons]

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    @property
    def files(self) -> list[File]:
        return [message.file for message in self.messages if message.file]

    @property
    def notified(self) -> set[str]:
        """The names of those whom a mention really reached."""
        return {user.name for message in self.messages for user in message.notified}

    def __contains__(self, words: str) -> bool:
        return words in self.text

    def __iter__(self) -> Iterator[Message]:
        return iter(self.messages)

    def __bool__(self) -> bool:
        return bool(self.messages or self.toast)

    def __repr__(self) -> str:
        return f"Replies({self.text!r}, buttons={self.labels})"
