"""What waits to be sent to one chat."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from bot.store.records import FILE_JOB, Outgoing, Priority

# With this many answers waiting for one person, their further ones go after everything else in the chat.
FAIR_SHARE = 10
_OVERHEAD_BYTES = 2000


class Route(NamedTuple):
    """Calls keep their order within a route, and none waits for another route's."""

    chat_id: int
    kind: Literal["chat", "files", "menus", "ephemeral"] = "chat"
    user: int | None = None

    @classmethod
    def of(cls, outgoing: Outgoing) -> "Route":
        if outgoing.only_for:
            return cls(outgoing.chat_id, "ephemeral", outgoing.only_for)
        if outgoing.method.endswith("MyCommands"):
            return cls(outgoing.chat_id, "menus")
        return cls(outgoing.chat_id, "files" if outgoing.method == FILE_JOB else "chat")

    @property
    def paced_as(self) -> int:
        """What one person alone sees is paced as their private chat is, and the menus of all chats as one."""
        return self.user or (0 if self.kind == "menus" else self.chat_id)


@dataclass(frozen=True, slots=True)
class Queued:
    id: int
    outgoing: Outgoing
    asked_by: int | None = None

    def addressed_to(self, chat_id: int, topic_id: int | None) -> "Queued":
        """Message ids mean nothing in another place, so an edit or a deletion gives way to its fallback."""
        outgoing = self.outgoing
        if outgoing.fallback and not outgoing.is_portable:
            return replace(self, outgoing=outgoing.fallback).addressed_to(chat_id, topic_id)
        params = {**outgoing.params, "message_thread_id": topic_id or None, "reply_parameters": None}
        return replace(self, outgoing=replace(outgoing, chat_id=chat_id, params=params))

    @property
    def size(self) -> int:
        """Roughly, in bytes of memory."""
        return _OVERHEAD_BYTES + sys.getsizeof(self.outgoing.params.get("text"))

    @property
    def place(self) -> tuple[int, int]:
        return self.outgoing.chat_id, self.outgoing.params.get("message_thread_id") or 0


class ChatQueue:
    """Messages in order, then boards, then reactions. Priority decides between chats, not within one."""

    def __init__(self) -> None:
        self.boards: dict[int, None] = {}  # game ids, in order
        self.marks: list[int] = []  # posts that wait for their reaction
        self.releases: set[int] = set()  # games whose held messages come first
        self.answers: Counter[int | None] = Counter()
        self.size = 0
        self._messages: list[Queued] = []
        self._excess: list[Queued] = []
        self._excess_of: Counter[int | None] = Counter()

    def __len__(self) -> int:
        return len(self._messages) + len(self._excess)

    def __iter__(self) -> Iterator[Queued]:
        yield from self._messages
        yield from self._excess

    @property
    def priority(self) -> Priority | None:
        """None when there is nothing to do. A reply behind a result hurries both."""
        if self._messages:
            return min(queued.outgoing.priority for queued in self._messages)
        if self.releases:
            return Priority.RESULT
        if self._excess:
            return Priority.REMINDER
        return Priority.BOARD if self.boards else Priority.MARK if self.marks else None

    def add(self, queued: Queued) -> None:
        who = queued.asked_by
        self.answers[who] += 1
        self.size += queued.size
        if who is not None and (self.answers[who] > FAIR_SHARE or self._excess_of[who]):
            self._excess_of[who] += 1
            self._excess.append(queued)
        else:
            self._messages.append(queued)

    def restore(self, queued: Queued) -> None:
        """Put a message where its number says that it belongs."""
        self.answers[queued.asked_by] += 1
        self.size += queued.size
        later = (index for index, other in enumerate(self._messages) if other.id > queued.id)
        self._messages.insert(next(later, len(self._messages)), queued)

    def remove(self, queued: Queued) -> None:
        self.answers[queued.asked_by] -= 1
        self.size -= queued.size
        if queued in self._messages:
            self._messages.remove(queued)
        else:
            self._excess_of[queued.asked_by] -= 1
            self._excess.remove(queued)
