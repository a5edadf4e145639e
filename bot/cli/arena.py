"""`understudy arena`."""

import json
from dataclasses import asdict
from enum import StrEnum
from random import Random
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.cli.advise import Seconds
from bot.cli.operator import fail
from engine import limits
from engine.systems import SYSTEMS

System = StrEnum("System", [name.upper() for name, rules in SYSTEMS.items() if "policy" in rules.has])  # type: ignore[misc]
ZONED = next(system for system in System if "zones" in SYSTEMS[system].TERMS)


class Contender(StrEnum):
    SEARCH = "search"
    HEURISTIC = "heuristic"
    RANDOM = "random"


def arena(
    system: Annotated[System, typer.Option(help="The game system.")] = ZONED,
    size: Annotated[int, typer.Option(min=1, max=limits.FIGHTERS // 2, help="Fighters on each side.")] = 3,
    zones: Annotated[bool, typer.Option("--zones", help="Four zones, with cover and guns.")] = False,
    policy: Annotated[Contender, typer.Option(help="Whose wins are counted.")] = Contender.SEARCH,
    against: Annotated[Contender, typer.Option(help="Its opponent.")] = Contender.HEURISTIC,
    pairs: Annotated[int, typer.Option(min=1, max=100_000, help="Fights, each played from both sides.")] = 20,
    seconds: Seconds = 0.05,
    seed: Annotated[int, typer.Option(help="For the fighters and the dice.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play two policies against each other in mirrored fights, and print the win rate."""
    from policies.arena import WinRate, at_random, by_heuristic, by_search, mirrored, paired
    from policies.search import prepare

    if zones and "zones" not in SYSTEMS[system].TERMS:
        fail(f"Only {ZONED.name} has zones: leave out --zones, or add --system {ZONED}.")
    prepare()
    players = {"search": by_search(seconds), "heuristic": by_heuristic, "random": at_random}
    console, random, shares = Console(stderr=True), Random(seed), []
    for _ in track(
        range(pairs), "Fighting", console=console, transient=True, disable=not console.is_terminal
    ):
        fight = mirrored(system, size, random, zones=zones)
        shares.append(paired(fight, players[policy], players[against], random.getrandbits(32)))
    won = WinRate.of(shares)
    if as_json:
        match = {"system": system, "size": size, "zones": zones, "policy": policy, "against": against}
        typer.echo(json.dumps(match | {"fights": 2 * pairs, "seconds": seconds, "seed": seed} | asdict(won)))
    else:
        typer.echo(
            f"{system} {size} against {size}{' with zones' * zones}: {policy} beats {against} "
            f"in {won.rate:.0%} of {2 * pairs} fights (95% interval: {won.low:.0%} to {won.high:.0%})."
        )
