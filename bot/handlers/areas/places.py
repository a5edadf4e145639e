"""Where a game is played, and where its table talks."""

import re

from bot.handlers import choosing, membership, naming
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.service.table import Table
from bot.views.buttons import button, grid
from engine.events import Illegal
from engine.table import pace, parties


@command("talk", Who.ANYONE, "gm-rules")
async def talk(context: Context) -> None:
    """Typed in a topic, it makes that topic the table talk of the GM's game in this forum."""
    origin = context.origin
    tables = [t for t in await _own_tables(context) if t.stored.chat_id == origin.chat_id]
    off, rest = keywords.flag(context.text, "off")
    naming.no_more("" if origin.query else rest)
    if (here := await choosing.game_at(context, talk_too=False)) and not here.ended and not off:
        raise Illegal("talk-elsewhere")
    if table := _picked(context, tables, "talk" + " off" * off):
        stored = table.stored
        table.stored = context.work.move_game(
            stored, stored.chat_id, stored.topic_id, None if off else origin.topic_id
        )
        context.voice.openly(context.say("talk-set", title=table.game.title, on=not off))


@command("here", Who.ANYONE, "gm-rules")
async def here(context: Context) -> None:
    """Move a game to this chat or topic: after its own was deleted, for one."""
    origin = context.origin
    if origin.private:
        raise Illegal("groups-only")
    if await _for_a_group(context):
        return
    naming.no_more("" if context.text.startswith("#") else context.text)
    if (present := await choosing.game_at(context, talk_too=False)) and not present.ended:
        raise Illegal("game-running")
    tables = await _own_tables(context)
    lost = [table for table in tables if table.game.paused == "unreachable"]
    if table := _picked(
        context, lost if len(lost) == 1 and not context.text else tables, "here", ask=not lost
    ):
        stored = table.stored
        talk_topic = (
            stored.talk_topic_id
            if stored.chat_id == origin.chat_id and stored.talk_topic_id != origin.topic_id
            else None
        )
        table.stored = context.work.repost_board(
            context.work.move_game(stored, origin.chat_id, origin.topic_id, talk_topic)
        )
        context.open(table)
        for party in (party for party in table.game.parties if party.topic):
            context.do(parties.set_topic(party.id, None))
        context.hush()
        context.voice.openly(context.say("moved-here", title=table.game.title))
        context.do(pace.set_hearing(await membership.is_deaf(context)))
        if table.game.paused == "unreachable":
            context.do(pace.resume())


async def _for_a_group(context: Context) -> bool:
    """In a forum, one group of a split party can have this topic to itself."""
    origin = context.origin
    split = [
        t
        for t in await _own_tables(context)
        if t.stored.chat_id == origin.chat_id and len(t.game.parties) > 1
    ]
    if (
        not split
        or not origin.topic_id
        or re.fullmatch(r"#\d+", context.text)
        or await choosing.game_at(context)
    ):
        return False
    groups = {f"{t.stored.id}.{party.id}": (t, party) for t in split for party in t.game.parties}
    options = {key: party.name for key, (_, party) in groups.items()}
    if not context.text:
        whole = [button(t.game.title, f"here #{t.stored.id}") for t in split]
        buttons = [button(name, f"here #{key}") for key, name in options.items()]
        context.menu(context.say("menu-topic"), grid([*buttons, *whole], 1))
        return True
    table, party = groups[naming.one_of(context.text, options)]
    context.open(table)
    context.do(parties.set_topic(party.id, origin.topic_id))
    return True


async def _own_tables(context: Context) -> list[Table]:
    return [table for table in await choosing.running_tables(context) if table.game.is_gm(context.user)]


def _picked(context: Context, tables: list[Table], again: str, *, ask: bool = False) -> Table | None:
    """The one of the GM's games that is meant, or None while a menu asks which."""
    if not tables:
        raise Illegal("not-gm")
    named = [table for table in tables if f"#{table.stored.id}" in context.text.split()]
    if named or (len(tables) == 1 and not ask):
        return (named or tables)[0]
    context.menu(
        context.say("which-game"), grid((button(t.game.title, f"{again} #{t.stored.id}") for t in tables), 1)
    )
    return None
