"""What the table asks of a game system. Each has a subclass, in `engine/NAME/rules.py`."""

from typing import Literal

from engine.dice import Pool
from engine.events import Event, Illegal
from engine.fight import SomeFight, Terms
from engine.formula import Formula
from engine.items import Item
from engine.settings import NEW_GAME, Settings
from engine.sheet import Ability, Sheet

# What a system can have. A command that needs one of these is offered only where it is had.
Capability = Literal[
    "combat",  # fights
    "policy",  # the bot weighs moves: stances, wits, hints and odds
    "plans",
    "builder",  # a character can be made by buttons
    "criticals",
    "items",
    "recovery",  # rest and healing
    "points",  # advancement
    "perks",
    "counters",
    "routines",  # the automatic move is one that the player has written, and the GM moves the enemies
]


class System:
    """Only the name is required. Each hook's default is that of a game with no such rule."""

    name = ""
    aliases: tuple[str, ...] = ()  # other words for it after /newgame
    takes_any_name = False  # it also stands for every system that the bot does not know
    has: frozenset[Capability] = frozenset()
    fight: type[SomeFight] | None = None
    plain_roll: Ability | None = None  # what anyone rolls for a check that nothing on their sheet fits

    FIRST_DICE = 1  # of an ability that is bought with points
    MOVES: tuple[str, ...] = ()  # the commands that make a move in its fights
    SETTINGS: tuple[str, ...] = ()  # its own house-rule settings
    TERMS: tuple[str, ...] = ()  # what the GM can lay down for a fight
    PLACINGS: tuple[str, ...] = ()  # and for one fighter in it

    def first_settings(self, called: str) -> Settings:
        """Of a new game, for which the GM has used this name or alias."""
        return NEW_GAME

    # Characters

    def validate(self, sheet: Sheet) -> None:
        """Refuse a sheet that this system cannot play at all."""

    def breaches(self, sheet: Sheet, settings: Settings) -> list[Event]:
        """The limits on new characters that the sheet breaks. The GM may approve it all the same."""
        return []

    def budget(self, sheet: Sheet, settings: Settings) -> tuple[int, int]:
        """What a new character costs, and may cost."""
        return 0, 0

    def price(self, old: Ability | None, new: Ability, settings: Settings) -> int:
        """The points that it takes to gain or improve an ability."""
        raise Illegal("not-in-this-system")

    def rest(self, sheet: Sheet, dice: int | None) -> Sheet:
        return sheet

    def heal(self, sheet: Sheet, amount: int | None) -> Sheet:
        return sheet

    # Checks

    def pool(self, sheet: Sheet, ability: Ability) -> Pool | None:
        """The dice for a check or a contest, or None if the ability cannot be rolled now."""
        return Pool.of(ability.current, ability.sides) if ability.current else None

    def dice_for(self, sheet: Sheet, ability: Ability, settings: Settings) -> Pool | Formula | None:
        """As `pool`, for a system whose rolls are not plain pools."""
        return self.pool(sheet, ability)

    def most_pump(self, sheet: Sheet, ability: Ability) -> int:
        return 0

    def pumped(self, sheet: Sheet, ability: Ability, pump: int) -> tuple[Pool, Sheet]:
        """The dice with a pump, and the sheet once that is paid for."""
        raise Illegal("not-in-this-system")

    # Items

    def receive(self, sheet: Sheet, item: Item) -> Sheet:
        return sheet.gaining(item)

    def use(self, sheet: Sheet, item: Item, target: Sheet | None) -> tuple[Sheet, Sheet, list[Event]]:
        """Use an item outside a fight, on its bearer if there is no target. Returns both sheets."""
        raise Illegal("nothing-to-use", item=item.name)

    # Fights

    def new_fight(self, terms: Terms) -> SomeFight:
        if self.fight is None:
            raise Illegal("not-in-this-system")
        return self.fight(terms=terms)

    def under(self, fight: SomeFight, settings: Settings) -> SomeFight:
        """The fight with the house rules that hold in it."""
        return fight

    def entering(self, sheet: Sheet, settings: Settings) -> Sheet:
        """The sheet as it goes into a fight."""
        return sheet

    def leaving(self, sheet: Sheet) -> Sheet:
        """The sheet as it comes out of one."""
        return sheet
