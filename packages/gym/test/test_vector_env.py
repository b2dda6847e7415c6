import copy
import pickle
from unittest.mock import patch

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from digfield_gym import DigfieldEnv, DigfieldVectorEnv
from digfield_gym.mirror import Mirror

SMALL = {"rows": 3, "columns": 3, "mines": 2}


def assert_same(ours, theirs):
    for one, other in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(one, other, atol=1e-6)


class OwnSeries(gymnasium.Wrapper):
    """A single game whose unseeded resets deal the next boards of its seed, as a vector environment's do."""

    def reset(self, *, seed=None, options=None):
        if seed is not None:
            return self.env.reset(seed=seed)
        episodes = self.unwrapped._episodes
        episodes.restart(np.array([True]))
        return episodes.observations()[0], self.unwrapped._info()


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_it_steps_as_gymnasiums_own_vector_of_single_games_does(opened, mode):
    options = {**SMALL, "max_wasted_actions": 2, "step_reward": -0.5}
    ours = opened(gymnasium.make_vec("Digfield/Minesweeper-v0", 3, autoreset_mode=mode, max_episode_steps=4, **options))

    def single():
        return gymnasium.wrappers.TimeLimit(OwnSeries(gymnasium.make("Digfield/Minesweeper-v0", **options)), 4)

    theirs = opened(gymnasium.vector.SyncVectorEnv([single] * 3, autoreset_mode=mode))
    assert ours.metadata["autoreset_mode"] is mode
    assert_same(ours.reset(seed=[4, 9, 2])[:1], theirs.reset(seed=[4, 9, 2])[:1])
    random, counts = np.random.default_rng(1), np.zeros(2)
    for _ in range(150):
        actions = random.integers(9, size=3)
        (*result, info), (*expected, expected_info) = ours.step(actions), theirs.step(actions)
        # Gymnasium's time limit also truncates a game that has just ended by itself.
        expected[3] &= ~expected[2]
        assert_same(result, expected)
        assert info.keys() == expected_info.keys()
        assert_same([info["action_mask"], info["won"]], [expected_info["action_mask"], expected_info["won"]])
        ended = result[2] | result[3]
        counts += [result[2].sum(), result[3].sum()]
        if mode is AutoresetMode.SAME_STEP and ended.any():
            assert_same(info["final_obs"][ended], expected_info["final_obs"][ended])
            assert_same([info["final_info"]["won"]], [expected_info["final_info"]["won"]])
        if mode is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(gymnasium.error.ResetNeeded):
                ours.step(actions)
            assert_same(*(envs.reset(options={"reset_mask": ended.copy()})[:1] for envs in (ours, theirs)))
    assert counts.min() > 5


def test_a_mask_with_one_seed_gives_each_game_that_seed_plus_its_index(opened):
    envs, env = opened(DigfieldVectorEnv("minesweeper", 3)), opened(DigfieldEnv())
    envs.reset(seed=1)
    before = envs.step([40] * 3)[0]
    after, _ = envs.reset(seed=10, options={"reset_mask": np.array([False, False, True])})
    assert_same([after[:2], after[2]], [before[:2], np.full((9, 9), -1)])
    env.reset(seed=12)
    assert_same([envs.step([40] * 3)[0][2]], [env.step(40)[0]])


def test_odds_and_masks_fit_the_observations_under_a_wrapper(opened):
    envs = opened(gymnasium.make_vec("Digfield-v0", 50))
    recorded = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    recorded.reset(seed=1)
    seen, rewards, over, _, info = recorded.step(np.full(50, 40))
    assert seen in envs.observation_space
    np.testing.assert_array_equal(info["action_mask"].sum(1), 81 - rewards)
    odds = envs.odds()[~over]
    np.testing.assert_array_equal(np.isnan(odds), seen[~over] != -1)
    np.testing.assert_allclose(np.nansum(odds, (1, 2)), 10, rtol=1e-4)
    info["action_mask"][:] = 0
    np.testing.assert_array_equal(envs.action_masks().sum(1), 81 - rewards)


@pytest.mark.parametrize(
    ("game", "settings"), [("minesweeper", {}), ("truefalse", {"start": "safe"}), ("battleship", {}), ("bonedig", {})]
)
def test_the_boards_stay_those_of_the_process_whatever_is_done_with_the_results(opened, game, settings):
    envs = opened(DigfieldVectorEnv(game, 6, max_wasted_actions=1000, **settings))
    envs.reset(seed=1)
    cells, endings = envs.single_action_space.n, 0
    for turn in range(120):
        boards, rewards, terminated, truncated, info = envs.step((np.arange(6) + 7 * turn) % cells)
        # A reset of no games reads every board afresh.
        expected, _ = opened(copy.deepcopy(envs)).reset(options={"reset_mask": np.zeros(6, bool)})
        np.testing.assert_array_equal(boards, expected)
        endings += terminated.sum()
        for array in (boards, rewards, terminated, truncated, *info.values()):
            array[:] = 1
    assert endings >= 6


def test_the_action_of_a_game_that_has_ended_is_ignored_whatever_it_is(opened):
    envs = opened(DigfieldVectorEnv("bonedig", 2, size=1, lines=[1]))
    envs.reset()
    envs.step([0, 0])[0][:] = 0
    assert envs.step([-1, 2**40])[0].ravel().tolist() == [-1, -1]


def test_the_boards_catch_up_after_an_answer_was_lost_to_ctrl_c(opened):
    envs, control = (opened(DigfieldVectorEnv("bonedig", 2)) for _ in range(2))
    for each in (envs, control):
        each.reset(seed=1)
    control.step([0, 1])
    with patch.object(Mirror, "apply", side_effect=KeyboardInterrupt), pytest.raises(KeyboardInterrupt):
        envs.step([0, 1])
    assert_same(envs.step([2, 3])[:4], control.step([2, 3])[:4])


def test_a_bad_call_changes_no_game(opened):
    envs = opened(DigfieldVectorEnv(num_envs=2))
    envs.reset(seed=3)
    expected = envs.step([40, 40])[0]
    envs.reset(seed=3)
    for actions in ([0, 81], [0, -1], [0], [0.5, 1], [0, 2**32], [True, False], None):
        with pytest.raises(ValueError, match="action|integer"):
            envs.step(actions)
    for arguments in ({"seed": [1]}, {"seed": [1, -1]}, {"seed": 0.5}, {"options": {"reset_mask": [1, 0]}}):
        with pytest.raises(ValueError, match="seed|reset_mask"):
            envs.reset(**arguments)
    np.testing.assert_array_equal(envs.step([40, 40])[0], expected)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_through_the_same_boards(opened, duplicate):
    envs = opened(DigfieldVectorEnv("minesweeper", 5, max_episode_steps=3, **SMALL))
    envs.reset(seed=[1, None, 3, None, 5])
    actions = np.random.default_rng(2).integers(9, size=(40, 5))
    for action in actions[:20]:
        envs.step(action)
    twin = opened(duplicate(envs))
    for action in actions[20:]:
        assert_same(twin.step(action)[:4], envs.step(action)[:4])


def test_each_game_is_rendered(opened):
    envs = opened(DigfieldVectorEnv("bonedig", 2, size=1, lines=[1], render_mode="ansi"))
    envs.reset()
    envs.step([0, 0])
    assert envs.render() == ("X\n", "X\n")
