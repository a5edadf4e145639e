"""Pinned boards. A change to a game only makes its board out of date; it is drawn when its turn comes."""

import hashlib
from contextlib import suppress
from typing import Any

from bot.store.changes import Changes
from bot.store.documents import dumps
from bot.store.models import Boards
from bot.store.records import StoredGame
from bot.transport.api import Refused
from bot.transport.application import Board
from bot.transport.context import Context
from bot.transport.line import Line, new_chat_id, unreachable


async def out_of_date(context: Context) -> list[tuple[int, int]]:
    """Games and their chats."""
    found = await context.store.database.fetch(
        "SELECT games.id, chat_id FROM games LEFT JOIN boards ON boards.id = games.id "
        "WHERE boards.id IS NULL OR boards.revision <> games.revision"
    )
    return [(row["id"], row["chat_id"]) for row in found]


async def refresh(context: Context, line: Line, game: StoredGame) -> bool:
    """Make the next call that the board needs, if any. True if it needs no more.

    Raises `Refused` if the game's place is gone or has moved.
    """
    pinned = await _last_sent(context, game)
    done, lost = False, None
    try:
        if pinned["to_pin"]:
            await _if_allowed(
                line, "pinChatMessage", message_id=pinned["message_id"], disable_notification=True
            )
            pinned["to_pin"] = 0
        elif pinned["to_unpin"]:
            await _if_allowed(line, "unpinChatMessage", message_id=pinned["to_unpin"])
            pinned["to_unpin"] = None
        else:
            done = await _draw(context, line, game, pinned)
    except Refused as refusal:
        if unreachable(refusal) or new_chat_id(refusal):
            lost = refusal
        else:
            context.monitor.failed("board", f"The board of game {game.id} was refused: {refusal}.", refusal)
        done = True
    line.give_turn_back()
    if done:
        pinned["revision"] = game.revision
    await context.store.commit(Changes().put(Boards, pinned))
    if lost:
        raise lost
    return done


async def _last_sent(context: Context, game: StoredGame) -> dict[str, Any]:
    place = f"{game.chat_id} {game.topic_id} {game.board_edition}"
    fresh = {"id": game.id, "revision": 0, "place": place, "message_id": None, "digest": "", "to_pin": 0}
    for row in await context.store.database.select(Boards, "id = $1", game.id):
        if row["place"] == place:
            return dict(row)
        if row["place"].startswith(f"{game.chat_id} "):
            return fresh | {"to_unpin": row["message_id"] or row["to_unpin"]}
    return fresh | {"to_unpin": None}


async def _if_allowed(line: Line, method: str, **params: object) -> None:
    # Pinning needs admin rights, which the bot can do without.
    with suppress(Refused):
        await line.call(method, params)


def _rendered(context: Context, game: StoredGame) -> Board | None:
    try:
        return context.app.board(game)
    except Exception as error:
        context.monitor.failed("board", f"The board of game {game.id} cannot be drawn.", error)
        return None


async def _draw(context: Context, line: Line, game: StoredGame, pinned: dict[str, Any]) -> bool:
    board = _rendered(context, game)
    if board is None:
        return True
    content = {
        "text": board.text,
        "parse_mode": "HTML",
        "reply_markup": board.keyboard,
        "link_preview_options": {"is_disabled": True},
    }
    digest = hashlib.sha256(dumps(content).encode()).hexdigest()[:24]
    if pinned["message_id"] is None:
        quietly = {"message_thread_id": game.topic_id or None, "disable_notification": True}
        sent = await line.call("sendMessage", content | quietly)
        pinned |= {"message_id": sent["message_id"], "digest": digest, "to_pin": 1}
        return False
    if digest != pinned["digest"]:
        try:
            await line.call("editMessageText", content | {"message_id": pinned["message_id"]})
        except Refused as refusal:
            if refusal.says("message to edit not found", "message can't be edited", "MESSAGE_ID_INVALID"):
                pinned["message_id"] = None
                return False
            if not refusal.says("message is not modified"):
                raise
        pinned["digest"] = digest
    return True
