"""Records as table rows, and back."""

import re
import zlib
from dataclasses import asdict

from bot.store.database import Row
from bot.store.documents import Json, pack, searchable, unpack
from bot.store.records import LogRow, Outgoing, Person, Post, Priority, StoredGame

_GAME_COLUMNS = (
    "id",
    "chat_id",
    "topic_id",
    "talk_topic_id",
    "version",
    "revision",
    "board_edition",
    "due_at",
    "seed",
)
_POST_COLUMNS = ("id", "game_id", "version", "chat_id", "message_id", "user_id", "at", "edited_at")
_POST_BODY = ("author", "kind", "text", "entities", "photo", "media_group_id")


def checksum(packed_state: str) -> int:
    return zlib.crc32(packed_state.encode())


def game_row(game: StoredGame) -> Row:
    state = game.sound_state()
    return {column: getattr(game, column) for column in _GAME_COLUMNS} | {
        "ended": int(game.ended),
        "members": " ".join(map(str, sorted(game.members))),
        "checksum": checksum(state),
        "state": state,
    }


def game_from(row: Row, packed_state: str | None) -> StoredGame:
    return StoredGame(
        **{column: row[column] for column in _GAME_COLUMNS},
        ended=bool(row["ended"]),
        members=frozenset(map(int, re.findall(r"-?\d+", row["members"]))),
        packed_state=packed_state,
    )


def log_from(row: Row) -> LogRow:
    return LogRow(row["version"], row["at"], row["user_id"], **unpack(row["entry"]), diff=unpack(row["diff"]))


def post_row(post: Post) -> Row:
    return {column: getattr(post, column) for column in _POST_COLUMNS} | {
        "struck": int(post.struck),
        "body": pack({key: getattr(post, key) for key in _POST_BODY}),
    }


def post_from(row: Row) -> Post:
    columns = {column: row[column] for column in _POST_COLUMNS}
    return Post(**columns, **unpack(row["body"]), struck=bool(row["struck"]))


def username_key(username: str) -> str:
    return searchable(username.removeprefix("@").lower())


def person_row(person: Person, now: int) -> Row:
    username = username_key(person.username) if person.username else None
    return {"id": person.user_id, "username": username, "changed_at": now, "body": pack(asdict(person))}


def person_from(row: Row) -> Person:
    return Person(**unpack(row["body"]))


def memo_id(key: str, chat_id: int) -> str:
    return f"{chat_id}:{searchable(key)}"


def outbox_row(number: int, outgoing: Outgoing, *, held: bool = False) -> Row:
    return {"id": number, "game_id": outgoing.game_id, "held": int(held), "body": pack(_plain(outgoing))}


def outgoing_from(row: Row) -> Outgoing:
    return _outgoing(unpack(row["body"]))


def _plain(outgoing: Outgoing) -> Json:
    return {
        "method": outgoing.method,
        "chat_id": outgoing.chat_id,
        "params": dict(outgoing.params),
        "priority": outgoing.priority,
        "game_id": outgoing.game_id,
        "fallback": outgoing.fallback and _plain(outgoing.fallback),
    }


def _outgoing(plain: Json) -> Outgoing:
    fallback = plain["fallback"] and _outgoing(plain["fallback"])
    return Outgoing(**plain | {"priority": Priority(plain["priority"]), "fallback": fallback})
