"""Python's copy of the games in a process, which it keeps up to date from the answers."""

import numpy as np
from numpy.typing import NDArray

from .observations import HIDDEN


class Mirror:
    """The boards and the status of a batch. They may be changed in place, so a user must get only copies."""

    codes: NDArray[np.int8]
    """What each cell shows, by game, row and column, in one dimension."""
    status: NDArray[np.int8]
    """For each game, 0 if it is being played, 1 if it is won and -1 if it is lost."""
    finished: NDArray[np.bool_]
    is_current: bool
    """It is cleared before each request. If that is interrupted, later changes cannot be applied to these boards."""

    def __init__(self, shape: tuple[int, int, int], answer: NDArray[np.int8]) -> None:
        self._games, self._cells = shape[0], shape[1] * shape[2]
        # With a whole board as one item, numpy copies boards several times as fast as it copies rows.
        self._board_type = np.dtype((np.void, self._cells))
        self._hidden_board = np.full(self._cells, HIDDEN, np.int8).view(self._board_type)
        self.replace(answer)

    def replace(self, answer: NDArray[np.int8]) -> NDArray[np.float32]:
        """Takes the body of a `GAME` answer, and returns its rewards."""
        games = self._games
        self.codes = answer[5 * games :]
        self._finish(answer[4 * games : 5 * games])
        return answer[: 4 * games].view(np.float32)

    def apply(self, answer: NDArray[np.int8], places: NDArray[np.intp]) -> NDArray[np.float32]:
        """Takes the body of a `DIFF` answer to the actions at these flat indices, and returns its rewards."""
        games, boards = self._games, self.codes.view(self._board_type)
        listed = (answer.size - 6 * games) // (4 + self._cells)
        status_at = 4 * (games + listed)
        played_at, boards_at = status_at + games, status_at + 2 * games
        boards.put(self.finished.nonzero()[0], self._hidden_board)
        self.codes[places] = answer[played_at:boards_at]
        boards.put(answer[4 * games : status_at].view(np.uint32), answer[boards_at:].view(self._board_type))
        self._finish(answer[status_at:played_at])
        return answer[: 4 * games].view(np.float32)

    def _finish(self, status: NDArray[np.int8]) -> None:
        self.status, self.finished = status, status.astype(np.bool_)
        self.is_current = True
