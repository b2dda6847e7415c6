"""Digfield's games as Gymnasium environments. It needs Gymnasium 1.1 or later, and the `digfield` command.

    envs = DigfieldVectorEnv("minesweeper", 1024, level="expert")
    observations, info = envs.reset(seed=7)

Keyword arguments are the game's flags, with `_` for `-`. An action is `row * columns + column`. An observation is -1
for a hidden cell. In a field, a clue is encoded as false + 9 * true, -2 is a mine or a false-flag, and -3 a
true-flag. In a yard, 0 is empty, 1 a bone or a hit, and 2 part of a sunk ship. The reward is the number of safe cells
revealed or bones found.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import struct
import subprocess
import tempfile
import weakref
from pathlib import Path
from typing import Any, Sequence

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

__all__ = ["DigfieldEnv", "DigfieldVectorEnv", "ProcessError"]

VERSION = 1
HEADER = struct.Struct("=4sI")
HELLO = struct.Struct("=4I")
HIDDEN, LOWEST, HIGHEST = -1, -3, 72
BAD_USAGE = 2
EXIT_SECONDS = 2


class ProcessError(RuntimeError):
    """The `digfield` process has exited or sent invalid data. Create a new environment."""


def _find_command() -> list[str]:
    """Returns the `digfield` command of the nearest project, as npx finds it, or else the one on the PATH."""
    projects = [str(folder / "node_modules" / ".bin") for folder in (Path.cwd(), *Path.cwd().parents)]
    # On Windows npm writes digfield.cmd, next to a shell script with no extension, which Windows cannot run.
    name = "digfield.cmd" if os.name == "nt" else "digfield"
    program = shutil.which(name, path=os.pathsep.join(projects)) or shutil.which(name) or shutil.which("digfield")
    if program is None:
        raise FileNotFoundError("digfield is not in node_modules or on the PATH. Install it, or pass command=[...].")
    return [program]


def _flags(settings: dict[str, Any]) -> list[str]:
    if "seed" in settings:
        raise ValueError("Give the seed to reset(seed=...).")
    flags = []
    for name, value in settings.items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            flags.append(flag)
        elif isinstance(value, (list, tuple)):
            flags.append(f"{flag}={','.join(map(str, value))}")
        elif value is not None and value is not False:
            flags.append(f"{flag}={value}")
    return flags


def _stop(process: subprocess.Popen, errors: Any) -> str:
    """Ends a process, and returns what it wrote to stderr."""
    for pipe in (process.stdin, process.stdout):
        with contextlib.suppress(OSError):
            pipe.close()
    try:
        process.wait(EXIT_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    with errors:
        errors.seek(0)
        return errors.read().decode(errors="replace").strip()


class _Batch:
    """One `digfield batch` process, and the state of its games."""

    def __init__(self, game: str, games: int, command: Sequence[str] | str | None, settings: dict[str, Any]) -> None:
        program = [command] if isinstance(command, (str, os.PathLike)) else command or _find_command()
        arguments = [*program, "batch", game, f"--games={games}", *_flags(settings)]
        errors = tempfile.TemporaryFile()  # A pipe that nobody reads could fill up, and stall the process.
        self.process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors)
        self.close = weakref.finalize(self, _stop, self.process, errors)
        version, *self.shape = HELLO.unpack_from(self._receive(b"HELO"))
        if version != VERSION:
            self.close()
            raise ProcessError(f"digfield speaks version {version}. Get its own file with: digfield batch --python")
        self._take_state(self._receive(b"GAME"))

    def spaces(self) -> tuple[gymnasium.spaces.Box, gymnasium.spaces.Discrete]:
        _, rows, columns = self.shape
        cells = gymnasium.spaces.Box(LOWEST, HIGHEST, (rows, columns), np.int8)
        return cells, gymnasium.spaces.Discrete(rows * columns)

    def reset(self, seed: int | None, random: np.random.Generator, options: dict | None) -> None:
        if options:
            raise ValueError(f"reset takes no options, and was given {', '.join(options)}.")
        text = str(random.integers(2**63) if seed is None else seed)
        self._take_state(self._ask(b"DEAL", text.encode(), b"GAME"))

    def step(self, actions: Any) -> None:
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or given.shape != (self.shape[0],):
            raise ValueError(f"Each of {self.shape[0]} games needs one integer, not {given.dtype} in {given.shape}.")
        packed = given.astype(np.int32)
        if (packed != given).any():
            raise ValueError(f"The action {given[packed != given][0]} is not on the board.")
        self._take_state(self._ask(b"STEP", packed.tobytes(), b"GAME"))

    def odds(self) -> np.ndarray:
        return self._ask(b"ODDS", b"", b"ODDS").view(np.float32).reshape(self.shape)

    def _take_state(self, body: np.ndarray) -> None:
        games = self.shape[0]
        self.rewards = body[: 4 * games].view(np.float32)
        self.status = body[4 * games : 5 * games].view(np.int8)
        self.observations = body[5 * games :].view(np.int8).reshape(self.shape)
        self.masks = self.observations.reshape(games, -1) == HIDDEN

    def _ask(self, tag: bytes, body: bytes, expected: bytes) -> np.ndarray:
        if not self.close.alive:
            raise ProcessError("This environment is closed, or its digfield process has ended.")
        return self._receive(expected, HEADER.pack(tag, len(body)) + body)

    def _receive(self, expected: bytes, request: bytes = b"") -> np.ndarray:
        try:
            self.process.stdin.write(request)
            self.process.stdin.flush()
            tag, length = HEADER.unpack(self._read(HEADER.size))
            if tag not in (expected, b"FAIL"):
                raise ProcessError(f"digfield sent {tag!r} in place of {expected!r}.")
            body = self._read(length)
        except (OSError, EOFError):
            said = self.close()
            if self.process.returncode == BAD_USAGE:
                raise ValueError(said) from None
            raise ProcessError(f"digfield ended with status {self.process.returncode}. {said}".strip()) from None
        except BaseException:
            self.close()  # After an interruption, the rest of this response would be read as the next one.
            raise
        if tag == b"FAIL":
            raise ValueError(body.tobytes().decode())
        return body

    def _read(self, length: int) -> np.ndarray:
        """Each response has its own buffer, so a caller may keep any array."""
        body = np.empty(length, np.uint8)
        if self.process.stdout.readinto(body) != length:
            raise EOFError
        return body


class DigfieldEnv(gymnasium.Env):
    """One game. `info` has `action_mask`, which is 1 for each hidden cell, and `won`."""

    metadata = {"render_modes": []}

    def __init__(
        self, game: str = "minesweeper", *, command: Sequence[str] | None = None, render_mode: None = None, **settings: Any
    ) -> None:
        if render_mode is not None:
            raise ValueError("There are no render modes.")
        self._batch = _Batch(game, 1, command, settings)
        self.observation_space, self.action_space = self._batch.spaces()

    def reset(self, *, seed: int | None = None, options: dict | None = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        self._batch.reset(seed, self.np_random, options)
        return self._batch.observations[0], self._info()

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict]:
        batch = self._batch
        if batch.status[0] != 0:
            raise gymnasium.error.ResetNeeded("The game is over. Call reset.")
        batch.step([action])
        return batch.observations[0], float(batch.rewards[0]), bool(batch.status[0]), False, self._info()

    def action_masks(self) -> np.ndarray:
        """Whether each action is on a hidden cell. Any other action changes nothing."""
        return self._batch.masks[0]

    def odds(self) -> np.ndarray:
        """Returns each cell's probability of a mine, a false-flag, a bone or a ship, and NaN where it is revealed."""
        return self._batch.odds()[0]

    def close(self) -> None:
        self._batch.close()

    def _info(self) -> dict:
        return {"action_mask": self.action_masks().view(np.int8), "won": bool(self._batch.status[0] == 1)}


class DigfieldVectorEnv(VectorEnv):
    """Many games in one process. A finished game is reset by its next step, which ignores its action."""

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, game: str = "minesweeper", num_envs: int = 1024, *, command: Sequence[str] | None = None, **settings: Any
    ) -> None:
        self._batch = _Batch(game, num_envs, command, settings)
        self.num_envs = self._batch.shape[0]
        self.single_observation_space, self.single_action_space = self._batch.spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: int | None = None, options: dict | None = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        self._batch.reset(seed, self.np_random, options)
        return self._batch.observations, self._info()

    def step(self, actions: Any) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, dict]:
        batch = self._batch
        batch.step(actions)
        return batch.observations, batch.rewards, batch.status != 0, np.zeros(self.num_envs, bool), self._info()

    def action_masks(self) -> np.ndarray:
        """For each game, whether each action is on a hidden cell. Any other action changes nothing."""
        return self._batch.masks

    def odds(self) -> np.ndarray:
        """Returns each game's probabilities of a mine, a false-flag, a bone or a ship, with NaN for revealed cells."""
        return self._batch.odds()

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "_batch"):
            self._batch.close()

    def _info(self) -> dict:
        info = {"action_mask": self.action_masks().view(np.int8), "won": self._batch.status == 1}
        # Under "_name", Gymnasium's wrappers look for which of the games have an entry.
        return {**info, **{f"_{name}": np.ones(self.num_envs, bool) for name in info}}


gymnasium.register("Digfield-v0", entry_point=DigfieldEnv, vector_entry_point=DigfieldVectorEnv)
