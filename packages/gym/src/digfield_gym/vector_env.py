"""Many games in one process, as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .episodes import Episodes, check_count
from .rendering import RENDER_MODES, Frame, RenderMode, check_render_mode, render_board


class DigfieldVectorEnv(VectorEnv[NDArray[np.int8], ArrayLike, NDArray[Any]]):
    """Many games that step together. It takes the arguments of `DigfieldEnv`, and these.

    Args:
        num_envs: The number of games.
        autoreset_mode: When a game that has ended starts again. By default its next step does that, and ignores its
            action.
    """

    metadata: dict[str, Any] = {
        "render_modes": RENDER_MODES,
        "render_fps": 4,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str = "minesweeper",
        num_envs: int = 1024,
        *,
        render_mode: RenderMode | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self.render_mode = self._render_mode = check_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self._episodes = Episodes(game, num_envs, **options)
        self.num_envs = self._episodes.games
        self._all_games = np.ones(self.num_envs, np.bool_)
        self.single_observation_space = self._episodes.observation_space
        self.single_action_space = self._episodes.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Starts every game, or those in `options["reset_mask"]`. A list has a seed or `None` for each game."""
        chosen = self._chosen_by(options or {})
        if isinstance(seed, Sequence | np.ndarray):
            self._episodes.restart(chosen, self._checked_seeds(list(seed)))
            return self._episodes.observations(), self._info(chosen)
        first = None if seed is None else check_count("seed", seed, 0)
        if options:
            self._episodes.restart(chosen, None if first is None else range(first, first + self.num_envs))
        else:
            super().reset(seed=first)
            self._episodes.deal(int(self.np_random.integers(2**63)) if first is None else first)
        return self._episodes.observations(), self._info(chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.int8], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        episodes = self._episodes
        ended = episodes.terminated | episodes.truncated
        if self.autoreset_mode is AutoresetMode.DISABLED and ended.any():
            raise gymnasium.error.ResetNeeded(f"Game {ended.argmax()} has ended. Reset it with a reset_mask.")
        rewards = episodes.step(actions, ended)
        terminated, truncated = episodes.terminated.copy(), episodes.truncated.copy()
        final = self._restart_ended() if self.autoreset_mode is AutoresetMode.SAME_STEP else {}
        return episodes.observations(), rewards, terminated, truncated, self._info() | final

    def render(self) -> tuple[Frame, ...] | None:
        mode = self._render_mode
        return (
            tuple(render_board(self._episodes.game, board, mode) for board in self._episodes.boards) if mode else None
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns, for each game, whether each action is on a hidden cell. Any other action is wasted."""
        return self._episodes.action_masks()

    def odds(self) -> NDArray[np.float32]:
        """Returns each game's probabilities of a mine, a false-flag, a bone or a ship, with NaN for revealed cells."""
        return self._episodes.odds()

    def close_extras(self, **_: Any) -> None:
        # Gymnasium also calls this for an environment whose constructor raised.
        if hasattr(self, "_episodes"):
            self._episodes.close()

    def _restart_ended(self) -> dict[str, Any]:
        """Restarts the games that have ended, and returns how they ended as entries for `info`."""
        episodes = self._episodes
        ended = episodes.terminated | episodes.truncated
        if not ended.any():
            return {}
        observations, final_obs, final_info = episodes.observations(), np.full(self.num_envs, None), self._info(ended)
        for game in np.flatnonzero(ended):
            final_obs[game] = observations[game].copy()
        episodes.restart(ended)
        return {"final_obs": final_obs, "_final_obs": ended, "final_info": final_info, "_final_info": ended.copy()}

    def _chosen_by(self, options: dict[str, Any]) -> NDArray[np.bool_]:
        if options.keys() - {"reset_mask"}:
            raise ValueError(f"reset takes only the option reset_mask, and was given {', '.join(options)}.")
        chosen = np.array(options.get("reset_mask", [True] * self.num_envs))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {chosen.dtype} in {chosen.shape}.")
        return chosen

    def _checked_seeds(self, seeds: list[object]) -> list[int | None]:
        if len(seeds) != self.num_envs:
            raise ValueError(f"Each of {self.num_envs} games needs a seed or None, but there are {len(seeds)}.")
        return [None if seed is None else check_count("A seed", seed, 0) for seed in seeds]

    def _info(self, present: NDArray[np.bool_] | None = None) -> dict[str, Any]:
        # Under "_name", Gymnasium's wrappers look for which of the games have an entry.
        present = self._all_games if present is None else present
        masks, won = self.action_masks().view(np.int8), self._episodes.won()
        return {"action_mask": masks, "_action_mask": present.copy(), "won": won, "_won": present.copy()}
