"""What every fight has in common: the one protocol that the table and the policies use."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, Self, TypeVar

from engine import told
from engine.dice import Dice
from engine.events import Event, Illegal
from engine.habits import Habit, Intent
from engine.items import Item
from engine.sheet import Sheet

Status = Literal["standing", "out", "fled"]
Stance = Literal["bold", "steady", "careful"]

# The score. A win with the character standing is worth 1, and a defeat 0. These are worth less:
WIN_WEIGHT: dict[Stance, float] = {"bold": 1.0, "steady": 0.75, "careful": 0.4}  # a win with them out
GOT_AWAY: dict[Stance, float] = {"bold": 0.0, "steady": 0.25, "careful": 0.4}  # whoever then wins
QUIET_TURNS = 4  # for each standing fighter, before the GM is asked to rule


class Move(Protocol):
    @property
    def kind(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Yield:
    """What a cornered enemy does in place of a move. See `Fight.yielding`."""

    kind: Literal["yield"] = "yield"


@dataclass(frozen=True, slots=True)
class Terms:
    """How the GM has set a fight up."""

    fitting: tuple[str, ...] = ()  # the clichés that may be used; none named means all
    free_dice: bool = False

    cover: tuple[int, ...] = (0,)  # the Defence dice to be had in each zone; its length is the zones
    flee_target: int | None = None
    attack: Literal["sum", "each"] = "sum"
    side_turns: int = 0  # in a row, after which another side moves; 0 is no limit

    order: Literal["", "rolled", "sides", "given"] = ""  # of turns, where the GM chooses it
    sequence: tuple[str, ...] = ()  # the names, if it is given
    kind: str = ""  # a trial, a race; empty is a physical fight


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str
    side: str
    sheet: Sheet
    zone: int = 0
    advantage: bool = False
    npc: bool = False


@dataclass(frozen=True, slots=True)
class Fighter:
    id: str
    side: str
    sheet: Sheet
    status: Status = "standing"

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def standing(self) -> bool:
        return self.status == "standing"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: str | None  # a side, or None for a draw


F = TypeVar("F", bound=Fighter)
M = TypeVar("M", bound=Move)


@dataclass(frozen=True)
class Fight(ABC, Generic[F, M]):
    fighters: tuple[F, ...] = ()
    terms: Terms = Terms()
    turn: int = 1  # a round in Risus, a turn in RW
    quiet: int = 0  # turns in a row in which no die was lost
    system: str = ""  # each system fixes its own, by which stored fights are told apart

    @abstractmethod
    def to_move(self) -> tuple[str, ...]:
        """The fighters that the fight is waiting for."""

    @abstractmethod
    def legal_moves(self, who: str) -> Sequence[M]:
        """Every move that `play` would accept from this fighter."""

    @abstractmethod
    def play(self, who: str, move: M, dice: Dice) -> tuple[Self, list[Event]]:
        """Make a move, or raise a `Refusal`."""

    @abstractmethod
    def adding(self, entrant: Entrant) -> Self:
        """Bring a fighter in, or raise a `Refusal` if they are in no state to fight."""

    def sharing_the_turn(self) -> tuple[str, ...]:
        """Those to move, and whoever has already moved in the same turn."""
        return self.to_move()

    def mended(self, dice: Dice) -> tuple[Self, list[Event]]:
        """Make the fight playable again after the GM has changed its cast, terms or sheets."""
        return self, []

    def corrected(self, who: str, what: str, values: tuple[int, ...]) -> Self:
        """Set a value that exists only in a fight, or raise a `Refusal` if this system has no such value."""
        raise Illegal("not-in-this-system")

    @property
    def simultaneous(self) -> bool:
        """Whether a move is an order, kept from the other side until everyone has given one."""
        return False

    def yielding(self, who: str, dice: Dice) -> tuple[Self, list[Event]]:
        """The fighter gives up, and is out."""
        fight, events = self.with_fighter(replace(self.fighter(who), status="out")).mended(dice)
        return fight, [told.yields(who=self.fighter(who).name), *events]

    def begun(self, dice: Dice) -> tuple[Self, list[Event]]:
        """Whatever happens once the cast is in, before the first move."""
        return self, []

    def post_move(self, who: str) -> M | None:
        """The move that a post makes, if here that is all a turn takes."""
        return None

    def ahead_of_turn(self, who: str) -> Self | None:
        """The fight with their coming turn taken early, if here that can be done."""
        return None

    def order_of(self, who: str) -> M | None:
        """The one that they have filed, where orders are simultaneous."""
        return None

    def choices(self, who: str) -> Sequence[M]:
        """What a person may choose: the legal moves, and any that the bot never makes unasked."""
        return self.legal_moves(who)

    def meant(self, who: str, intent: Intent) -> Sequence[M]:
        """The legal moves that agree with all that was said, the likeliest first."""
        of_the_kind = [move for move in self.choices(who) if move.kind == intent.kind]
        return [move for move in of_the_kind if getattr(move, "target", None) in intent.among] or of_the_kind

    def habit_after(self, habit: Habit, who: str, move: M) -> Habit:
        return habit

    def likeliest(self, who: str, intent: Intent) -> list[M]:
        """The moves that are `meant`, first those with the ability that the words hint at."""
        return sorted(
            self.meant(who, intent),
            key=lambda move: bool(intent.likely) and self.picked(move) != intent.likely,
        )

    def picked(self, move: M) -> str | None:
        """The ability that the move shows its player to favour, if it does."""
        return None

    def bonus(self, who: str, move: M) -> int:
        """What is added to the die that the move spends."""
        return 0

    def seen_by(self, side: str) -> Self:
        """The fight without what this side may not know."""
        return self

    @property
    def under_way(self) -> bool:
        """False while fighters are still entering."""
        return True

    def dropping(self, item: Item, zone: int) -> Self | None:
        """The fight with an item on its ground, or None if nothing can be picked up in it."""
        return None

    def loot(self) -> tuple[Item, ...]:
        """What lies on the ground, apart from the fallen."""
        return ()

    def fighter(self, who: str) -> F:
        return next(fighter for fighter in self.fighters if fighter.id == who)

    def has(self, who: str) -> bool:
        return any(fighter.id == who for fighter in self.fighters)

    def standing(self) -> list[F]:
        return [fighter for fighter in self.fighters if fighter.standing]

    def enemies(self, of: F) -> list[F]:
        return [fighter for fighter in self.standing() if fighter.side != of.side]

    def allies(self, of: F) -> list[F]:
        return [fighter for fighter in self.standing() if fighter.side == of.side and fighter.id != of.id]

    def enemy(self, of: F, who: str) -> F:
        target = next((enemy for enemy in self.enemies(of) if enemy.id == who), None)
        if target is None:
            raise Illegal("not-an-enemy", names=[enemy.name for enemy in self.enemies(of)])
        return target

    def with_fighter(self, changed: F) -> Self:
        return replace(self, fighters=tuple(changed if f.id == changed.id else f for f in self.fighters))

    def with_sheet(self, who: str, sheet: Sheet) -> Self:
        return self.with_fighter(replace(self.fighter(who), sheet=sheet))

    def without(self, who: str) -> Self:
        return replace(self, fighters=tuple(fighter for fighter in self.fighters if fighter.id != who))

    def outcome(self) -> Outcome | None:
        sides = {fighter.side for fighter in self.standing()}
        return None if len(sides) > 1 else Outcome(next(iter(sides), None))

    def stalled(self) -> bool:
        return self.quiet >= QUIET_TURNS * len(self.standing())

    def score(self, who: str, stance: Stance) -> float | None:
        """What the fight is worth to one fighter, once it is over or they have left it."""
        outcome, fighter = self.outcome(), self.fighter(who)
        if fighter.status == "fled":
            return GOT_AWAY[stance]
        if outcome is None:
            return None
        won = 0.5 if outcome.winner is None else float(outcome.winner == fighter.side)
        return won if fighter.standing else won * WIN_WEIGHT[stance]


SomeFight = Fight[Any, Any]
if TYPE_CHECKING:
    StoredFight = SomeFight
else:
    StoredFight = Any  # so that the codec leaves it to the class that its system names
