"""The outbox: committed messages and boards go out in order within a chat, and by priority across chats."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from bot.store import rows
from bot.store.changes import Changes
from bot.store.database import Row, Unavailable
from bot.store.documents import Damaged
from bot.store.models import Outbox as OutboxTable
from bot.store.records import FILE_JOB, Priority
from bot.store.work import Work
from bot.transport import boards
from bot.transport.api import Busy, Refused
from bot.transport.application import Unreachable
from bot.transport.context import Context
from bot.transport.courier import STARTS, Courier
from bot.transport.line import Line, forbids_that_kind, new_chat_id, unreachable
from bot.transport.pace import Pace
from bot.transport.queues import ChatQueue, Queued, Route

logger = logging.getLogger(__name__)

# With this many answers waiting for one person in one chat, their further commands there are ignored.
FLOOD = 200
# So are all commands in a chat with this much waiting; or with a little, while all chats have too much.
CHAT_BYTES, LITTLE_BYTES, ALL_BYTES = 4 << 20, 64 << 10, 48 << 20
# While more chats than this have updates waiting, boards wait too: they would be out of date again at once.
BUSY_CHATS = 50
MOST_STARTS = 3
MOST_MARKS = 10  # waiting in one chat; older ones are dropped
_WRITTEN = {"reaction": [{"type": "emoji", "emoji": "✍"}]}


@dataclass(slots=True)
class _Chat:
    route: Route
    line: Line
    queue: ChatQueue = field(default_factory=ChatQueue)
    sending: asyncio.Lock = field(default_factory=asyncio.Lock)
    task: asyncio.Task[None] | None = None
    waiting_at: Priority | None = None  # set while the task only waits for a turn


class Outbox:
    def __init__(self, context: Context, unrecorded: set[int]) -> None:
        """`unrecorded` outlives a database failure: it holds the messages that went out during one."""
        self.pace = Pace(context.clock, context.tasks)
        self._context = context
        self._store = context.store
        self._courier = Courier(context)
        self._unrecorded = unrecorded
        self._chats: dict[Route, _Chat] = {}
        self._holding: set[int] = set()
        self._store.listeners.append(self._committed)
        depth, chats = context.monitor.depth, self._chats.values()
        depth.labels("outbox").set_function(lambda: sum(len(chat.queue) for chat in chats))
        depth.labels("boards").set_function(lambda: sum(len(chat.queue.boards) for chat in chats))

    async def load(self) -> None:
        for number in list(self._unrecorded):
            await self._strike_off(number)
        held = await self._store.database.fetch("SELECT DISTINCT game_id FROM outbox WHERE held = 1")
        self._holding = {row["game_id"] for row in held}
        for row in await self._store.database.select(OutboxTable, "held = 0 ORDER BY id"):
            if (queued := await self._read(row)) and queued.outgoing.method == FILE_JOB:
                await self._try_again(queued)
            elif queued:
                self._enqueue(queued)
        for game_id, chat_id in await boards.out_of_date(self._context):
            self._chat(Route(chat_id)).queue.boards[game_id] = None
            self._wake(Route(chat_id))

    async def _try_again(self, queued: Queued) -> None:
        """Making a file may be what ended the process, so the starts that find it waiting are counted."""
        outgoing = queued.outgoing
        starts = outgoing.params.get(STARTS, 0) + 1
        if starts < MOST_STARTS:
            again = replace(outgoing, params={**outgoing.params, STARTS: starts})
            await self._replace(replace(queued, outgoing=again))
        elif outgoing.fallback:
            logger.error("Files for chat %d were in hand each time that the process died.", outgoing.chat_id)
            await self._replace(replace(queued, outgoing=outgoing.fallback))
        else:
            await self._strike_off(queued.id)

    def is_flooded(self, chat_id: int, user_id: int | None) -> bool:
        routes = (Route(chat_id), Route(chat_id, "ephemeral", user_id))
        queues = [self._chats[route].queue for route in routes if route in self._chats]
        size = sum(queue.size for queue in queues)
        return (
            (user_id is not None and sum(queue.answers[user_id] for queue in queues) >= FLOOD)
            or size >= CHAT_BYTES
            or (size >= LITTLE_BYTES and sum(chat.queue.size for chat in self._chats.values()) >= ALL_BYTES)
        )

    async def migrate(self, old_id: int, new_id: int) -> None:
        """Follow a group that has become a supergroup. For the old chat's lane; harmless if repeated."""

        async def move(work: Work) -> None:
            await work.move_chat(old_id, new_id)

        await self._context.attempt("migration", f"Moving chat {old_id} to {new_id}", move)
        if chat := self._chats.get(Route(old_id)):
            await self._forward(chat, new_id)

    def _committed(self, changes: Changes) -> None:
        for answer in changes.tap_answers:
            self._context.tasks.chore(self._courier.answer_tap(answer))
        for game in filter(None, changes.games.values()):
            queue = self._chat(Route(game.chat_id)).queue
            queue.boards[game.id] = None
            if changes.asked_by is not None and game.id in self._holding:
                queue.releases.add(game.id)
            self._wake(Route(game.chat_id))
        for chat_id, message_id in changes.marks:
            queue = self._chat(Route(chat_id)).queue
            queue.marks = [*queue.marks[1 - MOST_MARKS :], message_id]
            self._wake(Route(chat_id))
        for number, outgoing in changes.messages.items():
            is_answer = outgoing.priority is Priority.REPLY
            self._enqueue(Queued(number, outgoing, changes.asked_by if is_answer else None))

    def _chat(self, route: Route) -> _Chat:
        if route not in self._chats:
            self._chats[route] = _Chat(route, Line(self._context, self.pace, route.chat_id, route.paced_as))
        return self._chats[route]

    def _enqueue(self, queued: Queued) -> None:
        self._chat(route := Route.of(queued.outgoing)).queue.add(queued)
        self._wake(route)

    def _restore(self, queued: Queued) -> None:
        self._chat(route := Route.of(queued.outgoing)).queue.restore(queued)
        self._wake(route)

    def _wake(self, route: Route) -> None:
        chat = self._chats[route]
        if chat.task and chat.waiting_at is not None and chat.waiting_at != chat.queue.priority:
            chat.task.cancel()
            chat.task = chat.waiting_at = None
        if chat.task is None:
            chat.task = self._context.tasks.chore(self._serve(chat))

    async def _serve(self, chat: _Chat) -> None:
        """Each thing is off the queue before it can fail for good, so that a bug costs only that one."""
        queue, line, monitor = chat.queue, chat.line, self._context.monitor
        while (priority := queue.priority) is not None:
            chat.waiting_at = priority
            while priority >= Priority.BOARD and len(self._context.lanes) > BUSY_CHATS:  # noqa: ASYNC110
                await asyncio.sleep(1)
            await line.take_turn(priority)
            chat.waiting_at = None
            try:
                with monitor.containing("message", f"Sending to chat {line.chat_id} failed."), suppress(Busy):
                    if queue.releases:
                        await self._release(queue.releases.pop())
                    elif queue:
                        await self._send(chat)
                    elif queue.boards:
                        await self._refresh(chat, next(iter(queue.boards)))
                    elif queue.marks:
                        with suppress(Refused):  # a group may forbid reactions, and a post may be deleted
                            await line.call(
                                "setMessageReaction", {"message_id": queue.marks.pop(0), **_WRITTEN}
                            )
            finally:
                line.give_turn_back()
        del self._chats[chat.route]

    async def _send(self, chat: _Chat) -> None:
        try:
            async with chat.sending:
                if (queued := next(iter(chat.queue), None)) is None:
                    return
                await self._courier.deliver(chat.line, queued.outgoing)
        except (Busy, Unavailable):
            raise
        except Refused as refusal:
            assert queued
            chat.line.give_turn_back()
            await self._refused(chat, queued, refusal)
            return
        except Exception as error:
            self._context.monitor.failed(
                "message", f"A message to chat {chat.line.chat_id} is dropped.", error
            )
        assert queued
        chat.queue.remove(queued)
        await self._strike_off(queued.id)

    async def _strike_off(self, number: int) -> None:
        self._unrecorded.add(number)
        await self._store.commit(Changes().drop(OutboxTable, number))
        self._unrecorded.discard(number)

    async def _refused(self, chat: _Chat, queued: Queued, refusal: Refused) -> None:
        if new_id := new_chat_id(refusal):
            await self._follow(chat, new_id)
            return
        chat.queue.remove(queued)
        outgoing, cause = queued.outgoing, unreachable(refusal)
        # What was meant for a private chat never goes to a group.
        in_group = cause and outgoing.chat_id < 0 and not outgoing.only_for and outgoing.game_id
        game = await self._store.cache.game(outgoing.game_id) if in_group and outgoing.game_id else None
        if outgoing.fallback:
            await self._replace(replace(queued, outgoing=outgoing.fallback))
        elif game and cause and outgoing.is_portable:
            if queued.place != (game.chat_id, game.topic_id):
                await self._replace(queued.addressed_to(game.chat_id, game.topic_id))
            else:
                self._holding.add(game.id)
                await self._store.commit(
                    Changes().put(OutboxTable, rows.outbox_row(queued.id, outgoing, held=True))
                )
                await self._tell_unreachable(game.id, queued.place, cause)
        else:
            sentence = f"A {outgoing.method} to chat {outgoing.chat_id} is dropped: {refusal}."
            if cause or outgoing.only_for or forbids_that_kind(refusal) or not outgoing.is_portable:
                logger.info(sentence)
            else:
                self._context.monitor.failed("message", sentence, refusal)
            await self._strike_off(queued.id)

    async def _replace(self, *messages: Queued) -> None:
        changes = Changes()
        for queued in messages:
            changes.put(OutboxTable, rows.outbox_row(queued.id, queued.outgoing))
        await self._store.commit(changes)
        for queued in messages:
            self._restore(queued)

    async def _forward(self, chat: _Chat, new_id: int) -> None:
        """Nothing more can be sent to a group that has become a supergroup."""
        async with chat.sending:
            waiting = list(chat.queue)
            for queued in waiting:
                chat.queue.remove(queued)
        moved = [queued.addressed_to(new_id, None) for queued in waiting]
        await self._replace(*(queued for queued in moved if queued.outgoing.is_portable))
        for queued in moved:
            if not queued.outgoing.is_portable:
                await self._strike_off(queued.id)

    async def _follow(self, chat: _Chat, new_id: int) -> None:
        await self._forward(chat, new_id)
        # Whatever was written in the old chat must still find its game there.
        await self._context.backlog.clear()
        await self._context.lanes.add(chat.line.chat_id, partial(self.migrate, chat.line.chat_id, new_id))

    async def _release(self, game_id: int) -> None:
        self._holding.discard(game_id)
        if game := await self._store.cache.game(game_id):
            held = await self._store.database.select(OutboxTable, "game_id = $1 AND held = 1", game_id)
            readable = [queued for row in held if (queued := await self._read(row))]
            await self._replace(*(queued.addressed_to(game.chat_id, game.topic_id) for queued in readable))

    async def _refresh(self, chat: _Chat, game_id: int) -> None:
        # Taken off first, so that a change made during the call puts it back.
        del chat.queue.boards[game_id]
        game = await self._store.cache.game(game_id)
        if game is None or game.chat_id != chat.line.chat_id:
            return
        try:
            done = await boards.refresh(self._context, chat.line, game)
        except Busy:
            done = False
        except Refused as refusal:
            done = True
            if new_id := new_chat_id(refusal):
                await self._follow(chat, new_id)
            elif cause := unreachable(refusal):
                await self._tell_unreachable(game_id, (game.chat_id, game.topic_id), cause)
        if not done:
            chat.queue.boards[game_id] = None

    async def _tell_unreachable(self, game_id: int, place: tuple[int, int], cause: Unreachable) -> None:
        async def tell(work: Work) -> None:
            game = await work.game(game_id)
            if game and (game.chat_id, game.topic_id) == place:
                await self._context.app.unreachable(game, cause, work)

        logger.info("The %s of game %d cannot be reached.", cause, game_id)
        await self._context.lanes.add(
            place[0], partial(self._context.attempt, "game", f"Pausing game {game_id}", tell)
        )

    async def _read(self, row: Row) -> Queued | None:
        try:
            return Queued(row["id"], rows.outgoing_from(row))
        except Damaged as error:
            self._context.monitor.failed("message", f"Queued message {row['id']} is damaged.", error)
            await self._strike_off(row["id"])
            return None
