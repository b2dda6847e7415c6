import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env

from digfield_gym import DigfieldEnv

IDS = ["Digfield/Minesweeper-v0", "Digfield/TrueFalse-v0", "Digfield/Battleship-v0", "Digfield/BoneDig-v0"]
# Every cell but the first one clicked holds a mine, apart from one.
CROWDED = {"rows": 1, "columns": 4, "mines": 2}


def play(env, choose, seed):
    """Returns an episode's observations, its return, and whether it was truncated."""
    observation, _ = env.reset(seed=seed)
    seen, total, over, truncated = [observation], 0, False, False
    while not (over or truncated):
        observation, reward, over, truncated, _ = env.step(choose(env.unwrapped))
        seen.append(observation)
        total += reward
    return seen, total, truncated


def first_hidden(env):
    return env.action_masks().argmax()


def by_odds(env):
    is_yard = env._episodes.game in ("bonedig", "battleship")
    return np.nanargmax(env.odds()) if is_yard else np.nanargmin(env.odds())


@pytest.mark.parametrize("env_id", [*IDS, "Digfield-v0"])
@pytest.mark.parametrize("observation", ["codes", "one_hot"])
def test_gymnasiums_checker_passes_with_no_warning(opened, env_id, observation):
    check_env(opened(gymnasium.make(env_id, observation=observation)).unwrapped)


@pytest.mark.parametrize("env_id", IDS)
def test_better_play_earns_more(opened, env_id):
    env = opened(gymnasium.make(env_id))
    stalling, naive, best = (
        np.mean([play(env, choose, seed)[1] for seed in range(8)]) for choose in (lambda _: 0, first_hidden, by_odds)
    )
    assert stalling < naive < best


@pytest.mark.parametrize(("env_id", "bounds"), list(zip(IDS, [(-2, 8), (-3, 72), (-1, 2), (-1, 1)], strict=True)))
def test_the_observation_space_is_tight(opened, env_id, bounds):
    env = opened(gymnasium.make(env_id))
    assert (env.observation_space.low.min(), env.observation_space.high.max()) == bounds
    assert all(board in env.observation_space for board in play(env, first_hidden, 1)[0])


def test_a_policy_that_repeats_one_action_is_truncated(opened):
    for options, steps in [({}, 82), ({"max_wasted_actions": 3}, 4), ({"max_episode_steps": 7}, 7)]:
        seen, _, truncated = play(opened(gymnasium.make("Digfield-v0", **options)), lambda _: 0, 1)
        assert (len(seen) - 1, truncated) == (steps, True)


def test_each_reward_can_be_set(opened):
    rewards = {"cell_reward": 1, "step_reward": 10, "wasted_reward": 100, "win_reward": 1000, "loss_reward": 10000}
    env = opened(DigfieldEnv(**CROWDED, **rewards))
    endings = set()
    for seed in range(8):
        env.reset(seed=seed)
        if env.step(0)[2]:
            continue
        assert env.step(0)[1] == 110
        _, reward, over, _, info = env.step(2)
        assert over
        endings.add((reward, info["won"]))
    assert endings == {(1011, True), (10010, False)}


def test_the_plain_id_has_the_batchs_own_rewards(opened):
    env = opened(gymnasium.make("Digfield-v0", game="bonedig", size=6, lines=np.array([3, 2])))
    assert play(env, first_hidden, 1)[1] == 5
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_seed_keeps_its_boards(opened):
    env = opened(DigfieldEnv("bonedig", size=4, lines=[3]))
    bones = [np.flatnonzero(play(env, first_hidden, seed)[0][-1] == 1).tolist() for seed in (7, None)]
    assert bones == [[8, 9, 10], [7, 11, 15]]


@pytest.mark.parametrize("game", ["minesweeper", "truefalse", "battleship", "bonedig"])
def test_one_hot_holds_the_same_as_the_codes(opened, game):
    codes, channels = (
        play(opened(DigfieldEnv(game, observation=kind)), by_odds, 2)[0][-1] for kind in ("codes", "one_hot")
    )
    if game == "truefalse":
        values = [-3, -2, -1, *range(9), *range(0, 81, 9)]
    else:
        values = range(-2 if game == "minesweeper" else -1, 9)[: len(channels)]
    np.testing.assert_array_equal(np.tensordot(values, channels, 1), codes)


def test_rendering(opened):
    text, pixels = (opened(DigfieldEnv(rows=1, columns=2, mines=1, render_mode=mode)) for mode in ("ansi", "rgb_array"))
    for env in (text, pixels):
        env.reset(seed=1)
    before = pixels.render()
    for env in (text, pixels):
        env.step(0)
    assert text.render() == "1 .\n"
    assert (pixels.render() != before).any(axis=(0, 2)).reshape(2, -1).any(axis=1).tolist() == [True, False]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone(opened, duplicate):
    env, control = (opened(gymnasium.make("Digfield/Battleship-v0")) for _ in range(2))
    for each in (env, control):
        each.reset(seed=5)
        each.step(44)
    twin = opened(duplicate(env))
    for action in range(20):
        board, _, _, _, _ = twin.step(99 - action)
        assert (board != -1).sum() == action + 2
        np.testing.assert_array_equal(env.step(action)[0], control.step(action)[0])
    env.close()
    for action in range(20):
        board, expected = twin.step(action)[0], control.step(99 - action)[0]
    np.testing.assert_array_equal(board, expected)
    np.testing.assert_array_equal(twin.reset()[0], control.reset()[0])
    np.testing.assert_array_equal(play(twin, first_hidden, None)[0][-1], play(control, first_hidden, None)[0][-1])


def test_the_spec_goes_through_json(opened):
    spec = EnvSpec.from_json(opened(gymnasium.make(IDS[0], level="expert")).spec.to_json())
    assert opened(gymnasium.make(spec)).observation_space.shape == (16, 30)


def test_writing_to_a_result_changes_nothing_else(opened):
    env = opened(DigfieldEnv())
    board, info = env.reset(seed=1)
    board[:], info["action_mask"][:], env.action_masks()[:] = 0, 0, False
    assert env.action_masks().all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "chess"}, "chess"),
        ({"first_click": "no-guess"}, "no-guess"),
        ({"levle": "expert"}, "levle"),
        ({"size": 5}, "size is an option of bonedig"),
        ({"seed": 1}, "reset"),
        ({"help": True}, "help"),
        ({"observation": "pixels"}, "codes, one_hot"),
        ({"render_mode": "human"}, "ansi, rgb_array"),
        ({"win_reward": float("nan")}, "win_reward"),
        ({"max_wasted_actions": 0}, "max_wasted_actions"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ValueError, match="(?s)" + message):
        DigfieldEnv(**options)
