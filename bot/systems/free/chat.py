"""A game with no system, as `bot.systems` knows it."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise
from types import MappingProxyType

from bot.reading import keywords
from bot.reading.rolls import read_formula
from bot.reading.synonyms import HEALTH
from bot.reading.text import DASH, as_name, excerpt, pattern, tidy
from bot.systems.chat import Chat, Setting
from bot.systems.free import sheets
from bot.views.fights import heading
from bot.views.wording import Html, Wording, joined
from engine.events import Invalid
from engine.free.fight import FreeFight, FreeFighter
from engine.names import fold
from engine.settings import Band
from engine.table.state import Battle

MOST_BANDS = 10
COUNTERS_SHOWN = 3

_N = r"-?\d{1,4}"
_BAND = pattern(
    rf"(?:(?:<=|≤|до )(?P<to>{_N})|(?:>=|≥|от )(?P<from>{_N})|(?P<low>{_N})"
    rf"(?: ?{DASH} ?(?P<high>{_N})|(?P<up>\+)|(?P<down>{DASH}))?)(?: ?:| {DASH})? ?(?P<name>\D.*)"
)


def read_bands(text: str) -> tuple[Band, ...]:
    """`6- miss, 7-9 mixed, 10+ hit`."""
    if keywords.meaning(text, "off"):
        return ()
    bands: list[Band] = []
    for part in filter(None, map(tidy, re.split(r"[,;\n](?= ?(?:[\d<>≤≥-]|до \d|от \d))", text))):
        found = _BAND.fullmatch(part)
        if found is None or len(bands) == MOST_BANDS:
            raise Invalid("free-bands", text=excerpt(part))
        low = None if found["down"] else found["from"] or found["low"]
        high = None if found["up"] else found["to"] or found["high"] or found["low"]
        bands.append(
            Band(int(low) if low else None, int(high) if high else None, as_name(found["name"].strip()))
        )
    bands.sort(key=lambda band: -(10**6) if band.low is None else band.low)
    for below, above in pairwise(bands):
        if below.high is None or above.low is None or below.high >= above.low:
            raise Invalid("free-bands", text=above.name)
    return tuple(bands)


def bands_written(bands: Sequence[Band]) -> str:
    def span(band: Band) -> str:
        if band.low is None or band.high is None:
            return f"{band.high}-" if band.low is None else f"{band.low}+"
        return str(band.low) if band.low == band.high else f"{band.low}-{band.high}"

    return ", ".join(f"{span(band)} {band.name}" for band in bands) or "off"


def _counters(fighter: FreeFighter) -> Html:
    """An enemy's are the GM's secret."""
    counters = () if fighter.npc else fighter.sheet.counters
    shown = [each for each in counters if fold(each.name) in HEALTH] or [
        c for c in counters if c.most is not None
    ]
    return joined(f"{counter.name} {counter}" for counter in shown[:COUNTERS_SHOWN])


class FreeChat(Chat[FreeFight]):
    BLOWS = HIDDEN_DICE = frozenset({"free-initiative"})
    SETTINGS = MappingProxyType(
        {
            "base_roll": Setting(read_formula, str, ("1d20", "2d6", "4dF", "1d100")),
            "bands": Setting(read_bands, bands_written, ("free-usual-bands", "off")),
        }
    )

    read_sheet = staticmethod(sheets.read_sheet)
    corrected = staticmethod(sheets.corrected)
    sheet_text = staticmethod(sheets.sheet_text)

    def fight_lines(self, say: Wording, battle: Battle, fight: FreeFight, visible: Set[str]) -> Iterator[str]:
        yield Html(f"⚔️ {say('free-round', round=fight.round)}")
        for fighter in fight.standing():
            mark = "▶" if fighter.id in fight.to_move() else "✓" if fighter.id in fight.acted else "·"
            yield joined([joined([mark, heading(fight, fighter)], " "), _counters(fighter)], ": ")

    def opening_text(self, say: Wording, fight: FreeFight, enemies: Sequence[str]) -> Html:
        rolled = fight.terms.order == "rolled"
        order = [f"{each.name} {each.initiative}" if rolled else each.name for each in fight.standing()]
        return say("free-order", how=fight.terms.order, order=order)

    def mover_facts(self, say: Wording, fight: FreeFight) -> dict[str, Html]:
        movers = [fight.fighter(who) for who in fight.to_move()]
        if not movers:
            return {}
        hand = [say("free-round", round=fight.round), _counters(movers[0]) if len(movers) == 1 else ""]
        how = say("free-post-ends-it", gm=all(mover.npc for mover in movers)) if fight.round == 1 else Html()
        return {"hand": joined(hand, " · "), "reach": how}


CHAT = FreeChat()
