"""Each side's chance of winning a fight, turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

from engine.events import Event, Fact


@dataclass(frozen=True, slots=True)
class Chart:
    percents: list[tuple[str, list[int]]]  # a side's fighters, and its chance at each turn


@dataclass
class _Fight:
    lineups: dict[str, str]
    turns: list[dict[str, int]] = field(default_factory=list)


@dataclass
class Charts:
    """The fights under way, several when the party is split."""

    _fights: dict[Fact, _Fight] = field(default_factory=dict)

    def following(self, event: Event) -> Chart | None:
        """Take note of an event. The one that ends a fight gives its chart."""
        facts = event.facts
        if event.kind == "fight-started":
            lineups = zip(_names(facts["sides"]), _names(facts["lineup"]), strict=True)
            self._fights[facts["battle"]] = _Fight(dict(lineups))
        elif event.kind == "chances":
            percents = zip(_names(facts["sides"]), cast(Sequence[int], facts["percents"]), strict=True)
            self._fights[facts["battle"]].turns.append(dict(percents))
        elif event.kind == "fight-over":
            return _chart(self._fights.pop(facts["battle"]), _names(facts["winners"]))
        return None


def _chart(fight: _Fight, winners: Sequence[str]) -> Chart | None:
    won = [
        side for side, lineup in fight.lineups.items() if any(f", {w}, " in f", {lineup}, " for w in winners)
    ]
    turns = [*fight.turns, {won[0]: 100}] if len(won) == 1 else fight.turns
    if len(turns) < 2:
        return None
    sides = dict.fromkeys(side for turn in turns for side in turn)
    return Chart([(fight.lineups.get(side, side), [turn.get(side, 0) for turn in turns]) for side in sides])


def _names(fact: Fact) -> Sequence[str]:
    return cast(Sequence[str], fact)
