"""What a policy is asked, and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.events import Event
from engine.fight import Move, SomeFight
from engine.orders import Habit, Intent, Orders, Plan, Temper, Wits, plan_for


@dataclass(frozen=True, slots=True)
class Request:
    """Moves are wanted for `actors`, who are all of one side. The mappings go by fighter's id."""

    fight: SomeFight
    actors: tuple[str, ...]
    orders: Mapping[str, Orders] = field(default_factory=dict)
    plans: Mapping[str, Plan] = field(default_factory=dict)
    habits: Mapping[str, Habit] = field(default_factory=dict)
    tempers: Mapping[str, Temper] = field(default_factory=dict)  # only non-player characters have one
    promised: Mapping[str, Move] = field(default_factory=dict)  # what a player was told that the bot would do
    heard: Mapping[str, Intent] = field(default_factory=dict)  # what a player has stated in a post

    @property
    def side(self) -> str:
        return str(self.fight.fighter(self.actors[0]).side)

    def orders_of(self, who: str) -> Orders:
        return self.orders.get(who, Orders())

    def plan_of(self, who: str) -> Plan:
        if (intent := self.heard.get(who)) is None:
            return self.plans.get(who, Plan())
        # Of those whom "the raiders" may be, nobody means to walk past one to get at another.
        me = self.fight.fighter(who)
        meant = [enemy for enemy in self.fight.enemies(me) if enemy.id in intent.among]
        meant.sort(key=lambda enemy: abs(getattr(enemy, "zone", 0) - getattr(me, "zone", 0)))
        plan = plan_for(replace(intent, among=tuple(enemy.id for enemy in meant)))
        # "I hit him as a Brawler", from someone who has yet to enter, says what to enter with.
        return replace(plan, switch_to=intent.ability) if getattr(me, "active", "") is None else plan

    def habit_of(self, who: str) -> Habit:
        return self.habits.get(who, Habit())

    def wits_of(self, who: str) -> Wits:
        return self.tempers.get(who, Temper()).wits

    def keeping_its_word(self, who: str, moves: Sequence[Move], picked: int) -> int:
        """The place of the promised move among these, or else of the one picked."""
        return moves.index(self.promised[who]) if self.promised.get(who) in moves else picked

    def without_secrets(self) -> "Request":
        return replace(self, fight=self.fight.seen_by(self.side))


class Option(NamedTuple):
    move: Move
    value: float  # the expected score by the actor's stance, from 0 to 1


@dataclass(frozen=True, slots=True)
class Decision:
    who: str
    move: Move
    reason: Event
    value: float
    exact: bool  # the values were solved, not estimated
    alternatives: tuple[Option, ...]  # the moves that were weighed, this one too, best first
    mix: tuple[tuple[Move, float], ...]  # what the move was drawn from, with each one's chance
    win_chance: float  # of the actor's side: an estimate even when the values are exact


@dataclass(frozen=True, slots=True)
class Odds:
    chances: Mapping[str, float]  # of winning, by side; a draw is shared out
    risks: Mapping[str, float]  # of being out at the end, by fighter's id
    turns: float  # still to be played: rounds in Risus, turns in RW
    turns_of: Mapping[str, float]  # those in which each fighter has a move to make
    exact: bool
