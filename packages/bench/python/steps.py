"""Steps the vector environment at random. For each number of steps on stdin, it prints the time that they took.

The arguments are the level, the number of games, and the command. The times are in milliseconds: the CPU time of
Python and its child together, and then the wall clock's.
"""

import itertools
import json
import sys
import time
from pathlib import Path

import numpy as np
from digfield_gym import DigfieldVectorEnv

level, games, *command = sys.argv[1:]
envs = DigfieldVectorEnv("minesweeper", int(games), command=command, level=level)
envs.reset(seed=1)
child = envs._episodes._batch._shared.process.child
actions = itertools.cycle(np.random.default_rng(1).integers(envs.single_action_space.n, size=(2000, envs.num_envs)))


def child_seconds() -> float:
    # Linux reports each thread's CPU time in nanoseconds.
    threads = Path(f"/proc/{child.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


for line in sys.stdin:
    child_start, own_start, wall_start = child_seconds(), time.process_time(), time.perf_counter()
    for action in itertools.islice(actions, int(line)):
        envs.step(action)
    wall, own = time.perf_counter() - wall_start, time.process_time() - own_start
    print(json.dumps([1000 * (own + child_seconds() - child_start), 1000 * wall]), flush=True)
