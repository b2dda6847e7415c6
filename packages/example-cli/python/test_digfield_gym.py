"""`npm run check -- python` runs these, beside the file that `digfield batch --python` prints."""

import sys
import threading
import unittest
import warnings

import gymnasium
import numpy as np
from digfield_gym import DigfieldEnv, DigfieldVectorEnv, ProcessError
from gymnasium.utils.env_checker import check_env

GAMES = {
    "minesweeper": {"level": "expert", "first_click": "opening"},
    "truefalse": {"rows": 5, "columns": 7},
    "bonedig": {"size": 6, "lines": [3, 2]},
    "battleship": {"no_touch": True},
}


class Environments(unittest.TestCase):
    def open(self, env):
        self.addCleanup(env.close)
        return env

    def test_every_game_passes_gymnasiums_checker_with_no_warning(self):
        for game, settings in GAMES.items():
            with self.subTest(game), warnings.catch_warnings():
                warnings.simplefilter("error", UserWarning)
                check_env(self.open(gymnasium.make("Digfield-v0", game=game, **settings)).unwrapped)

    def test_a_game_played_by_its_mask_ends_with_every_bone(self):
        env = self.open(DigfieldEnv("bonedig", **GAMES["bonedig"]))
        (_, info), found, over = env.reset(seed=1), 0, False
        while not over:
            _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            found += reward
        self.assertEqual((found, info["won"]), (5, True))
        self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)

    def test_odds_and_masks_fit_the_observations_under_a_wrapper(self):
        envs = self.open(gymnasium.make_vec("Digfield-v0", 50))
        recorded = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
        recorded.reset(seed=1)
        seen, rewards, over, _, info = recorded.step(np.full(50, 40))
        self.assertIn(seen, envs.observation_space)
        np.testing.assert_array_equal(info["action_mask"].sum(1), 81 - rewards)
        odds = envs.odds()[~over]
        np.testing.assert_array_equal(np.isnan(odds), seen[~over] != -1)
        np.testing.assert_allclose(np.nansum(odds, (1, 2)), 10, rtol=1e-4)

    def test_a_bad_action_changes_no_game(self):
        envs = self.open(DigfieldVectorEnv(num_envs=2))
        envs.reset(seed=3)
        expected = envs.step([40, 40])[0]
        envs.reset(seed=3)
        for actions in ([0, 81], [0, -1], [0], [0.5, 1], [0, 2**32]):
            self.assertRaises(ValueError, envs.step, actions)
        np.testing.assert_array_equal(envs.step([40, 40])[0], expected)

    def test_bad_settings_are_named(self):
        self.assertRaisesRegex(ValueError, "chess", DigfieldEnv, "chess")
        self.assertRaisesRegex(ValueError, "no-guess", DigfieldEnv, first_click="no-guess")

    def test_a_process_that_has_died_is_an_exception(self):
        envs = self.open(DigfieldVectorEnv(num_envs=50_000))
        envs._batch.process.kill()
        self.assertRaisesRegex(ProcessError, "ended", envs.step, np.zeros(50_000, int))
        self.assertRaises(ProcessError, envs.odds)

    def test_a_process_that_dies_while_it_works_is_an_exception(self):
        envs = self.open(DigfieldVectorEnv())
        threading.Timer(0.1, envs._batch.process.kill).start()
        with self.assertRaises(ProcessError):
            for _ in range(100_000):
                envs.step(envs.action_space.sample())

    def test_another_program_is_an_exception(self):
        for program, message in (("print('a greeting')", "HELO"), ("exit('no' * 99999)", "status 1. nono")):
            self.assertRaisesRegex(ProcessError, message, DigfieldEnv, command=[sys.executable, "-c", program])
