"""Events about who is at the table."""

from collections.abc import Sequence
from typing import Unpack

from engine.events import kind
from engine.told.facts import Player


@kind("breach-dice")
def breach_dice(*, cliche: str, dice: int, most: int) -> None: ...


@kind("gm-back")
def gm_back(*, who: str) -> None: ...


@kind("admin-steps-in")
def admin_steps_in(*, who: str, screened: int) -> None: ...


@kind("gm-left")
def gm_left(*, who: str, staying: int, names: Sequence[str]) -> None: ...


@kind("player-left")
def player_left(
    *, seat: str, gms: int, users: Sequence[int], names: Sequence[str], **whose: Unpack[Player]
) -> None: ...


@kind("warned")
def warned(*, count: int, reason: str, **whose: Unpack[Player]) -> None: ...


@kind("muted")
def muted(*, until: int, dated: int, **whose: Unpack[Player]) -> None: ...


@kind("struck")
def struck(*, who: str, words: str) -> None: ...


@kind("unmuted")
def unmuted(**whose: Unpack[Player]) -> None: ...


@kind("applied")
def applied(*, player: str, who: str, user: int) -> None: ...


@kind("rejected")
def rejected(*, who: str, reason: str, users: Sequence[int], names: Sequence[str]) -> None: ...


@kind("vacated")
def vacated(*, how: str, seat: str, **whose: Unpack[Player]) -> None: ...


@kind("approved")
def approved(**whose: Unpack[Player]) -> None: ...


@kind("corrected")
def corrected(*, who: str, what: str) -> None: ...


@kind("gm-added")
def gm_added(*, who: str) -> None: ...


@kind("gm-removed")
def gm_removed(*, who: str) -> None: ...


@kind("gm-transferred")
def gm_transferred(*, who: str) -> None: ...


@kind("npc-kept")
def npc_kept(*, who: str) -> None: ...


@kind("npc-forgotten")
def npc_forgotten(*, who: str) -> None: ...


@kind("npc-renamed")
def npc_renamed(*, who: str, name: str) -> None: ...


@kind("kept-as-words")
def kept_as_words(*, words: Sequence[str]) -> None: ...
