"""One spell as the active process, from taking the lock to stopping or losing the database.

Nothing is patched up after the database has failed. The term ends, and the next begins from what is stored,
exactly as after a crash: there is one way to recover, and every start exercises it.
"""

import asyncio
from contextlib import AsyncExitStack, suppress

from bot.config import Config
from bot.runtime.web import serving, webhook_routes
from bot.store.changes import Changes
from bot.store.pruning import pruning
from bot.transport.context import Context
from bot.transport.feeds import Feed, Poller, Webhook
from bot.transport.inbox import Inbox
from bot.transport.outbox import Outbox
from bot.transport.sweep import Sweep
from scheduler.tick import every

TICK_SECONDS = 1
HEARTBEAT_SECONDS = 15
GOODBYE_SECONDS = 5


class Term:
    def __init__(self, context: Context, config: Config, unrecorded: set[int]) -> None:
        self.context = context
        self._outbox = Outbox(context, unrecorded)
        self._inbox = Inbox(context, self._outbox)
        self._config = config
        self.feed: Feed = Poller(context, self._inbox)
        if config.webhook_url and config.webhook_secret:
            self.feed = Webhook(
                context, self._inbox, config.webhook_url, config.webhook_secret.get_secret_value()
            )
        self._sweep = Sweep(context)
        self._intake: list[asyncio.Task[None]] = []

    async def begin(self, ending: AsyncExitStack, *, after_death: bool) -> None:
        tasks = self.context.tasks
        tasks.keep_running("writer", self.context.store.run)
        await self._outbox.load()
        await self._inbox.recover(after_death=after_death)
        if isinstance(self.feed, Webhook):
            # Only the active process listens, so a standby on the same machine can use the same port.
            server = serving(webhook_routes(self.feed, tasks), self._config.webhook_listen, "WEBHOOK_LISTEN")
            await ending.enter_async_context(server)
        self._intake = [
            tasks.keep_running("feed of updates", self.feed.run),
            tasks.keep_running("sweep for deadlines", lambda: every(TICK_SECONDS, self._sweep.tick)),
        ]
        tasks.keep_running("heartbeat", lambda: every(HEARTBEAT_SECONDS, self._keep_house))

    @property
    def problems(self) -> list[str]:
        failing = self._sweep.failing
        games = (
            f"Games that cannot be attended to: {len(failing)}, such as {failing[0]}." if failing else None
        )
        return [problem for problem in (self.feed.problem, games) if problem]

    async def settle(self) -> None:
        await self.context.backlog.clear()
        await self._sweep.tick()
        await self.context.tasks.idle()

    async def finish(self) -> None:
        """Let the calls in flight end and be recorded, so that a clean stop repeats no message."""
        for task in self._intake:
            task.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(GOODBYE_SECONDS):
                await asyncio.gather(self._outbox.pace.close(), self._inbox.handled_so_far())
        await self.feed.sign_off()
        await self.context.store.commit(Changes())

    async def _keep_house(self) -> None:
        """The commit is also the heartbeat."""
        self._outbox.pace.forget_quiet_chats()
        await self.context.store.commit(pruning(int(self.context.clock.now())))
