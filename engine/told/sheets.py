"""Events about sheets, items and house rules."""

from collections.abc import Sequence
from typing import TypedDict, Unpack

from engine.events import kind
from engine.told.facts import Holder


@kind("gm-judges")
def gm_judges(*, item: str, note: str) -> None: ...


@kind("used")
def used(*, who: str, item: str, left: int) -> None: ...


@kind("equipped")
def equipped(*, who: str, item: str) -> None: ...


@kind("picked-up")
def picked_up(*, who: str, item: str) -> None: ...


@kind("perk-drawn")
def perk_drawn(*, who: str, perk: str) -> None: ...


@kind("perk-chosen")
def perk_chosen(*, who: str, perk: str) -> None: ...


@kind("perk-listed")
def perk_listed(*, perk: str, effect: str, amount: int) -> None: ...


@kind("perk-unlisted")
def perk_unlisted(*, perk: str) -> None: ...


@kind("patch-setting")
def patch_setting(*, number: int, setting: str, text: str) -> None: ...


@kind("patch-words")
def patch_words(*, number: int, text: str) -> None: ...


@kind("rested")
def rested(*, who: Sequence[str], system: str, dice: int) -> None: ...


@kind("healed")
def healed(*, who: Sequence[str], system: str, dice: int) -> None: ...


@kind("awarded")
def awarded(*, who: Sequence[str], points: int) -> None: ...


@kind("milestone")
def milestone(*, pool: str, points: int) -> None: ...


@kind("advanced")
def advanced(*, who: str, ability: str, dice: str, price: int, left: int) -> None: ...


@kind("wished")
def wished(*, who: str, seat: str, ability: str, dice: str, price: int) -> None: ...


@kind("wish-refused")
def wish_refused(*, who: str, ability: str) -> None: ...


@kind("handed-over")
def handed_over(*, who: str, item: str, **where: Unpack[Holder]) -> None: ...


@kind("confiscated")
def confiscated(*, item: str, **where: Unpack[Holder]) -> None: ...


@kind("counted")
def counted(*, who: str, counter: str, old: str, new: str) -> None: ...


@kind("granted")
def granted(*, item: str, **where: Unpack[Holder]) -> None: ...


@kind("spent")
def spent(*, who: str, item: str, bought: str) -> None: ...


class ConditionFacts(TypedDict):
    condition: str
    ends: str
    rounds: int
    until: int


@kind("condition")
def condition(*, who: str, **facts: Unpack[ConditionFacts]) -> None: ...


@kind("condition-ends")
def condition_ends(*, who: str, condition: str) -> None: ...


@kind("noted-on-sheet")
def noted_on_sheet(*, who: str, change: str) -> None: ...


@kind("described")
def described(*, who: str, name: str, description: str, renamed: int) -> None: ...
