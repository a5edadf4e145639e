"""Regret on solved positions, by thinking time: python -m tests.benchmarks.policies.regret [FILE...]

Regret is how many points of score the chosen mix gives away, the enemy answering as well as possible.
"""

from collections import defaultdict
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import Annotated

import typer

from policies.heuristic import heuristic
from policies.search import prepare, search
from tests.policies.solved import FILES, regret, solved

SECONDS = (0, 0.03, 0.1, 0.3, 1)  # 0 is the heuristic


def main(
    files: Annotated[list[Path] | None, typer.Argument()] = None,
    seconds: Annotated[list[float] | None, typer.Option()] = None,
    plot: Path | None = None,
):
    prepare()
    sets, curves = defaultdict(list), defaultdict(dict)
    for case in solved(*(files or FILES)):
        fight = case.request.fight
        sets[
            f"{fight.system} {'party' if fight.simultaneous and len(fight.fighters) > 2 else case.size}"
        ].append(case)
    for name, cases in sets.items():
        for time in seconds or SECONDS:
            started = perf_counter()
            decisions = [(search(c.request, time, 1) if time else heuristic(c.request, 1))[0] for c in cases]
            took = (perf_counter() - started) / len(cases)
            regrets = [regret(case, decision) for case, decision in zip(cases, decisions, strict=True)]
            error = fmean(100 * abs(d.value - case.value) for case, d in zip(cases, decisions, strict=True))
            curves[name][time] = fmean(regrets)
            print(
                f"{name}, {time or 'heuristic'}: mean {fmean(regrets):.2f}, worst {max(regrets):.2f}, "
                f"{sum(d.exact for d in decisions)} of {len(cases)} exact, "
                f"value off by {error:.2f}, {took:.3f} s",
                flush=True,
            )
    if plot:
        draw(curves, plot)


def draw(curves, path):
    from matplotlib import pyplot

    figure, axes = pyplot.subplots(figsize=(6.4, 3.4), layout="constrained")
    for name, curve in curves.items():
        labels = [f"{time:g} s" if time else "heuristic" for time in curve]
        axes.plot(labels, list(curve.values()), marker="o", clip_on=False, label=name)
    axes.set(xlabel="thinking time", ylabel="mean regret, points", ylim=(0, None))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, dpi=120)


if __name__ == "__main__":
    typer.run(main)
