"""Whether the readers take linear time, on texts made of one awkward piece over and over.

python -m tests.benchmarks.reading
"""

import time
from contextlib import suppress
from itertools import product

from bot.reading.text import LONGEST
from engine.events import Ambiguous, Invalid
from tests.reading.test_any_text import READERS

OPENINGS = ("", "a: ", "a +1 ", "a: b 1\nitems: ", "a: b 1\nitems: s +1 for ")
PIECES = (
    *("1", "1 ", "1/", "1,111", "1d6+", "+", "+1 ", "x1 ", "-", " - ", ",", ", ", ".", "(", ") ", "[a", "_"),
    *("a", "a ", "a:", "a\n", "A, ", "a 1 ", "a 1, ", "a 1\n", "name: ", "for a ", "grants ", "cursed, "),
    *("mon,", "utc ", "off 1.1 ", "until ", "с ", "на ", "b, ", "armour, "),
)
WORTH_TIMING = 0.005  # seconds; below this the ratio is noise


def seconds(read, text):
    times = []
    for _ in range(3):
        started = time.process_time()
        with suppress(Invalid, Ambiguous):
            read(text)
        times.append(time.process_time() - started)
    return min(times)


def main():
    slowest = steepest = (0, "")
    for read, opening, piece in product(READERS, OPENINGS, PIECES):
        repeats = (LONGEST - 20) // len(piece) // 4
        short, long = (seconds(read, opening + piece * repeats * times + "!") for times in (1, 4))
        slowest = max(slowest, (long, opening + piece))
        if short > WORTH_TIMING:
            steepest = max(steepest, (long / short, opening + piece))
    print(f"Slowest at {LONGEST} characters: {1000 * slowest[0]:.0f} ms, for {slowest[1]!r}")
    print(f"Four times the text takes at most {steepest[0]:.1f} times as long, for {steepest[1]!r}")


if __name__ == "__main__":
    main()
