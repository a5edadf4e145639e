"""Which game a request is about."""

from bot.handlers.context import Context
from bot.service import codec
from bot.service.table import Table
from bot.store.records import StoredGame

JOINING = ("join", "build")
VISIT_SECONDS = 7 * 24 * 3600


def latest(games: list[StoredGame]) -> StoredGame | None:
    """The one that is running, or else the last to have been."""
    return max(games, key=lambda game: (not game.ended, game.id), default=None)


async def game_at(context: Context, *, talk_too: bool = True) -> StoredGame | None:
    topic = context.origin.topic_id
    games = await context.work.games_in(context.origin.chat_id)
    here = [game for game in games if game.topic_id == topic]
    if topic and all(game.ended for game in here):
        running = (game for game in games if not game.ended and game.packed_state)
        here += [
            game for game in running if any(party.topic == topic for party in codec.game_of(game).parties)
        ]
    talked_of = [game for game in games if talk_too and game.talk_topic_id == topic and not game.ended]
    return latest([game for game in here if not game.ended] or talked_of or here)


async def candidates(context: Context) -> list[StoredGame]:
    """The games that the request can be about. More than one means that the asker must choose."""
    origin, work = context.origin, context.work
    if origin.private and context.name in JOINING and (visited := await _visited(context)):
        return [visited]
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


async def note_visit(context: Context) -> None:
    """Someone seen in a game's group may ask for a seat in it from the private chat, and do nothing more."""
    stored, key = context.table.stored, f"visited:{context.user}"
    outsider = context.user and context.user not in stored.members and not context.origin.private
    if outsider and await context.work.memo(key) != stored.id:
        context.work.set_memo(key, stored.id, expires_at=context.work.now + VISIT_SECONDS)


async def _visited(context: Context) -> StoredGame | None:
    game_id = await context.work.memo(f"visited:{context.user}")
    game = await context.work.game(game_id) if game_id else None
    meant = context.origin.tap is None or context.origin.tap.game == game_id
    return game if game and meant and not game.ended and context.user not in game.members else None


async def running_tables(context: Context) -> list[Table]:
    games = await context.work.games_of(context.user)
    mine = context.opened
    return [mine if mine and mine.stored.id == g.id else Table(context.work, g) for g in games if not g.ended]
