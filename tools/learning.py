"""Fitting a `Net`: its gradients, and the optimiser."""

import numpy as np

from policies.arrays import sigmoid
from policies.net import Net


def new_net(random, features, pools, widths):
    shapes = [(features, widths[0]), *zip((pools * widths[0], *widths[1:]), (*widths[1:], 1), strict=True)]
    weights = [(random.normal(size=shape) / np.sqrt(shape[0])).astype(np.float32) for shape in shapes]
    weights[-1] *= 0.1
    return Net(weights, [np.zeros(shape[1], np.float32) for shape in shapes])


def save(net, path):
    np.savez_compressed(path, *(array.astype(np.float16) for array in net.weights + net.biases))


def gradients(net, features, pools, leads, targets):
    """Of the cross-entropy of `sigmoid(leads + net)`, weights first; and the mean squared error."""
    read, *inputs, logits = net.layers(features, pools)
    errors = sigmoid(leads + logits) - targets
    back, weights, biases = errors[:, None] / len(errors), [], []
    for depth in reversed(range(len(inputs))):
        weights.append(inputs[depth].T @ back)
        biases.append(back.sum(0))
        back = back @ net.weights[depth + 1].T
        if depth:
            back *= inputs[depth] > 0
    back = pools.transpose(0, 2, 1) @ back.reshape(len(pools), pools.shape[1], -1)
    back = (back * (read > 0)).reshape(-1, read.shape[-1])
    weights.append(features.reshape(len(back), -1).T @ back)
    biases.append(back.sum(0))
    return weights[::-1] + biases[::-1], float((errors**2).mean())


class Optimiser:
    """Muon (momentum, made orthogonal) for the matrices and Adam for the rest: it needs fewer games."""

    def __init__(self, net):
        self._arrays = net.weights + net.biases
        self._means = [np.zeros_like(array) for array in self._arrays]
        self._squares = [np.full_like(array, 1e-4) for array in self._arrays]

    def step(self, slopes, rate):
        for array, slope, mean, square in zip(self._arrays, slopes, self._means, self._squares, strict=True):
            mean += 0.1 * (slope - mean)
            if array.ndim == 2 and array.shape[1] > 1:
                array *= 1 - 0.02 * rate
                array -= rate * 0.2 * max(array.shape) ** 0.5 * _orthogonal(0.9 * mean + 0.1 * slope)
            else:
                square += 0.01 * (slope**2 - square)
                array -= rate * mean / (np.sqrt(square) + 1e-8)


def _orthogonal(matrix):
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        gram = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * gram @ gram - 4.775 * gram)
    return matrix
