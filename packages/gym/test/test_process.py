import copy
import gc
import os
import subprocess
import sys
import threading
import time
from unittest.mock import patch

import numpy as np
import pytest

from digfield_gym import DigfieldEnv, DigfieldVectorEnv, ProcessError
from digfield_gym.process import find_command

posix = pytest.mark.skipif(os.name != "posix", reason="It needs process groups and fork.")
CORES = os.sched_getaffinity(0) if sys.platform == "linux" else set()
multicore = pytest.mark.skipif(len(CORES) < 2, reason="It needs Linux and two cores.")


def child_of(env):
    return env._episodes._batch._shared.process.child


def run_python(code):
    """Runs a program in a process group of its own, and returns what it printed."""
    start = "import os, signal, time; from digfield_gym import *; env = DigfieldEnv(); env.reset(seed=1)\n"
    arguments = [sys.executable, "-c", start + code]
    return subprocess.run(arguments, start_new_session=True, check=False, timeout=50, stdout=subprocess.PIPE).stdout


def test_a_process_that_has_died_is_an_exception(opened):
    envs = opened(DigfieldVectorEnv(num_envs=50_000))
    child_of(envs).kill()
    with pytest.raises(ProcessError, match="ended"):
        envs.step(np.zeros(50_000, int))
    with pytest.raises(ProcessError):
        envs.odds()


def test_a_process_that_dies_while_it_works_is_an_exception(opened):
    envs = opened(DigfieldVectorEnv())
    threading.Timer(0.1, child_of(envs).kill).start()
    with pytest.raises(ProcessError):
        for _ in range(100_000):
            envs.step(envs.action_space.sample())


@pytest.mark.parametrize(
    ("program", "message"), [("print('a greeting')", "HELO"), ("exit('no' * 99999)", "status 1. nono")]
)
def test_another_program_is_an_exception(program, message):
    with pytest.raises(ProcessError, match=message):
        DigfieldEnv(command=[sys.executable, "-c", program])


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(FileNotFoundError, match="needs Node.js 20"):
        DigfieldEnv()


def test_copies_share_one_process_which_ends_with_the_last_of_them():
    env = DigfieldEnv()
    child, copies = child_of(env), [copy.deepcopy(env) for _ in range(3)]
    env.close()
    with pytest.raises(ProcessError, match="closed"):
        env.step(0)
    assert [(each.step(0)[0][0, 0] >= 0, child_of(each)) for each in copies] == [(True, child)] * 3
    del env, copies
    gc.collect()
    assert child.poll() == 0


@multicore
def test_the_process_gets_one_core_and_the_caller_keeps_all_of_its_own(opened):
    env = opened(DigfieldEnv())
    env.reset(seed=1)
    assert (len(os.sched_getaffinity(child_of(env).pid)), os.sched_getaffinity(0)) == (1, CORES)
    child_of(env).kill()
    with pytest.raises(ProcessError):
        env.step(0)
    assert os.sched_getaffinity(0) == CORES


@multicore
def test_cores_that_the_command_chose_are_left_alone(opened):
    env = opened(DigfieldEnv(command=["taskset", "-c", str(max(CORES)), *find_command(None)]))
    with patch("os.sched_setaffinity") as set_affinity:
        env.reset(seed=1)
    set_affinity.assert_not_called()


@multicore
def test_it_plays_where_cores_cannot_be_chosen(opened):
    env = opened(DigfieldEnv())
    with patch("os.sched_setaffinity", side_effect=PermissionError):
        env.reset(seed=1)
        assert env.step(0)[1] > 0


@posix
def test_ctrl_c_between_calls_leaves_it_playing():
    code = """
try:
    os.killpg(0, signal.SIGINT)
    time.sleep(5)
except KeyboardInterrupt:
    time.sleep(0.2)
    print(env.step(0)[1] > 0)
"""
    assert run_python(code) == b"True\n"


@posix
def test_the_process_ends_when_python_is_killed():
    code = "print(env._episodes._batch._shared.process.child.pid, flush=True); os.kill(os.getpid(), 9)"
    pid = int(run_python(code))
    for _ in range(200):
        state = subprocess.run(
            ["ps", "-o", "stat=", "-p", str(pid)], check=False, stdout=subprocess.PIPE
        ).stdout.strip()
        if not state or state.startswith(b"Z"):
            return
        time.sleep(0.05)
    pytest.fail("The process outlived Python.")


@posix
def test_a_fork_cannot_disturb_its_parents_games():
    code = """
if os.fork() == 0:
    try:
        env.step(0)
    except ProcessError as error:
        print("another process" in str(error), flush=True)
    env.close()
    os._exit(0)
os.wait()
print(env.step(0)[1] > 0)
"""
    assert run_python(code) == b"True\nTrue\n"
