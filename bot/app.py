"""The bot itself, as the runtime sees it. See `bot.transport.application.Application`."""

from collections.abc import AsyncIterator

from aiogram import Bot
from aiogram.types import Update, User

from bot.chronicle import export
from bot.config import Config
from bot.handlers import dispatch, introduction, membership, menus
from bot.handlers.context import Services
from bot.handlers.publishing import announce
from bot.service import attempts, attention, codec
from bot.service.attention import Thought
from bot.service.table import Table
from bot.store.archive import Archive
from bot.store.documents import Json
from bot.store.records import Priority, StoredGame
from bot.store.work import Work
from bot.transport.application import Board, File, Unreachable
from bot.views.board import board_buttons, board_text, wording
from bot.views.buttons import keyboard
from bot.views.splitting import first_message
from policies.thinker import Thinker
from scheduler.clock import Clock


class Understudy:
    def __init__(self, config: Config, clock: Clock) -> None:
        self._config = config
        self._clock = clock
        self._thinker = Thinker(config.thinking_workers)

    async def started(self, bot: Bot, me: User) -> None:
        self._services = Services(self._config, self._thinker, bot, me)
        await self._thinker.start()
        await menus.set_defaults(bot)
        await introduction.fill_in(bot)

    async def handle(self, update: Update, work: Work) -> None:
        await dispatch.handle(self._services, update, work)

    async def crashed(self, update: Update, work: Work) -> None:
        await dispatch.apologise(self._services, update, work)

    def takes_thought(self, game: StoredGame) -> bool:
        return attention.takes_thought(codec.game_of(game), int(self._clock.now()))

    async def think(self, game: StoredGame, waiting: int) -> list[Thought]:
        seconds = attention.seconds_to_think(self._config.thinking_seconds, waiting)
        return await attention.think(game, self._thinker, seconds, int(self._clock.now()))

    async def attend(self, game: StoredGame, thought: list[Thought], work: Work) -> None:
        table = Table(work, game)
        await attempts.count(table)
        attention.attend(table, thought)
        announce(table, Priority.RESULT)

    async def unreachable(self, game: StoredGame, cause: Unreachable, work: Work) -> None:
        await membership.lose_place(Table(work, game))

    def board(self, game: StoredGame) -> Board | None:
        state = codec.game_of(game)
        if not any(party.round for party in state.parties):
            return None
        say = wording(state)
        text = first_message(board_text(say, state), say("board-cut"))
        return Board(text, keyboard(board_buttons(say, state), game.id))

    def files(self, job: Json, bot: Bot, archive: Archive) -> AsyncIterator[File]:
        return export.files(job, bot, archive)

    async def close(self) -> None:
        await self._thinker.close()
