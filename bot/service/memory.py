"""A campaign's past, for `/find` and `/players`. Posts are public, and notes come from `view_for`."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from bot.reading import search
from bot.service.codec import events_of
from bot.service.history import stands, undone_versions
from bot.service.secrecy import events_for
from bot.store.records import LogRow, Post
from bot.store.work import Work
from engine.events import Event
from engine.table.state import Game

MOST_HITS = 8
PAGES = (100, 700)  # posts that hold the letters sought. The first page is nearly always enough


@dataclass(frozen=True, slots=True)
class Hit:
    post: Post
    snippet: tuple[str, str, str]
    scene: str


async def _standing(work: Work, game_id: int, *needles: str) -> list[LogRow]:
    rows = await work.searching.log(game_id, '"name":"undo"', *needles)
    undone = undone_versions(rows)
    return [row for row in rows if stands(row, undone)]


async def find(work: Work, game_id: int, words: list[str]) -> tuple[list[Hit], bool]:
    """The newest, and whether there may be more."""
    found: list[tuple[Post, tuple[str, str, str]]] = []
    needles, before, cut_off = [search.needles(word) for word in words], 2**62, False
    for size in PAGES:
        page = await work.searching.posts(game_id, needles, before, size)
        for post in page:
            text = f"{post.author}: {post.text}" if post.kind == "npc" else post.text
            if len(found) <= MOST_HITS and (snippet := search.snippet(text, words)):
                found.append((post, snippet))
        cut_off = len(page) == size
        if len(found) > MOST_HITS or not cut_off:
            break
        before = page[-1].id
    rows = await _standing(work, game_id, '"name":"set_scene"') if found else []
    scenes = [
        (row.version, str(e.facts["title"])) for row in rows for e in events_of(row) if e.kind == "scene"
    ]

    def scene_of(post: Post) -> str:
        at = bisect_right(scenes, post.version, key=lambda scene: scene[0])
        return scenes[at - 1][1] if at else ""

    hits = [Hit(post, snippet, scene_of(post)) for post, snippet in found[:MOST_HITS]]
    return hits, len(found) > MOST_HITS or cut_off


async def whispers(work: Work, game_id: int, game: Game, user: int, words: list[str]) -> list[Event]:
    """The newest of those that this user may read."""
    rows = await _standing(work, game_id, '"name":"whisper"')
    told = (e for row in reversed(rows) for e in events_for(game, user, row) if e.kind.startswith("whisper-"))
    return list(islice((e for e in told if search.snippet(str(e.facts.get("text", "")), words)), MOST_HITS))


async def misses(work: Work, game_id: int, game: Game) -> Counter[object]:
    """By user, the deadlines at which they had said nothing, without those that were forgiven."""
    rows = await _standing(work, game_id, '"cause":"missed"', '"name":"collect"', '"kind":"excused"')

    def missed_by(row: LogRow) -> set[object]:
        if row.command["name"] == "collect":  # nobody had waited for them
            seat = game.find_seat(row.command["arguments"]["who"])
            return {seat.player.user} if seat and seat.player else set()
        return {e.facts.get("user") for e in events_of(row) if e.facts.get("cause") == "missed"}

    missed = Counter(user for row in rows for user in missed_by(row))
    for excused in (e.facts for row in rows for e in events_of(row) if e.kind == "excused"):
        missed[excused.get("user")] -= int(str(excused.get("misses", 1)))
    return +missed  # nobody is left below zero
