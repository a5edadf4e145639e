"""What the table asks of a game system."""

from typing import Protocol

from engine.dice import Pool
from engine.events import Event
from engine.fight import SomeFight, Terms
from engine.items import Item
from engine.settings import Settings
from engine.sheet import Ability, Sheet


class System(Protocol):
    """Each system's `rules` module has these."""

    SETTINGS: tuple[str, ...]  # its own house-rule settings
    TERMS: tuple[str, ...]  # what the GM can lay down for a fight
    PLACINGS: tuple[str, ...]  # and for one fighter in it

    def validate(self, sheet: Sheet) -> None:
        """Refuse a sheet that this system cannot play at all."""

    def breaches(self, sheet: Sheet, settings: Settings) -> list[Event]:
        """The limits on new characters that the sheet breaks. The GM may approve it all the same."""

    def budget(self, sheet: Sheet, settings: Settings) -> tuple[int, int]:
        """What a new character costs, and may cost."""

    def pool(self, sheet: Sheet, ability: Ability) -> Pool | None:
        """The dice for a check or a contest, or None if the ability cannot be rolled now."""

    def receive(self, sheet: Sheet, item: Item) -> Sheet: ...

    def use(self, sheet: Sheet, item: Item, target: Sheet | None) -> tuple[Sheet, Sheet, list[Event]]:
        """Use an item outside a fight, on its bearer if there is no target. Returns both sheets."""

    def rest(self, sheet: Sheet, dice: int | None) -> Sheet: ...

    def heal(self, sheet: Sheet, amount: int | None) -> Sheet: ...

    def price(self, old: Ability | None, new: Ability, settings: Settings) -> int:
        """The points that it takes to gain or improve an ability."""

    def new_fight(self, terms: Terms) -> SomeFight: ...

    def entering(self, sheet: Sheet, settings: Settings) -> Sheet:
        """The sheet as it goes into a fight."""

    def leaving(self, sheet: Sheet) -> Sheet:
        """The sheet as it comes out of one."""
