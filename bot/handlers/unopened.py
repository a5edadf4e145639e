"""Whispers that wait behind a button in the group, which is soon far up the chat."""

from bot.handlers.context import Context
from bot.views.buttons import button

MOST = 5


async def note(context: Context, game_id: int, user: int, version: int) -> None:
    waiting = await context.work.memo(_key(game_id, user)) or []
    context.work.set_memo(_key(game_id, user), [*waiting, version][-MOST:], game_id=game_id)


async def opened(context: Context, version: int) -> None:
    game_id = context.table.stored.id
    if version in (waiting := await context.work.memo(_key(game_id, context.user)) or []):
        context.work.set_memo(_key(game_id, context.user), sorted({*waiting} - {version}), game_id=game_id)


async def remind(context: Context) -> None:
    """Once, when their reader is next here."""
    key, say = _key(context.table.stored.id, context.user), context.say
    if context.voice.can_confide and (waiting := await context.work.memo(key)):
        context.work.drop_memo(key)
        opens = [[button(say.label("button-open"), f"open {version} {version}")] for version in waiting]
        context.confide(say("unopened"), opens)


def _key(game_id: int, user: int) -> str:
    return f"unopened:{game_id}:{user}"
