"""The vector environment for Stable-Baselines3, which has an interface of its own. Install `digfield-gym[sb3]`."""

from collections.abc import Sequence
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv, VecMonitor
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

from .vector_env import DigfieldVectorEnv

__all__ = ["make_vec_env"]


def make_vec_env(env_id: str, n_envs: int = 1, seed: int | None = None, **options: Any) -> VecMonitor:
    """Returns `n_envs` games in one process, for `PPO` or `MaskablePPO`. The options are those of `DigfieldEnv`."""
    envs = gymnasium.make_vec(env_id, n_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options)
    adapter = Adapter(cast(DigfieldVectorEnv, envs))
    if seed is not None:
        adapter.seed(seed)
    return VecMonitor(adapter)


class Adapter(VecEnv):
    """Presents a vector environment that resets in the same step as a `VecEnv`."""

    _seeds: list[int | None]

    def __init__(self, envs: DigfieldVectorEnv) -> None:
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> NDArray[np.int8]:
        observations, _ = self.envs.reset(seed=self._seeds)
        self._reset_seeds()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[np.int8], NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for game in np.flatnonzero(ended).tolist():
            infos[game] = {
                "terminal_observation": info["final_obs"][game],
                "TimeLimit.truncated": bool(truncated[game]),
                "is_success": bool(info["final_info"]["won"][game]),
            }
        return observations, rewards, ended, infos

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        """Calls `action_masks`, `odds` or `render` once, and returns each game's part of the result."""
        if method_name not in ("action_masks", "odds", "render"):
            raise AttributeError(f"{method_name} cannot be called on single games. Use action_masks, odds or render.")
        results = getattr(self.envs, method_name)(*args, **kwargs)
        return [results[game] for game in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if indices is not None:
            raise ValueError("The games share their attributes, so one cannot be set for only some of them.")
        setattr(self.envs, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[Any]:
        return self.env_method("render")

    def close(self) -> None:
        self.envs.close()
