"""A batch of games in a child process. Copies of a batch share its process, and take turns in it."""

import copy
import json
import struct
import threading
import weakref
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .mirror import Mirror
from .process import Command, Process, ProcessError, find_command

PROTOCOL_VERSION = 1
HELLO = struct.Struct("=4I")


def flags_of(settings: Mapping[str, Any]) -> list[str]:
    if "seed" in settings:
        raise ValueError("Give the seed to reset(seed=...).")
    if settings.keys() & {"games", "help", "python", "version"}:
        raise ValueError(f"Only a game's settings can be given, not all of {', '.join(settings)}.")
    flags = []
    for name, value in settings.items():
        flag = "--" + name.replace("_", "-")
        plain = value.tolist() if isinstance(value, np.ndarray | np.generic) else value
        if plain is True:
            flags.append(flag)
        elif isinstance(plain, list | tuple):
            flags.append(f"{flag}={','.join(map(str, plain))}")
        elif plain is not None and plain is not False:
            flags.append(f"{flag}={plain}")
    return flags


class SharedProcess:
    """A process, and the batches that use it. It holds the games of one of them at a time."""

    def __init__(self, command: Command, arguments: list[str]) -> None:
        self.process = Process([*find_command(command), "batch", *arguments])
        self.lock = threading.Lock()
        self.users: weakref.WeakSet[Batch] = weakref.WeakSet()
        self.holder: weakref.ref[Batch] | None = None
        version, games, rows, columns = HELLO.unpack_from(self.process.receive(b"HELO").data)
        if version != PROTOCOL_VERSION:
            self.process.close()
            raise ProcessError(f"digfield speaks version {version} of its protocol, not {PROTOCOL_VERSION}.")
        self.shape: tuple[int, int, int] = (games, rows, columns)
        self.first_answer = self.process.receive(b"GAME")
        self.process.widen_pipe(2 * self.first_answer.size)


class Batch:
    """Games of one kind that step together. A deep copy or a pickled copy plays on alone."""

    def __init__(self, game: str, games: int, command: Command, settings: Mapping[str, Any]) -> None:
        self._start(command, [str(game), f"--games={games}", *flags_of(settings)], None)
        self.mirror = Mirror(self.shape, self._shared.first_answer)

    def deal(self, seed: str) -> None:
        """Starts every game again from a seed."""
        self._update(b"DEAL", seed.encode())

    def step(self, actions: NDArray[np.intp], places: NDArray[np.intp]) -> NDArray[np.float32]:
        """Returns the safe cells that each game opened, or the bones that it found.

        Args:
            actions: A cell of each game.
            places: The indices of the same cells among those of all the games.
        """
        mirror, body = self.mirror, actions.astype(np.int32).tobytes()
        if not mirror.is_current:
            return self._update(b"STEP", body)
        mirror.is_current = False
        return mirror.apply(self._ask(b"MOVE", body, b"DIFF"), places)

    def restart(self, games: Sequence[int], seeds: Sequence[int | None] | None = None) -> None:
        """Starts some games again, each on its next board or on the first board of its own seed."""
        resets = [[game] if seeds is None or seeds[game] is None else [game, str(seeds[game])] for game in games]
        self._update(b"NEXT", json.dumps(resets).encode())

    def odds(self) -> NDArray[np.float32]:
        return self._ask(b"ODDS", b"", b"ODDS").view(np.float32).reshape(self.shape)

    def close(self) -> None:
        """Ends the process, unless a copy still uses it."""
        with self._shared.lock:
            self._shared.users.discard(self)
            if not self._shared.users:
                self._shared.process.close()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Batch":
        twin = Batch.__new__(Batch)
        with self._shared.lock:
            vars(twin).update(vars(self), _saved=self._save(), mirror=copy.deepcopy(self.mirror, memo))
            self._shared.users.add(twin)
        return twin

    def __getstate__(self) -> tuple[Command, list[str], bytes, Mirror]:
        with self._shared.lock:
            return self._command, self._arguments, self._save(), self.mirror

    def __setstate__(self, state: tuple[Command, list[str], bytes, Mirror]) -> None:
        command, arguments, saved, self.mirror = state
        self._start(command, arguments, saved)

    def _start(self, command: Command, arguments: list[str], saved: bytes | None) -> None:
        self._command, self._arguments = command, arguments
        self._shared = SharedProcess(command, arguments)
        self._shared.users.add(self)
        self.shape = self._shared.shape
        # The save of its games, if there is one that is up to date. There always is while another batch has the turn.
        self._saved = saved
        if saved is None:
            self._shared.holder = weakref.ref(self)

    def _save(self) -> bytes:
        self._check_open()
        if self._saved is None:
            self._saved = self._shared.process.ask(b"SAVE", b"", b"SAVE").tobytes()
        return self._saved

    def _update(self, tag: bytes, body: bytes) -> NDArray[np.float32]:
        self.mirror.is_current = False
        return self.mirror.replace(self._ask(tag, body, b"GAME"))

    def _ask(self, tag: bytes, body: bytes, expected: bytes) -> NDArray[np.int8]:
        shared = self._shared
        with shared.lock:
            self._check_open()
            holder = shared.holder() if shared.holder else None
            if holder is not self:
                if holder is not None and holder in shared.users:
                    holder._save()
                shared.process.ask(b"LOAD", self._save(), b"GAME")
                shared.holder = weakref.ref(self)
            self._saved = None
            return shared.process.ask(tag, body, expected)

    def _check_open(self) -> None:
        if self not in self._shared.users:
            raise ProcessError("This environment is closed.")
