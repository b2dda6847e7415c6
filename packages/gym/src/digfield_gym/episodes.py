"""The episodes of a batch: their rewards, their limits and what the agent may do. Both environments are built on it."""

import math
import numbers
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, Space
from numpy.typing import ArrayLike, NDArray

from .batch import Batch, State
from .observations import HIDDEN, Encoder, Observation
from .process import Command


def check_count(name: str, value: object, least: int = 1) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number of {least} or more, not {value!r}.")
    return int(value)


def check_reward(name: str, value: object) -> float:
    if not isinstance(value, numbers.Real) or not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value!r}.")
    return float(value)


class Episodes:
    """The current episode of each game. Its arrays are replaced by each call, and never changed in place."""

    boards: NDArray[np.int8]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    _hidden: NDArray[np.bool_]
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
        self._cell_reward = check_reward("cell_reward", cell_reward)
        self._wasted_reward = check_reward("wasted_reward", wasted_reward)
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
        self._begin(self._batch.first_state)

    def deal(self, seed: int) -> None:
        """Starts every game from one seed."""
        self._begin(self._batch.deal(str(seed)))

    def restart(self, chosen: NDArray[np.bool_], seeds: Sequence[int | None] | None = None) -> None:
        """Starts the chosen games again, each from its own seed if it has one."""
        self._take(self._batch.restart(np.flatnonzero(chosen).tolist(), seeds))
        kept = ~chosen
        self._steps, self._wasted, self.truncated = self._steps * kept, self._wasted * kept, self.truncated & kept

    def step(self, actions: ArrayLike, restarting: NDArray[np.bool_]) -> NDArray[np.float32]:
        """Plays one action in each game, and returns the rewards. The `restarting` games start again instead."""
        playing = ~restarting
        cells = self._checked(actions, playing)
        wasted = playing & ~self._hidden.take(self._first_cells + cells)
        # The batch restarts a finished game by itself, but knows nothing of truncation.
        unfinished = restarting & ~self.terminated
        state = self._batch.step(cells)
        self._take(state)
        self._steps, self._wasted = (self._steps + 1) * playing, (self._wasted + wasted) * playing
        is_at_limit = self._wasted >= self._max_wasted
        if self._max_steps is not None:
            is_at_limit |= self._steps >= self._max_steps
        self.truncated = is_at_limit & ~self.terminated
        if unfinished.any():
            self.restart(unfinished)
        rewards = self._cell_reward * state.opened + self._rewards_by_status.take(state.status)
        rewards[wasted] += self._wasted_reward
        rewards[restarting] = 0
        return rewards

    def observations(self) -> NDArray[np.int8]:
        return self._encoder.encode(self.boards)

    def action_masks(self) -> NDArray[np.bool_]:
        return self._hidden.copy()

    def won(self) -> NDArray[np.bool_]:
        return np.greater(self._status, 0)

    def odds(self) -> NDArray[np.float32]:
        return self._batch.odds()

    def close(self) -> None:
        self._batch.close()

    def _begin(self, state: State) -> None:
        self._take(state)
        self._steps = self._wasted = np.zeros(self.games, np.int64)
        self.truncated = np.zeros(self.games, np.bool_)

    def _take(self, state: State) -> None:
        self.boards, self._status = state.boards, state.status
        self.terminated = state.status != 0
        self._hidden = state.boards.reshape(self.games, -1) == HIDDEN

    def _checked(self, actions: ArrayLike, playing: NDArray[np.bool_]) -> NDArray[np.int32]:
        """Validates the actions, and replaces those that are ignored by 0."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or given.shape != (self.games,):
            raise ValueError(f"Each of {self.games} games needs one integer, not {given.dtype} in {given.shape}.")
        cells = given * playing
        if cells.min() < 0 or cells.max() >= self._cells:
            wrong = cells[(cells < 0) | (cells >= self._cells)][0]
            raise ValueError(f"An action must be from 0 to {self._cells - 1}, not {wrong}.")
        packed: NDArray[np.int32] = cells.astype(np.int32)
        return packed
