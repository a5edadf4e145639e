"""A small neural network for fights of any size: each fighter is read alone, then the readings are pooled."""

from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from policies.arrays import Floats


@dataclass(frozen=True, slots=True)
class Net:
    """The first layer reads one fighter; the others read the pools."""

    weights: list[Floats]
    biases: list[Floats]

    @classmethod
    def shipped(cls, package: str, name: str) -> "Net":
        with files(package).joinpath(name).open("rb") as file, np.load(file) as stored:
            arrays = [stored[key].astype(np.float32) for key in stored.files]
        return cls(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])

    def read(self, features: Floats) -> Floats:
        return _rectified(features @ self.weights[0], self.biases[0])

    def shares(self, features: Floats) -> Floats:
        """[..., pool, unit]: what a fighter adds to the second layer, in each pool that they are in."""
        by_pool = self.weights[1].reshape(-1, len(self.biases[0]), len(self.biases[1]))
        return np.tensordot(self.read(features), by_pool, (-1, 1))

    def logits(self, sums: Floats) -> Floats:
        """From the fighters' `shares`, weighted and added up."""
        found = np.maximum(sums + self.biases[1], 0).reshape(-1, sums.shape[-1])
        for weight, bias in zip(self.weights[2:-1], self.biases[2:-1], strict=True):
            found = _rectified(found @ weight, bias)
        logits: Floats = (found @ self.weights[-1] + self.biases[-1]).reshape(sums.shape[:-1])
        return logits

    def layers(self, features: Floats, pools: Floats) -> list[Floats]:
        """What each layer gives, the logits last.

        `features` is [position, fighter, feature], and `pools` is [position, pool, fighter].
        """
        positions, fighters, width = features.shape
        read = self.read(features.reshape(-1, width))
        found: list[Floats] = [read.reshape(positions, fighters, -1)]
        found.append((pools @ found[0]).reshape(positions, -1))
        for weight, bias in zip(self.weights[1:-1], self.biases[1:-1], strict=True):
            found.append(_rectified(found[-1] @ weight, bias))
        return [*found, (found[-1] @ self.weights[-1] + self.biases[-1])[:, 0]]


def _rectified(sums: Floats, bias: Floats) -> Floats:
    sums += bias
    return np.maximum(sums, 0, out=sums)
