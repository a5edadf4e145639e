"""What the chat asks of a game system. Each hook's default suits a system of named dice and nothing more."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from bot.reading.properties import Described
from bot.systems import PACKAGES, part_of
from bot.views.wording import Html, Wording, joined
from engine.events import Event, Fact
from engine.fight import Fighter, Move, SomeFight
from engine.items import Item
from engine.sheet import Ability, Sheet
from engine.table.state import Battle

F = TypeVar("F", bound=SomeFight)


@dataclass(frozen=True, slots=True)
class Choices:
    """What is left to choose among, when a typed move does not say everything."""

    moves: list[Move]


@dataclass(frozen=True, slots=True)
class Setting:
    read: Callable[[str], object]
    written: Callable[[Any], str]  # so that `read` gives it back
    usual: tuple[str, ...]  # offered as buttons


class Chat(Generic[F]):
    BLOWS: Set[str] = frozenset()  # the kinds of event that `blow_lines` tells
    OUTCOMES: Set[str] = frozenset()  # those that say what lasts of a blow
    HIDDEN_DICE: Set[str] = frozenset()  # those whose dice are shown only behind a button
    SETUP: tuple[tuple[str, str], ...] = ()  # further buttons for a new game: a message and a command
    NUMBER_IS_DEFENCE = False  # in "Vest 2"
    SETTINGS: Mapping[str, Setting] = MappingProxyType({})  # those that are not a number, a word or a switch

    # Reading

    def read_move(self, command: str, text: str, fight: F, who: str) -> Sequence[Move] | Choices:
        """The moves to make, or those to choose among."""
        return Choices([move for move in fight.legal_moves(who) if move.kind == command])

    def read_sheet(self, text: str, *, npc: bool) -> Sheet | None:
        """None leaves it to the reader of sheets that are lists of named dice."""
        return None

    def corrected(self, sheet: Sheet, text: str) -> Sheet | None:
        """For `/set`. None leaves it to the same reader."""
        return None

    def abilities_among(self, found: list[Ability], parts: Mapping[str, list[str]]) -> list[Ability]:
        """Of all on a sheet that looks like one. The rest is added to the sheet's other `parts`."""
        return found

    def check_item(self, said: Described) -> None:
        """Refuse a property that this system's items cannot have."""

    def finished_item(self, item: Item, said: Described, weapon_type: int, abilities: Sequence[str]) -> Item:
        return item

    # Showing

    def sheet_text(self, say: Wording, sheet: Sheet, *, new: bool) -> Html | None:
        """None shows it as a list of named dice. A `new` one says what the bot has made of it."""
        return None

    def fight_lines(self, say: Wording, battle: Battle, fight: F, visible: Set[str]) -> Iterator[str]:
        """For the board. `visible` are the fighters whose orders the reader may see."""
        yield from map(sheet_dice, fight.standing())

    def opening_text(self, say: Wording, fight: F, enemies: Sequence[str]) -> Html:
        """What players need to know before their first move."""
        return Html()

    def mover_facts(self, say: Wording, fight: F) -> dict[str, Html]:
        """The `hand` and the `reach` of the one whose turn it is, if a prompt is to show them."""
        return {}

    def before_an_attack(self, say: Wording, fight: F, who: str) -> Html:
        """What a player whose post states one should know before they confirm it."""
        return Html()

    def no_such_attack(self, say: Wording, fight: F, who: str, target: str) -> Html:
        """Why the mover cannot attack this enemy just now."""
        return Html()

    def after_an_order(self, say: Wording, fight: F, who: str, move: Move) -> Html:
        """A risk that its giver may have overlooked, while the order can still be changed."""
        return Html()

    def lingering_penalty(self, say: Wording, fighter: Fighter) -> Html:
        """What a lifted penalty still costs in the fight that began with it."""
        return Html()

    def table_dice(self, fighter: Fighter) -> Html | None:
        """None if it is not a fighter of this system's, or has no dice but those on the sheet."""
        return None

    def blow_lines(self, say: Wording, events: Sequence[Event]) -> Iterator[tuple[Fact, Html]]:
        """A line for each fighter who acts in one command's events, with their name."""
        return iter(())

    def after_blows(self, say: Wording, events: Sequence[Event]) -> Html:
        """A line that follows the reasons."""
        return Html()


def chat_of(system: str) -> Chat[SomeFight]:
    chat: Chat[SomeFight] = part_of(system, "chat").CHAT
    return chat


def every_chat() -> list[Chat[SomeFight]]:
    return [chat_of(system) for system in PACKAGES]


def own_setting(name: str) -> Setting | None:
    return next((chat.SETTINGS[name] for chat in every_chat() if name in chat.SETTINGS), None)


def sheet_dice(fighter: Fighter) -> Html:
    return joined([fighter.name, joined(f"{a.name} {a.notation}" for a in fighter.sheet.abilities)], ": ")
