"""Events about dice, checks and contests."""

from collections.abc import Sequence
from typing import Unpack

from engine.events import Shown, kind
from engine.told.facts import People


@kind("rolled")
def rolled(*, who: str, why: str, **roll: Unpack[Shown]) -> None: ...


@kind("called-off")
def called_off(*, names: Sequence[str]) -> None: ...


@kind("check-called")
def check_called(
    *, call: str, abilities: str, anyone: int, why: str, mode: str, target: int, **people: Unpack[People]
) -> None: ...


@kind("contest-called")
def contest_called(*, call: str, free: int, why: str, **people: Unpack[People]) -> None: ...


@kind("offer-ruled")
def offer_ruled(*, who: str, ability: str, accepted: int, call: str) -> None: ...


@kind("secret-target")
def secret_target(*, target: int) -> None: ...


@kind("contest-ready")
def contest_ready(*, who: str) -> None: ...


@kind("ability-rolled")
def ability_rolled(*, who: str, ability: str, **roll: Unpack[Shown]) -> None: ...


@kind("check-band")
def check_band(*, who: str, total: int, band: str) -> None: ...


@kind("check-offered")
def check_offered(*, who: str, ability: str, call: str, seat: str) -> None: ...


@kind("check-result")
def check_result(*, who: str, total: int, passed: int) -> None: ...


@kind("contest-tied")
def contest_tied() -> None: ...


@kind("contest-won")
def contest_won(*, who: str) -> None: ...
