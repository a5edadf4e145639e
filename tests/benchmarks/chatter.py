"""How often unmarked table talk is told from a short post.

python -m tests.benchmarks.chatter
"""

from collections import Counter
from pathlib import Path

from bot.reading.chatter import Chatter, chatter_in
from bot.reading.talk import talk_in

DATA = Path(__file__).parents[1] / "data" / "talk"


def counted(name):
    """By label, and by what the bot would take the message for with no game to go by."""
    lines = (line.split("\t") for line in (DATA / f"{name}.tsv").read_text("utf-8").splitlines())
    return Counter((label, Chatter.SURELY if talk_in(text) else chatter_in(text)) for label, text in lines)


if __name__ == "__main__":
    print("| Set | Label |", " | ".join(level.name.lower() for level in Chatter), "|")
    for name in ("en-unseen", "ru-unseen"):
        counts = counted(name)
        for label in ("talk", "post"):
            print(f"| {name} | {label} |", " | ".join(str(counts[label, level]) for level in Chatter), "|")
