"""The network in floating point: its forward pass, its gradient step and its export to whole numbers."""

from itertools import pairwise
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from basic_rummy.bots import network

Floats: TypeAlias = NDArray[np.float32]
Inputs: TypeAlias = NDArray[np.uint8]

HIDDEN: Final = (192, 32)
_MOMENTUM: Final = 0.9
_SQUARE_MOMENTUM: Final = 0.998
_WEIGHT_DECAY: Final = 0.05


class Model:
    """Two rectified layers and a linear one, trained by AdamW. `sample` fixes the scale of each input."""

    def __init__(self, sample: Inputs, outputs: int, rng: np.random.Generator) -> None:
        self.mean = sample.mean(axis=0, dtype=np.float64).astype(np.float32)
        self.scale = (1 / np.maximum(sample.std(axis=0), 0.5)).astype(np.float32)
        shapes = [(rows + 1, columns) for rows, columns in pairwise((sample.shape[1], *HIDDEN, outputs))]
        # One flat array makes the optimiser's step a few whole-array operations.
        self.flat = np.zeros(sum(rows * columns for rows, columns in shapes), np.float32)
        self._gradient, self._momentum, self._squares = (np.zeros_like(self.flat) for _ in range(3))
        self._shapes = shapes
        self._layers, self._layer_gradients = self._split(self.flat), self._split(self._gradient)
        for layer, gain in zip(self._layers, (1.0, 1.4, 0.1), strict=True):
            layer[:-1] = rng.normal(0, gain / len(layer) ** 0.5, layer[:-1].shape)
        self._steps = 0

    def _split(self, flat: Floats) -> list[Floats]:
        """A matrix for each layer, whose last row is its bias."""
        ends = np.cumsum([rows * columns for rows, columns in self._shapes])[:-1]
        return [part.reshape(shape) for part, shape in zip(np.split(flat, ends), self._shapes, strict=True)]

    def learn(self, inputs: Inputs, targets: Floats, importance: Floats, rate: float) -> None:
        """One step down the squared error. A target that is NaN is unknown and teaches nothing."""
        signals = [(inputs - self.mean) * self.scale]
        for layer in self._layers[:-1]:
            signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
        error = signals[-1] @ self._layers[-1][:-1] + self._layers[-1][-1] - targets
        error = np.where(np.isnan(error), 0, error) * (importance / len(inputs))
        for depth in reversed(range(len(self._layers))):
            np.matmul(signals[depth].T, error, out=self._layer_gradients[depth][:-1])
            self._layer_gradients[depth][-1] = error.sum(axis=0)
            if depth:
                error = error @ self._layers[depth][:-1].T
                error *= signals[depth] > 0
        self._steps += 1
        self._momentum += (1 - _MOMENTUM) * (self._gradient - self._momentum)
        self._squares += (1 - _SQUARE_MOMENTUM) * (self._gradient**2 + 1e-16 - self._squares)
        spread = np.sqrt(self._squares / (1 - _SQUARE_MOMENTUM**self._steps))
        self.flat -= rate * (self._momentum / spread + _WEIGHT_DECAY * self.flat)
        # Weights of dead units decay into denormal numbers, which are many times slower to multiply.
        if self._steps % 100 == 0:
            self._momentum[np.abs(self._momentum) < 1e-20] = 0

    def frozen(self, flat: Floats) -> "Frozen":
        """The network with these weights, taking raw inputs."""
        first, *rest = (layer.copy() for layer in self._split(flat))
        first[:-1] *= self.scale[:, None]
        first[-1] -= self.mean @ first[:-1]
        return Frozen([first, *rest])


class Frozen:
    """Fixed weights that evaluate many candidates at once."""

    def __init__(self, layers: list[Floats]) -> None:
        self.layers = layers

    def evaluate(self, tables: Inputs, rows: Inputs, counts: list[int]) -> Floats:
        """The outputs for each row. Each table is shared by the next `count` rows."""
        first, shared = self.layers[0], tables.shape[1]
        signal: Floats = rows.astype(np.float32) @ first[shared:-1]
        signal += np.repeat(tables.astype(np.float32) @ first[:shared] + first[-1], counts, axis=0)
        for layer in self.layers[1:]:
            signal = np.maximum(signal, 0, out=signal) @ layer[:-1] + layer[-1]
        return signal

    def export(self) -> bytes:
        """The file that the bots load, without the outputs that only serve training."""
        shipped = [*self.layers[:-1], self.layers[-1][:, : network.OUTPUTS]]
        return network.encode([layer.tolist() for layer in shipped])
