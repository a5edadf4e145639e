"""What a table would object to in ordinary fights: python -m tests.benchmarks.policies.conduct [KIND]..."""

import asyncio
from collections import Counter
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from tests.policies.tables import KINDS, longest_enemy_run, objections, phone_lines, played


async def one(kind, seed, **how):
    with TemporaryDirectory() as folder:
        return await played(f"sqlite:///{folder}/game.db", kind, seed, **how)


def main(
    kinds: Annotated[list[str] | None, typer.Argument()] = None,
    fights: int = 20,
    seed: int = 1,
    seconds: float = 0.1,
    wits: str = "plain",
    language: str = "en",
    show: bool = False,
):
    for kind in kinds or KINDS:
        how = {"seconds": seconds, "wits": wits, "language": language}
        every = [asyncio.run(one(kind, each, **how)) for each in range(seed, seed + fights)]
        for number, fight in enumerate(every if show else (), seed):
            print(
                f"=== {kind} {number} {sorted(objections(fight))}",
                *(m.text for m in fight.messages),
                sep="\n\n",
            )
        turns = median(fight.moves[-1][0].turn for fight in every)
        lines = median(sum(map(phone_lines, fight.messages)) for fight in every)
        won = sum(bool(fight.won) for fight in every)
        print(f"{kind}: won {won} of {fights}; medians of {turns} turns and {lines} lines")
        print(f"  longest run of enemy turns: {max(map(longest_enemy_run, every))}")
        for objection, count in Counter(each for fight in every for each in objections(fight)).items():
            print(f"  {objection}: {count / fights:.0%}")
        reasons = Counter(reason for fight in every for reason in fight.reasons)
        shares = (f"{reason} {count / reasons.total():.0%}" for reason, count in reasons.most_common(4))
        print(f"  commonest reasons: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    typer.run(main)
