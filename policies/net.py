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

    def layers(self, features: Floats, pools: Floats) -> list[Floats]:
        """What each layer gives, the logits last.

        `features` is [position, fighter, feature], and `pools` is [position, pool, fighter].
        """
        positions, fighters, width = features.shape
        read = _rectified(features.reshape(-1, width) @ self.weights[0], self.biases[0])
        found: list[Floats] = [read.reshape(positions, fighters, -1)]
        found.append((pools @ found[0]).reshape(positions, -1))
        for weight, bias in zip(self.weights[1:-1], self.biases[1:-1], strict=True):
            found.append(_rectified(found[-1] @ weight, bias))
        return [*found, (found[-1] @ self.weights[-1] + self.biases[-1])[:, 0]]


def _rectified(sums: Floats, bias: Floats) -> Floats:
    sums += bias
    return np.maximum(sums, 0, out=sums)
