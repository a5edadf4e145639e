"""Which game a request is about."""

from bot.handlers.context import Context
from bot.service.table import Table
from bot.store.records import StoredGame


def latest(games: list[StoredGame]) -> StoredGame | None:
    """The one that is running, or else the last to have been."""
    return max(games, key=lambda game: (not game.ended, game.id), default=None)


async def game_at(context: Context, *, talk_too: bool = True) -> StoredGame | None:
    topic = context.origin.topic_id
    games = await context.work.games_in(context.origin.chat_id)
    here = [game for game in games if game.topic_id == topic]
    talked_of = [game for game in games if talk_too and game.talk_topic_id == topic and not game.ended]
    return latest([game for game in here if not game.ended] or talked_of or here)


async def candidates(context: Context) -> list[StoredGame]:
    """The games that the request can be about. More than one means that the asker must choose."""
    origin, work = context.origin, context.work
    if origin.tap and origin.tap.game:
        game = await work.game(origin.tap.game)
        # The id may be forged: it counts only in the game's own chat, or from one of its members.
        seen = game and (game.chat_id == origin.chat_id or (origin.private and context.user in game.members))
        return [game] if game and seen else []
    if not origin.private:
        return [game] if (game := await game_at(context)) else []
    games = await work.games_of(context.user)
    chosen = [game for game in games if game.id == context.profile.chosen_game]
    return chosen or [game for game in games if not game.ended] or games[-1:]


async def running_tables(context: Context) -> list[Table]:
    games = await context.work.games_of(context.user)
    mine = context.opened
    return [mine if mine and mine.stored.id == g.id else Table(context.work, g) for g in games if not g.ended]
