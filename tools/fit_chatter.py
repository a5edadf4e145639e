"""Fit the weights that tell table talk from posts, by logistic regression. It takes under a minute.

python -m tools.fit_chatter
"""

import json
from collections import Counter
from pathlib import Path

import numpy as np

from bot.reading.chatter import BIAS, WEIGHTS, features, is_weighed
from bot.reading.talk import talk_in
from policies.arrays import sigmoid

DATA = Path(__file__).parents[1] / "tests" / "data"
PENALTY = 1 / 40  # on the squares of the weights
LEAST_SEEN = 3
LEAST_WEIGHT = 0.2  # a smaller one is not worth shipping
STEPS, RATE = 600, 0.1


def labelled():
    """Each message, and whether it is talk. The posts of the fight sets are all story."""
    for path in sorted(DATA.glob("talk/*-practice.tsv")):
        for line in path.read_text("utf-8").splitlines():
            label, text = line.split("\t")
            yield text, label == "talk"
    for path in sorted(DATA.glob("prose/*-practice.json")):
        for scene in json.loads(path.read_text("utf-8")):
            yield from ((post["text"], False) for post in scene["posts"] if not talk_in(post["text"]))


def fitted(messages, are_talk):
    """By Adam, on all the messages at each step."""
    seen = Counter(each for found in messages for each in found)
    names = [BIAS, *sorted(name for name, count in seen.items() if count >= LEAST_SEEN)]
    places = {name: at for at, name in enumerate(names)}
    cells = [(row, 0, 1.0) for row in range(len(messages))]
    for row, found in enumerate(messages):
        cells += [(row, places[each], len(found) ** -0.5) for each in sorted(found) if each in places]
    rows, columns, values = map(np.array, zip(*cells, strict=True))
    weights, mean, square = np.zeros((3, len(names)))
    for step in range(STEPS):
        errors = sigmoid(np.bincount(rows, weights[columns] * values)) - are_talk
        slope = np.bincount(columns, errors[rows] * values) + PENALTY * weights
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        weights -= RATE * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return {
        name: round(float(weight), 1)
        for name, weight in zip(names, weights, strict=True)
        if name == BIAS or abs(weight) >= LEAST_WEIGHT
    }


if __name__ == "__main__":
    texts, labels = zip(*((text, label) for text, label in labelled() if is_weighed(text)), strict=True)
    found = fitted([features(text) for text in texts], np.array(labels))
    Path(str(WEIGHTS)).write_text(json.dumps(found, ensure_ascii=False, separators=(",", ":")), "utf-8")
    print(f"{len(found)} weights from {len(texts)} messages")
