"""These are skipped unless Stable-Baselines3 and sb3-contrib are installed."""

import numpy as np
import pytest

sb3 = pytest.importorskip("stable_baselines3")
contrib = pytest.importorskip("sb3_contrib")
make_vec_env = pytest.importorskip("digfield_gym.sb3").make_vec_env


@pytest.mark.parametrize("algorithm", [sb3.PPO, contrib.MaskablePPO])
@pytest.mark.parametrize("env_id", ["Digfield-v0", "Digfield/Battleship-v0"])
@pytest.mark.parametrize("is_vector", [False, True])
def test_it_trains(opened, algorithm, env_id, is_vector):
    model = algorithm("MlpPolicy", make_vec_env(env_id, 2) if is_vector else env_id, n_steps=256, n_epochs=1, seed=1)
    opened(model.env)
    assert len(model.learn(512).ep_info_buffer) > 0


def test_an_episodes_end_is_reported(opened):
    envs = opened(make_vec_env("Digfield/BoneDig-v0", 2, seed=1, size=1, lines=[1]))
    envs.reset()
    boards, _, ended, infos = envs.step(np.zeros(2, int))
    assert (boards.ravel().tolist(), ended.tolist()) == ([-1, -1], [True, True])
    assert (infos[1]["terminal_observation"].item(), infos[1]["is_success"], infos[1]["episode"]["l"]) == (1, True, 1)
