"""One unit of work: it reads, buffers its writes, and is committed whole or not at all."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.store import diff, rows
from bot.store.changes import Changes
from bot.store.database import Row, Table
from bot.store.documents import Json, pack, unpack
from bot.store.models import Boards, Games, Log, Members, Memos, Outbox, People, Posts
from bot.store.records import TAP_ANSWER, Entry, LogRow, Outage, Outgoing, Person, Post, StoredGame
from bot.store.searching import Searching
from bot.store.store import Conflict, Store

_LARGEST_ID = 2**63 - 1


async def perform(store: Store, job: Callable[["Work"], Awaitable[None]]) -> Changes:
    """Run a job and commit it, again from the start if another change to one of its games got in first."""
    while True:
        work = Work(store)
        await job(work)
        with suppress(Conflict):
            await store.commit(work.changes)
            return work.changes


class Work:
    """Reads of games, their logs, people by id and memos see this unit's own writes."""

    def __init__(self, store: Store) -> None:
        self.now = int(store.clock.now())
        self.changes = Changes()
        self.worked_out: Sequence[tuple[object, Any]] = ()  # see `bot.transport.application.Later`
        self._kept: Changes | None = None
        self._store = store
        self._database = store.database

    @property
    def searching(self) -> Searching:
        return Searching(self._database)

    def keep(self) -> None:
        """What has been done so far outlasts a `discard`."""
        self._kept = self.changes.copy()

    def discard(self) -> None:
        self.changes = self._kept.copy() if self._kept else Changes()

    def mark(self, chat_id: int, message_id: int) -> None:
        """Give a post its reaction. That is not stored: one that a crash loses is not worth a row."""
        self.changes.marks.append((chat_id, message_id))

    def new_seed(self) -> str:
        return self._store.new_seed()

    def outages(self, since: int, until: int) -> list[Outage]:
        return [outage for outage in self._store.outages if outage.since < until and outage.until > since]

    def send(self, outgoing: Outgoing) -> None:
        if outgoing.method == TAP_ANSWER:
            # Not stored: it would be stale by the time that a restart is over.
            self.changes.tap_answers.append(outgoing)
        else:
            number = self._store.next_id(Outbox)
            self.changes.put(Outbox, rows.outbox_row(number, outgoing)).messages[number] = outgoing

    # Games

    async def game(self, game_id: int) -> StoredGame | None:
        if game_id in self.changes.games:
            return self.changes.games[game_id]
        # The id may come from a forged button.
        return await self._store.cache.game(game_id) if 0 < game_id <= _LARGEST_ID else None

    async def games_in(self, chat_id: int) -> list[StoredGame]:
        games = self._with_own(await self._store.cache.games_in(chat_id))
        return [game for game in games if game.chat_id == chat_id]

    async def games_of(self, user_id: int) -> list[StoredGame]:
        ids = [row["game_id"] for row in await self._database.select(Members, "user_id = $1", user_id)]
        return [
            game for game in self._with_own(await self._store.cache.games(ids)) if user_id in game.members
        ]

    def _with_own(self, committed: list[StoredGame]) -> list[StoredGame]:
        games = {game.id: game for game in committed} | self.changes.games
        return [game for game_id in sorted(games) if (game := games[game_id])]

    def new_game(
        self,
        chat_id: int,
        topic_id: int,
        state: Json,
        entry: Entry,
        *,
        due_at: int | None = None,
        members: Iterable[int] = (),
    ) -> StoredGame:
        blank = StoredGame(
            id=self._store.next_id(Games),
            chat_id=chat_id,
            topic_id=topic_id,
            talk_topic_id=None,
            ended=False,
            version=-1,
            seed=self.new_seed(),
            due_at=None,
            members=frozenset(),
            revision=0,
            board_edition=0,
            packed_state=pack(None),
        )
        self.changes.games[blank.id] = blank
        self.changes.rearranged_chats.add(chat_id)
        return self.save_game(blank, state, entry, due_at=due_at, members=members)

    def save_game(
        self,
        game: StoredGame,
        state: Json,
        entry: Entry,
        *,
        due_at: int | None,
        ended: bool = False,
        members: Iterable[int] | None = None,
    ) -> StoredGame:
        """Append a log row. `due_at` is when the game next needs attention; `members` stay if not given."""
        packed = pack(state)
        saved = self._change(
            game,
            packed_state=packed,
            version=game.version + 1,
            due_at=due_at,
            ended=ended,
            members=game.members if members is None else frozenset(members),
        )
        log_row = {
            "id": self._store.next_id(Log),
            "game_id": game.id,
            "version": saved.version,
            "at": self.now,
            "user_id": entry.by,
            "entry": pack({"command": entry.command, "dice": entry.dice, "events": entry.events}),
            "diff": pack([] if packed == game.packed_state else diff.diff(game.state, state)),
        }
        self.changes.put(Log, log_row)
        for user_id in saved.members - game.members:
            self.changes.put(Members, {"id": f"{game.id}:{user_id}", "game_id": game.id, "user_id": user_id})
        for user_id in game.members - saved.members:
            self.changes.drop(Members, f"{game.id}:{user_id}")
        return saved

    def move_game(
        self, game: StoredGame, chat_id: int, topic_id: int, talk_topic_id: int | None = None
    ) -> StoredGame:
        self.changes.rearranged_chats |= {game.chat_id, chat_id}
        return self._change(game, chat_id=chat_id, topic_id=topic_id, talk_topic_id=talk_topic_id)

    def repost_board(self, game: StoredGame) -> StoredGame:
        return self._change(game, board_edition=game.board_edition + 1)

    def make_due(self, game: StoredGame) -> StoredGame:
        return self._change(game, due_at=self.now)

    def erase_game(self, game: StoredGame) -> None:
        self._claim(game)
        self.changes.drop(Games, game.id).drop(Boards, game.id).games[game.id] = None
        self.changes.rearranged_chats.add(game.chat_id)
        for table in (Log, Posts, Members, Memos, Outbox):
            self.changes.purge(table, "game_id = $1", game.id)

    def _claim(self, game: StoredGame) -> None:
        if game.id not in self.changes.games:
            self.changes.expected[game.id] = game.revision
        elif self.changes.games[game.id] != game:
            raise ValueError(
                f"game {game.id} was changed in this unit of work: use what that change returned"
            )

    def _change(self, game: StoredGame, **fields: Any) -> StoredGame:
        self._claim(game)
        changed = replace(game, revision=game.revision + 1, **fields)
        self.changes.put(Games, rows.game_row(changed)).games[game.id] = changed
        return changed

    # The log

    async def log(
        self, game: StoredGame, *, before: int | None = None, limit: int = 20, diffs: bool = True
    ) -> list[LogRow]:
        """Newest first. The diffs are the bulk of a log, and few readers need them."""
        last = game.version if before is None else min(game.version, before - 1)
        return (await self._log_between(game, last - limit, last, diffs=diffs))[::-1]

    async def log_since(
        self, game: StoredGame, version: int, *, limit: int = 1000, diffs: bool = True
    ) -> list[LogRow]:
        """The rows after a version, oldest first."""
        return await self._log_between(
            game, version, min(game.version, max(version, -1) + limit), diffs=diffs
        )

    async def state_at(self, game: StoredGame, version: int) -> Json:
        """Found backwards from the present, so the cost does not grow with the game's age."""
        if not 0 <= version <= game.version:
            raise ValueError(f"game {game.id} has no version {version}")
        state = game.state
        for row in reversed(await self._log_between(game, version, game.version)):
            state = diff.apply(state, diff.inverse(row.diff))
        return state

    async def _log_between(
        self, game: StoredGame, after: int, last: int, *, diffs: bool = True
    ) -> list[LogRow]:
        if after >= last or last < 0:
            return []
        where = "game_id = $1 AND version > $2 AND version <= $3"
        own = [row for row in self.changes.rows[Log].values() if row and row["game_id"] == game.id]
        columns = "*" if diffs else f"version, at, user_id, entry, '{pack([])}' AS diff"
        query = f"SELECT {columns} FROM log WHERE {where}"
        committed = await self._database.fetch(query, game.id, max(after, -1), last)
        found = {row["version"]: row for row in (*committed, *own) if after < row["version"] <= last}
        return [rows.log_from(found[version]) for version in sorted(found)]

    # Posts

    def add_post(self, post: Post) -> None:
        self._put_post(replace(post, id=self._store.next_id(Posts)))

    def edit_post(self, post: Post, *, text: str, entities: Json, photo: str | None, at: int) -> None:
        self._put_post(replace(post, text=text, entities=entities, photo=photo, edited_at=at))

    def strike_post(self, post: Post) -> None:
        self._put_post(replace(post, struck=True))

    def restore_post(self, post: Post) -> None:
        self._put_post(replace(post, struck=False))

    def _put_post(self, post: Post) -> None:
        self.changes.put(Posts, rows.post_row(post))

    async def post(self, chat_id: int, message_id: int) -> Post | None:
        return await self._latest_post("chat_id = $1 AND message_id = $2", chat_id, message_id)

    async def last_post(self, game_id: int, user_id: int) -> Post | None:
        return await self._latest_post("game_id = $1 AND user_id = $2 AND struck = 0", game_id, user_id)

    async def _latest_post(self, where: str, *values: int) -> Post | None:
        found = await self._database.select(Posts, f"{where} ORDER BY id DESC LIMIT 1", *values)
        return rows.post_from(found[0]) if found else None

    async def posts_since(self, game_id: int, version: int, *, limit: int = 1000) -> list[Post]:
        """Those made at this version or later, oldest first, without the struck."""
        where = "game_id = $1 AND version >= $2 AND struck = 0 ORDER BY version, id LIMIT $3"
        return [
            rows.post_from(row) for row in await self._database.select(Posts, where, game_id, version, limit)
        ]

    # People and memos

    async def _row(self, table: Table, row_id: object) -> Row | None:
        own = self.changes.rows[table]
        return own[row_id] if row_id in own else await self._store.cache.row(table, row_id)

    async def person(self, user_id: int) -> Person | None:
        row = await self._row(People, user_id) if abs(user_id) <= _LARGEST_ID else None
        return rows.person_from(row) if row else None

    async def person_named(self, username: str) -> Person | None:
        """A username can pass from one person to another: this is the last one seen to take it."""
        where = "username = $1 ORDER BY changed_at DESC LIMIT 1"
        found = await self._database.select(People, where, rows.username_key(username))
        return rows.person_from(found[0]) if found else None

    def save_person(self, person: Person) -> None:
        known = self.changes.rows[People].get(person.user_id) or self._store.cache.peek(
            People, person.user_id
        )
        if not known or rows.person_from(known) != person:
            self.changes.put(People, rows.person_row(person, self.now))

    async def memo(self, key: str, *, chat_id: int = 0) -> Json:
        row = await self._row(Memos, rows.memo_id(key, chat_id))
        if row is None or (row["expires_at"] is not None and row["expires_at"] <= self.now):
            return None
        return unpack(row["body"])

    def set_memo(
        self,
        key: str,
        value: Json,
        *,
        chat_id: int = 0,
        game_id: int | None = None,
        expires_at: int | None = None,
    ) -> None:
        """A memo follows its chat to a supergroup, and is erased with its game."""
        scope = {"chat_id": chat_id, "game_id": game_id, "expires_at": expires_at}
        self.changes.put(Memos, {"id": rows.memo_id(key, chat_id), **scope, "body": pack(value)})

    def drop_memo(self, key: str, *, chat_id: int = 0) -> None:
        self.changes.drop(Memos, rows.memo_id(key, chat_id))

    async def move_chat(self, old_id: int, new_id: int) -> None:
        """A group has become a supergroup. Posts keep the old id: the new chat numbers its messages anew."""
        for game in await self.games_in(old_id):
            if game.packed_state is not None:
                self.move_game(game, new_id, game.topic_id, game.talk_topic_id)
        for row in await self._database.select(Memos, "chat_id = $1", old_id):
            moved = {**row, "id": f"{new_id}:{row['id'].partition(':')[2]}", "chat_id": new_id}
            self.changes.drop(Memos, row["id"])
            if not await self._row(Memos, moved["id"]):  # what was heard from the new chat is newer
                self.changes.put(Memos, moved)
