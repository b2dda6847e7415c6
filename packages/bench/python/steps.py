"""Prints, as JSON, the random steps that Python makes in a second of its own and its child's CPU time."""

import json
import os
import subprocess
import sys
import time

import numpy as np
from digfield_gym import DigfieldVectorEnv

COMMAND, GAMES = sys.argv[1:], 1024
random = np.random.default_rng(1)


def in_batches(level, steps):
    envs = DigfieldVectorEnv("minesweeper", GAMES, command=COMMAND, level=level)
    envs.reset(seed=1)
    for _ in range(steps // GAMES):
        envs.step(random.integers(envs.single_action_space.n, size=GAMES))
    envs.close()


def in_json(level, steps):
    """One request and one answer for each step, as in the JSON recipe."""
    arguments = [*COMMAND, "minesweeper", "--json", "--level", level, "--seed", "1"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        view = json.loads(process.stdout.readline())["view"]
        for cell in random.integers(view["rows"] * view["columns"], size=steps).tolist():
            row, column = divmod(cell, view["columns"])
            request = {"do": "reveal", "row": row, "column": column} if view["status"] == "playing" else {"do": "new"}
            print(json.dumps(request), file=process.stdin, flush=True)
            view = json.loads(process.stdout.readline())["view"]


def seconds(play, level, steps):
    start = sum(os.times()[:4]), time.perf_counter()
    play(level, steps)
    return np.subtract((sum(os.times()[:4]), time.perf_counter()), start)


def rates(play, level, steps):
    """By CPU time and by the clock, less the cost of starting."""
    return (steps / (seconds(play, level, steps) - seconds(play, level, 0))).tolist()


SIZES = {"beginner": (3000 * GAMES, 5000), "expert": (1000 * GAMES, 2000)}
rows = [[level, *rates(in_batches, level, many), *rates(in_json, level, few)] for level, (many, few) in SIZES.items()]
print(json.dumps(rows))
