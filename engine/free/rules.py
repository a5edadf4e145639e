"""Named rolls, and the first settings for the systems that people name most."""

from dataclasses import replace

from engine.fight import SomeFight
from engine.formula import FATE, PERCENTILE, Base, Formula, Throw
from engine.free.fight import D20, FreeFight
from engine.settings import Band, Settings
from engine.sheet import Ability, Sheet
from engine.system import System

# Nothing is taken off the dice unless the GM says so.
FIRST = Settings(absence_ladder=("move", "bored", "bored", "bored", "benched"), base_roll=D20)
_ON_2D6 = replace(
    FIRST, base_roll=Formula(Throw(2, 6)), bands=(Band(None, 6, "❌"), Band(7, 9, "⚖️"), Band(10, None, "✅"))
)
_KNOWN = {
    **dict.fromkeys(("словеска", "без системы", "свободная", "no system", "none", "freeform"), FIRST),
    **dict.fromkeys(
        ("dnd", "d&d", "dnd5e", "5e", "днд", "дэнд", "pathfinder", "pf2e", "pf", "пф", "d20"), FIRST
    ),
    **dict.fromkeys(("патфайндер", "пасфайндер", "savage worlds", "blades in the dark", "вампиры"), FIRST),
    **dict.fromkeys(("pbta", "пбта", "2d6", "2д6", "dw", "dungeon world", "apocalypse world"), _ON_2D6),
    **dict.fromkeys(("fate", "fae", "фейт", "фэйт"), replace(FIRST, base_roll=Formula(Throw(4, FATE)))),
    **dict.fromkeys(("gurps", "гурпс"), replace(FIRST, base_roll=Formula(Throw(3, 6)), roll_under=True)),
    **dict.fromkeys(
        ("coc", "call of cthulhu", "ктулху"), replace(FIRST, base_roll=PERCENTILE, roll_under=True)
    ),
}


class Free(System):
    name = "free"
    aliases = tuple(_KNOWN)
    takes_any_name = True
    has = frozenset({"combat", "counters", "routines"})
    fight = FreeFight
    plain_roll = Ability("🎲", 1, formula=Formula(Base()))
    SETTINGS = ("base_roll", "bands", "roll_under")
    TERMS = ("initiative", "sides", "order")

    def first_settings(self, called: str) -> Settings:
        return _KNOWN.get(called, FIRST)

    def dice_for(self, sheet: Sheet, ability: Ability, settings: Settings) -> Formula | None:
        base = settings.base_roll or D20
        return ability.formula and ability.formula.on(base).plus(sheet.modifier)

    def under(self, fight: SomeFight, settings: Settings) -> SomeFight:
        assert isinstance(fight, FreeFight)
        return replace(fight, base_roll=settings.base_roll or D20)
