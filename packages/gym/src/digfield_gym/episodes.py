"""The episodes of a batch: their rewards, their limits and what the agent may do. Both environments are built on it."""

import math
import numbers
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, Space
from numpy.typing import ArrayLike, NDArray

from .batch import Batch
from .observations import HIDDEN, Encoder, Observation
from .process import Command

MAX_KEPT_BYTES = 2**24


def check_count(name: str, value: object, least: int = 1) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number of {least} or more, not {value!r}.")
    return int(value)


def check_reward(name: str, value: object) -> float:
    if not isinstance(value, numbers.Real) or not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value!r}.")
    return float(value)


class Episodes:
    """The current episode of each game. Its attributes are not for users to keep, but what its methods return is."""

    truncated: NDArray[np.bool_]
    _steps: NDArray[np.int64]
    _wasted: NDArray[np.int64]

    def __init__(
        self,
        game: str,
        games: int,
        *,
        observation: Observation = "codes",
        cell_reward: float = 1,
        win_reward: float = 0,
        loss_reward: float = 0,
        step_reward: float = 0,
        wasted_reward: float = 0,
        max_episode_steps: int | None = None,
        max_wasted_actions: int | None = None,
        command: Command = None,
        **settings: Any,
    ) -> None:
        self.game = game
        self._encoder = Encoder(game, observation)
        self._cell_reward = np.float32(check_reward("cell_reward", cell_reward))
        self._wasted_reward = np.float32(check_reward("wasted_reward", wasted_reward))
        endings = [0, check_reward("win_reward", win_reward), check_reward("loss_reward", loss_reward)]
        self._rewards_by_status = np.array(endings, np.float32) + check_reward("step_reward", step_reward)
        self._max_steps, max_wasted = (
            limit if limit is None else check_count(name, limit)
            for name, limit in (("max_episode_steps", max_episode_steps), ("max_wasted_actions", max_wasted_actions))
        )
        self._batch = Batch(game, check_count("num_envs", games), command, settings)
        self.games, rows, columns = self._batch.shape
        self._cells = rows * columns
        self._max_wasted = max_wasted or self._cells
        self._first_cells = np.arange(self.games) * self._cells
        self.observation_space = self._encoder.space(rows, columns)
        self.action_space: Space[Any] = Discrete(self._cells)
        self._begin()
        # Freeing one large block makes glibc keep memory of this size. Otherwise it gives each step's arrays back to the
        # system, and the next step faults them in again, which can cost more than the games.
        np.empty(min(4 * self.games * self._cells, MAX_KEPT_BYTES), np.int8)

    @property
    def boards(self) -> NDArray[np.int8]:
        return self._batch.mirror.codes.reshape(self._batch.shape)

    @property
    def terminated(self) -> NDArray[np.bool_]:
        return self._batch.mirror.finished

    def deal(self, seed: int) -> None:
        """Starts every game from one seed."""
        self._batch.deal(str(seed))
        self._begin()

    def restart(self, chosen: NDArray[np.bool_], seeds: Sequence[int | None] | None = None) -> None:
        """Starts the chosen games again, each from its own seed if it has one."""
        self._batch.restart(np.flatnonzero(chosen).tolist(), seeds)
        kept = ~chosen
        self._steps, self._wasted, self.truncated = self._steps * kept, self._wasted * kept, self.truncated & kept

    def step(self, actions: ArrayLike, restarting: NDArray[np.bool_]) -> NDArray[np.float32]:
        """Plays one action in each game, and returns the rewards. The `restarting` games start again instead."""
        mirror, restarted = self._batch.mirror, restarting.nonzero()
        cells = self._checked(actions, restarting)
        places = self._first_cells + cells
        wasted = mirror.codes[places] != HIDDEN
        # The batch restarts a finished game by itself, but knows nothing of truncation.
        unfinished = restarting & self.truncated
        rewards = self._batch.step(cells, places) * self._cell_reward
        rewards += self._rewards_by_status[mirror.status]
        if self._wasted_reward:
            rewards += self._wasted_reward * wasted
        self._wasted += wasted
        rewards[restarted] = self._wasted[restarted] = 0
        is_at_limit = self._wasted >= self._max_wasted
        if self._max_steps is not None:
            self._steps += 1
            self._steps[restarted] = 0
            is_at_limit |= self._steps >= self._max_steps
        self.truncated = is_at_limit & ~mirror.finished
        if np.count_nonzero(unfinished):
            self.restart(unfinished)
        return rewards

    def observations(self) -> NDArray[np.int8]:
        return self._encoder.encode(self.boards)

    def action_masks(self) -> NDArray[np.bool_]:
        return np.equal(self._batch.mirror.codes, HIDDEN).reshape(self.games, -1)

    def won(self) -> NDArray[np.bool_]:
        return np.greater(self._batch.mirror.status, 0)

    def odds(self) -> NDArray[np.float32]:
        return self._batch.odds()

    def close(self) -> None:
        self._batch.close()

    def _begin(self) -> None:
        self._steps, self._wasted = np.zeros((2, self.games), np.int64)
        self.truncated = np.zeros(self.games, np.bool_)

    def _checked(self, actions: ArrayLike, ignored: NDArray[np.bool_]) -> NDArray[np.intp]:
        """Validates the actions, and replaces any invalid ones that are ignored by 0."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or given.shape != (self.games,):
            raise ValueError(f"Each of {self.games} games needs one integer, not {given.dtype} in {given.shape}.")
        cells = given.astype(np.int64, copy=False)
        # Read as unsigned, a negative action is too large.
        is_wrong = cells.view(np.uint64) >= self._cells
        if not np.count_nonzero(is_wrong):
            return cells
        if (wrong := given[is_wrong & ~ignored]).size:
            raise ValueError(f"An action must be from 0 to {self._cells - 1}, not {wrong[0]}.")
        return np.where(is_wrong, 0, cells)
