"""What an agent sees of each game's boards."""

from typing import Literal, get_args

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

Observation = Literal["codes", "one_hot"]

HIDDEN, FALSE_FLAG, TRUE_FLAG = -1, -2, -3
CLUE_BASE = 9
"""A clue of True/False is its false-flags + 9 * its true-flags."""

CODES = {
    "minesweeper": range(FALSE_FLAG, 9),
    "truefalse": range(TRUE_FLAG, 8 * CLUE_BASE + 1),
    "bonedig": range(HIDDEN, 2),
    "battleship": range(HIDDEN, 3),
}


def channels_of(game: str) -> NDArray[np.int8]:
    """Returns a table with a row for each channel, and a column for each code from the lowest up."""
    codes = np.array(CODES[game])
    if game != "truefalse":
        return np.eye(len(codes), dtype=np.int8)
    # A clue's two counts each get their own channels, which takes 21 where a channel for each code would take 76.
    special = [codes == code for code in (TRUE_FLAG, FALSE_FLAG, HIDDEN)]
    counts = [(codes >= 0) & (part == count) for part in (codes % CLUE_BASE, codes // CLUE_BASE) for count in range(9)]
    return np.array([*special, *counts], dtype=np.int8)


class Encoder:
    """Turns boards into observations."""

    def __init__(self, game: str, observation: Observation) -> None:
        for name, value, choices in (("game", game, tuple(CODES)), ("observation", observation, get_args(Observation))):
            if value not in choices:
                raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
        self._codes = CODES[game]
        self._channels = channels_of(game) if observation == "one_hot" else None

    def space(self, rows: int, columns: int) -> Box:
        if self._channels is None:
            return Box(self._codes[0], self._codes[-1], (rows, columns), np.int8)
        return Box(0, 1, (len(self._channels), rows, columns), np.int8)

    def encode(self, boards: NDArray[np.int8]) -> NDArray[np.int8]:
        if self._channels is None:
            return boards.copy()
        return np.ascontiguousarray(self._channels.take(boards - self._codes[0], axis=1).swapaxes(0, 1))
