"""Events about a fight, in any system."""

from collections.abc import Sequence

from engine.events import kind


@kind("yields")
def yields(*, who: str) -> None: ...


@kind("fled")
def fled(*, who: str) -> None: ...


@kind("order-cancelled")
def order_cancelled(*, who: str, fighter: str) -> None: ...


@kind("out")
def out(*, who: str, group: int) -> None: ...


@kind("turn-ended")
def turn_ended(*, who: str) -> None: ...


@kind("fight-decided")
def fight_decided(
    *, party: str, battle: str, winner: str, losers: Sequence[str], users: Sequence[int], names: Sequence[str]
) -> None: ...


@kind("conceded")
def conceded(*, who: Sequence[str], count: int, status: str) -> None: ...


@kind("played-out")
def played_out() -> None: ...


@kind("enemies-wait")
def enemies_wait() -> None: ...


@kind("plan-filed")
def plan_filed(*, who: str, filed: int, turns: int) -> None: ...


@kind("order-filed")
def order_filed(*, who: str) -> None: ...


@kind("defends")
def defends(*, who: str) -> None: ...


@kind("fight-started")
def fight_started(*, battle: str, sides: Sequence[str], lineup: Sequence[str]) -> None: ...


@kind("fighter-removed")
def fighter_removed(*, who: str) -> None: ...


@kind("terms-set")
def terms_set(*, party: str) -> None: ...


@kind("npc-directed")
def npc_directed(*, who: str, stance: str, gm: int) -> None: ...


@kind("npc-tempered")
def npc_tempered(*, who: str, wits: str, fearless: int) -> None: ...


@kind("fight-over")
def fight_over(*, battle: str, result: str, winners: Sequence[str]) -> None: ...


@kind("left-out")
def left_out(*, who: Sequence[str]) -> None: ...


@kind("side-turns-offered")
def side_turns_offered(*, turns: int) -> None: ...


@kind("fighter-added")
def fighter_added(*, who: str) -> None: ...


@kind("fight-halted")
def fight_halted(*, why: str, users: Sequence[int], names: Sequence[str]) -> None: ...


@kind("loot")
def loot(*, items: Sequence[str]) -> None: ...


@kind("chances")
def chances(*, battle: str, sides: Sequence[str], percents: Sequence[int]) -> None: ...
