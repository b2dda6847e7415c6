"""Python's copy of the games in a process, which it keeps up to date from the answers."""

import numpy as np
from numpy.typing import NDArray

from .observations import HIDDEN


class Mirror:
    """The boards and the status of a batch. They may be changed in place, so a user must get only copies."""

    boards: NDArray[np.int8]
    """A row of cells for each game."""
    status: NDArray[np.int8]
    """For each game, 0 if it is being played, 1 if it is won and -1 if it is lost."""
    finished: NDArray[np.bool_]
    is_current: bool
    """It is cleared before each request. If that is interrupted, later changes cannot be applied to these boards."""

    def __init__(self, shape: tuple[int, int, int], answer: NDArray[np.int8]) -> None:
        self._games, self._cells = shape[0], shape[1] * shape[2]
        self.replace(answer)

    def replace(self, answer: NDArray[np.int8]) -> NDArray[np.float32]:
        """Takes the body of a `GAME` answer, and returns its rewards."""
        games = self._games
        self.boards = answer[5 * games :].reshape(games, self._cells)
        self._finish(answer[4 * games : 5 * games])
        return answer[: 4 * games].view(np.float32)

    def apply(self, answer: NDArray[np.int8], places: NDArray[np.intp]) -> NDArray[np.float32]:
        """Takes the body of a `DIFF` answer to the actions at these flat indices, and returns its rewards."""
        games, cells, boards = self._games, self._cells, self.boards
        listed = (answer.size - 6 * games) // (4 + cells)
        status_at = 4 * (games + listed)
        played_at, boards_at = status_at + games, status_at + 2 * games
        boards[self.finished] = HIDDEN
        boards.reshape(-1)[places] = answer[played_at:boards_at]
        boards[answer[4 * games : status_at].view(np.uint32)] = answer[boards_at:].reshape(listed, cells)
        self._finish(answer[status_at:played_at])
        return answer[: 4 * games].view(np.float32)

    def _finish(self, status: NDArray[np.int8]) -> None:
        self.status, self.finished = status, status.astype(np.bool_)
        self.is_current = True
