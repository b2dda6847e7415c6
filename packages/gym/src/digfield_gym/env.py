"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .episodes import Episodes, check_count
from .rendering import RENDER_MODES, Frame, RenderMode, check_render_mode, render_board

NOT_RESTARTING = np.array([False])


class DigfieldEnv(gymnasium.Env[NDArray[np.int8], int | np.integer[Any]]):
    """One game. An action is `row * columns + column`, and `info` has `action_mask` and `won`.

    Args:
        game: "minesweeper", "truefalse", "battleship" or "bonedig".
        render_mode: "ansi" for text, or "rgb_array" for pixels.
        **options: The game's settings, such as `level="expert"`, and any of `observation`, `cell_reward`, `win_reward`,
            `loss_reward`, `step_reward`, `wasted_reward`, `max_episode_steps`, `max_wasted_actions` and `command`.
            The manual's page on Gymnasium describes them.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 4}

    def __init__(self, game: str = "minesweeper", *, render_mode: RenderMode | None = None, **options: Any) -> None:
        self.render_mode = self._render_mode = check_render_mode(render_mode)
        self._episodes = Episodes(game, 1, **options)
        self.observation_space = self._episodes.observation_space
        self.action_space = self._episodes.action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if options:
            raise ValueError(f"reset takes no options, and was given {', '.join(options)}.")
        seed = None if seed is None else check_count("seed", seed, 0)
        super().reset(seed=seed)
        self._episodes.deal(int(self.np_random.integers(2**63)) if seed is None else seed)
        return self._episodes.observations()[0], self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        if episodes.terminated[0]:
            raise gymnasium.error.ResetNeeded("The game is over. Call reset.")
        reward = float(episodes.step(np.array([action]), NOT_RESTARTING)[0])
        return (
            episodes.observations()[0],
            reward,
            bool(episodes.terminated[0]),
            bool(episodes.truncated[0]),
            self._info(),
        )

    def render(self) -> Frame | None:
        mode = self._render_mode
        return render_board(self._episodes.game, self._episodes.boards[0], mode) if mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns whether each action is on a hidden cell. Any other action is wasted, and changes nothing."""
        return self._episodes.action_masks().reshape(-1)

    def odds(self) -> NDArray[np.float32]:
        """Returns each cell's probability of a mine, a false-flag, a bone or a ship, and NaN where it is revealed."""
        return self._episodes.odds().squeeze(0)

    def close(self) -> None:
        self._episodes.close()

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().view(np.int8), "won": bool(self._episodes.won()[0])}
