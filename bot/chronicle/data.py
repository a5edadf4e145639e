"""The chronicle as JSON, for programs: also what the story leaves out, such as undone actions."""

import json
from collections.abc import AsyncIterable, AsyncIterator
from dataclasses import asdict
from datetime import UTC, datetime

from bot.chronicle.record import Step
from bot.chronicle.volumes import Edition, Volume, Written
from bot.service import codec
from bot.store.documents import Json
from bot.store.records import Post
from bot.views.events import event_text
from bot.views.wording import Wording, plain
from engine.table.state import Game

FORMAT = "understudy-chronicle"
VERSION = 1  # rises only if a key is removed or changes its meaning
# The rest of the state holds secrets: filed orders, hidden targets, the sheets of non-player characters.
PUBLIC_STATE = (
    "title",
    "system",
    "language",
    "stage",
    "gms",
    "schedule",
    "settings",
    "patches",
    "perks",
    "stash",
)


def data(
    say: Wording, game: Game, record: AsyncIterable[tuple[Post | Step, str | None]], *, secrets: bool
) -> Edition:
    def covers(volume: Volume) -> tuple[str, str]:
        state = codec.game_json(game)
        front = {
            "format": FORMAT,
            "version": VERSION,
            "part": volume.number,
            "last_part": volume.last,
            "secrets": secrets,
            "game": {key: state[key] for key in PUBLIC_STATE},
            "characters": [
                {"player": seat.player and asdict(seat.player), "sheet": asdict(game.sheet(seat.id))}
                for seat in game.seats
            ],
            "notes": [note for note in state["notes"] if not note["secret"]],
            **({"state": state} if secrets else {}),
        }
        return _dumped(front).removesuffix("}") + ', "entries": [\n', "\n]}\n"

    async def entries() -> AsyncIterator[Written]:
        async for entry, picture in record:
            if isinstance(entry, Post):
                yield Written(_dumped(_post(entry, picture)))
            elif entry.events or secrets:  # even the name of a command can give a secret away
                yield Written(_dumped(_action(say, entry, secrets)))

    return Edition("json", entries(), covers, ",\n")


def _post(post: Post, picture: str | None) -> Json:
    return {
        "type": "post",
        "at": _time(post.at),
        "by": post.user_id,
        "author": post.author,
        "kind": post.kind,
        "text": post.text,
        "entities": post.entities,
        "edited_at": post.edited_at and _time(post.edited_at),
        "picture": post.photo and {"file_id": post.photo, "album": post.media_group_id, "data": picture},
    }


def _action(say: Wording, step: Step, secrets: bool) -> Json:
    row = step.row
    return {
        "type": "action",
        "at": _time(row.at),
        "by": row.by,
        "number": row.version,
        "command": row.command["name"],
        "undone": step.undone,
        "events": [
            {
                "kind": event.kind,
                "facts": event.facts,
                "secret": event.secret_to is not None,
                "text": plain(event_text(say, event)),
            }
            for event in step.events
        ],
        **({"arguments": row.command["arguments"], "dice": row.dice} if secrets else {}),
    }


def _time(instant: int) -> str:
    return datetime.fromtimestamp(instant, UTC).isoformat()


def _dumped(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)
