"""The learned evaluator, in whole numbers so that every Python gives the same answer.

A row of weights is packed into one big integer, 32 bits to a unit, so one multiplication serves a whole layer.
"""

import pkgutil
import struct
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from typing import Final, NamedTuple

# An output of 1 is this many points.
POINTS_UNIT: Final = 30
# Nobody enjoys a stalemate, so the bots count one as losing this many points.
STALEMATE_COST: Final = 40

_WEIGHT_BITS: Final = 12
_SIGNAL_BITS: Final = 10
_HALF_LANE: Final = 1 << 31


class Forecast(NamedTuple):
    """How a deal is expected to end for one seat."""

    advantage: float
    winnings: float
    """The part of the advantage that comes from the deals that the seat wins."""
    win_chance: float
    stalemate_chance: float

    @property
    def losses(self) -> float:
        return self.winnings - self.advantage

    @property
    def worth(self) -> float:
        return self.advantage - STALEMATE_COST * self.stalemate_chance


OUTPUTS: Final = len(Forecast._fields)


class Layer:
    def __init__(self, rows: list[Sequence[int]], bias: Sequence[int], shift: int) -> None:
        self.rows = [_pack(row) for row in rows]
        self._units = struct.Struct(f"<{len(bias)}I")
        self._shift = shift
        self._ones = _pack([1] * len(bias))
        # Half a lane is added to every unit, so that a negative one does not borrow from the next.
        self.bias = _pack(bias) + _HALF_LANE * self._ones

    def weigh(self, inputs: Sequence[int], first: int = 0) -> int:
        """The packed sum for some inputs, the first of which is input number `first`."""
        total: int = sum(map(mul, compress(self.rows[first : first + len(inputs)], inputs), filter(None, inputs)))
        return total

    def rectify(self, total: int) -> Sequence[int]:
        positive = total >> 31 & self._ones
        return self.unpack(total >> self._shift & (positive << 31 - self._shift) - positive)

    def unpack(self, total: int) -> Sequence[int]:
        return self._units.unpack(total.to_bytes(self._units.size, "little"))


def _pack(units: Sequence[int]) -> int:
    lanes = int.from_bytes(struct.pack(f"<{len(units)}i", *units), "little")
    # Read this way, each negative unit is too high by one in the lane above it.
    signs = int.from_bytes(b"\0\0\0\x80" * len(units), "little")
    return lanes - ((lanes & signs) << 1)


class Network:
    def __init__(self, data: bytes) -> None:
        layers, offset = [], 0
        for shift in (_WEIGHT_BITS - _SIGNAL_BITS, _WEIGHT_BITS, 0):
            inputs, units = struct.unpack_from("<2H", data, offset)
            bias = struct.unpack_from(f"<{units}i", data, offset + 4)
            start = offset + 4 + 4 * units
            offset = start + 2 * inputs * units
            layers.append(Layer(list(struct.iter_unpack(f"<{units}h", data[start:offset])), bias, shift))
        self._first, self._second, self._last = layers

    def evaluate(self, table: bytes, rows: Sequence[Sequence[bytes]]) -> list[Forecast]:
        """A forecast for each row of blocks, all of which follow the same first block."""
        first, second, last = self._first, self._second, self._last
        shared = first.bias + first.weigh(table)
        sums: dict[bytes, int] = {}  # Blocks of different kinds differ in length, so one dictionary serves.
        forecasts = []
        for blocks in rows:
            total, offset = shared, len(table)
            for block in blocks:
                if block not in sums:
                    sums[block] = first.weigh(block, offset)
                total += sums[block]
                offset += len(block)
            hidden = second.rectify(second.bias + second.weigh(first.rectify(total)))
            lead, winnings, win, stalemate = (
                (unit - _HALF_LANE) / (1 << _WEIGHT_BITS + _SIGNAL_BITS)
                for unit in last.unpack(last.bias + last.weigh(hidden))
            )
            forecasts.append(Forecast(lead * POINTS_UNIT, winnings * POINTS_UNIT, win, stalemate))
        return forecasts


def encode(layers: list[list[list[float]]]) -> bytes:
    """The file for a network. Each layer is a row of weights for each input, and then a row of biases."""
    data = b""
    for depth, (*rows, bias) in enumerate(layers):
        bias_bits = _WEIGHT_BITS + (_SIGNAL_BITS if depth else 0)
        data += struct.pack(f"<2H{len(bias)}i", len(rows), len(bias), *(round(b * (1 << bias_bits)) for b in bias))
        for row in rows:
            data += struct.pack(f"<{len(row)}h", *(round(weight * (1 << _WEIGHT_BITS)) for weight in row))
    return data


def network_name(players: int) -> str:
    """Two-handed play differs enough to have a network of its own."""
    return "duel" if players == 2 else "crowd"


@cache
def load(name: str) -> Network:
    data = pkgutil.get_data(__package__, f"{name}.bin")
    assert data is not None
    return Network(data)
