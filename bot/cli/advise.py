"""`understudy advise`."""

import sys
from enum import StrEnum
from math import isfinite
from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from bot.cli.operator import fail

LONGEST_THOUGHT = 600


class Policy(StrEnum):
    SEARCH = "search"
    HEURISTIC = "heuristic"


def _checked(seconds: float) -> float:
    if not isfinite(seconds) or not 0 <= seconds <= LONGEST_THOUGHT:
        raise typer.BadParameter(f"give a number from 0 to {LONGEST_THOUGHT}")
    return seconds


Seconds = Annotated[float, typer.Option(callback=_checked, help="Thinking time for one decision.")]


def advise(
    file: Annotated[Path, typer.Argument(help="Positions, one a line; - is standard input.", metavar="FILE")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each position.")
    ] = False,
    seconds: Seconds = 1,
    policy: Annotated[Policy, typer.Option(help="The heuristic answers at once.")] = Policy.SEARCH,
    seed: Annotated[int | None, typer.Option(help="For the draw from a mix, and for sampling.")] = None,
) -> None:
    """Weigh the moves in fight positions, as the bot does for an absent player."""
    from bot.cli import advice
    from bot.cli.position_files import read_positions
    from bot.cli.positions import BadPosition
    from policies.heuristic import heuristic
    from policies.search import prepare, search

    prepare()
    try:
        source = sys.stdin.buffer if str(file) == "-" else file.open("rb")
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    answered = refused = 0
    with source:
        for line, request in read_positions(source):
            if isinstance(request, BadPosition):
                refused += 1
                typer.echo(f"line {line}: {request}", err=True)
                if as_json:
                    typer.echo(advice.error_json(line, request))
                continue
            answered, started = answered + 1, perf_counter()
            thinks = policy is Policy.SEARCH and seconds > 0
            (decision,) = search(request, seconds, seed) if thinks else heuristic(request, seed)
            if as_json:
                typer.echo(advice.as_json(decision, perf_counter() - started))
            else:
                advice.print_table(line, request, decision)
    if refused:
        raise typer.Exit(1)
    if not answered:
        fail("There is no position to read: give one JSON object a line.")
