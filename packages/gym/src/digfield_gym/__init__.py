"""Minesweeper, True/False, Battleship and BoneDig as Gymnasium environments. Importing this registers them.

import digfield_gym
import gymnasium

env = gymnasium.make("Digfield/Minesweeper-v0", level="expert")
envs = gymnasium.make_vec("Digfield/Battleship-v0", 1024)
"""

import gymnasium

from .env import DigfieldEnv
from .process import ProcessError
from .vector_env import DigfieldVectorEnv

__all__ = ["DigfieldEnv", "DigfieldVectorEnv", "ProcessError"]

# A wasted action costs enough that stalling until the time limit is worse than losing.
FIELD_REWARDS = {"cell_reward": 0.01, "win_reward": 1.0, "loss_reward": -1.0, "wasted_reward": -0.1}
# Every win finds the same bones, so only the cost of each step tells good play from bad.
YARD_REWARDS = {"cell_reward": 0.1, "win_reward": 1.0, "step_reward": -0.05, "wasted_reward": -0.1}

for env_id, defaults in {
    "Digfield/Minesweeper-v0": {"game": "minesweeper", **FIELD_REWARDS},
    "Digfield/TrueFalse-v0": {"game": "truefalse", **FIELD_REWARDS},
    "Digfield/Battleship-v0": {"game": "battleship", **YARD_REWARDS},
    "Digfield/BoneDig-v0": {"game": "bonedig", **YARD_REWARDS},
    "Digfield-v0": {},
}.items():
    gymnasium.register(
        env_id, f"{__name__}:DigfieldEnv", vector_entry_point=f"{__name__}:DigfieldVectorEnv", kwargs=defaults
    )
