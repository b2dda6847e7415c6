"""One `digfield batch` process, and the frames that it exchanges."""

import contextlib
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Sequence
from io import BufferedReader, BufferedWriter
from pathlib import Path
from typing import IO, cast

import numpy as np
from numpy.typing import NDArray

from .core_sharing import CoreSharing

Command = Sequence[str] | str | os.PathLike[str] | None

SCRIPT = Path(__file__).with_name("digfield.mjs")
HEADER = struct.Struct("=4sI")
BAD_USAGE = 2
EXIT_SECONDS = 2
MAX_PIPE_BYTES = 2**20


class ProcessError(RuntimeError):
    """The `digfield` process has exited or sent invalid data. Create a new environment."""


def find_command(command: Command) -> list[str]:
    """Returns the command that was given, or else the one that runs the package's own script."""
    if isinstance(command, str | os.PathLike):
        return [os.fspath(command)]
    if command:
        return list(command)
    if not SCRIPT.exists():
        return [find_installed_command()]
    node = shutil.which("node")
    if node is None:
        raise FileNotFoundError("digfield_gym needs Node.js 20 or later, and there is no node on the PATH.")
    return [node, str(SCRIPT)]


def find_installed_command() -> str:
    """Looks for `digfield` as npx does. The file that `digfield batch --python` prints has no script of its own."""
    projects = [str(folder / "node_modules" / ".bin") for folder in (Path.cwd(), *Path.cwd().parents)]
    # On Windows npm writes digfield.cmd, next to a shell script with no extension, which Windows cannot run.
    name = "digfield.cmd" if os.name == "nt" else "digfield"
    program = shutil.which(name, path=os.pathsep.join([*projects, *os.get_exec_path()]))
    if program is None:
        raise FileNotFoundError("digfield is not in node_modules or on the PATH. Install it, or pass command=[...].")
    return program


def stop_process(child: "subprocess.Popen[bytes]", errors: IO[bytes], parent: int) -> str:
    """Ends a process, and returns what it wrote to stderr. In a fork, it leaves the parent's process alone."""
    if os.getpid() != parent:
        return ""
    for pipe in filter(None, (child.stdin, child.stdout)):
        with contextlib.suppress(OSError):
            pipe.close()
    try:
        child.wait(EXIT_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()
    with errors:
        errors.seek(0)
        return errors.read().decode(errors="replace").strip()


class Process:
    """A child process that answers each request with one frame. It ends when it is closed or garbage-collected."""

    def __init__(self, arguments: list[str]) -> None:
        # A pipe that nobody reads could fill up and stall the process. `stop_process` closes this file.
        errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._parent = os.getpid()
        # It gets its own process group, so that Ctrl-C in a terminal interrupts only Python.
        self.child = subprocess.Popen(
            arguments,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast(BufferedWriter, self.child.stdin)
        self._answers = cast(BufferedReader, self.child.stdout)
        self._core_sharing: CoreSharing | None = None
        self.close = weakref.finalize(self, stop_process, self.child, errors, self._parent)

    def widen_pipe(self, size: int) -> None:
        """Lets the process write an answer of this size in one call, where the system allows that."""
        if sys.platform == "linux":
            import fcntl

            with contextlib.suppress(OSError):
                if size > fcntl.fcntl(self._answers, fcntl.F_GETPIPE_SZ):
                    fcntl.fcntl(self._answers, fcntl.F_SETPIPE_SZ, min(size, MAX_PIPE_BYTES))

    def ask(self, tag: bytes, body: bytes, expected: bytes) -> NDArray[np.int8]:
        """Sends a request, and returns the body of its answer. A refusal raises `ValueError`."""
        if not self.close.alive:
            raise ProcessError("This environment is closed, or its digfield process has ended.")
        if os.getpid() != self._parent:
            raise ProcessError("This environment belongs to another process. Create one here, or pickle it.")
        # It is created once the child has answered, since by then a command such as `taskset` has done its work.
        self._core_sharing = self._core_sharing or CoreSharing(self.child.pid)
        return self._core_sharing.run(lambda: self.receive(expected, HEADER.pack(tag, len(body)) + body))

    def receive(self, expected: bytes, request: bytes = b"") -> NDArray[np.int8]:
        try:
            self._requests.write(request)
            self._requests.flush()
            tag, length = HEADER.unpack(self._answers.read(HEADER.size))
            if tag not in (expected, b"FAIL"):
                raise ProcessError(f"digfield sent {tag!r} in place of {expected!r}.")
            body = np.empty(length, np.int8)
            if self._answers.readinto(body.data) != length:
                raise EOFError
        except (OSError, EOFError, struct.error):
            said = self.close()
            if self.child.returncode == BAD_USAGE:
                raise ValueError(said) from None
            raise ProcessError(f"digfield ended with status {self.child.returncode}. {said}".strip()) from None
        except BaseException:
            self.close()  # After an interruption, the rest of this answer would be read as the next one.
            raise
        if tag == b"FAIL":
            raise ValueError(body.tobytes().decode())
        return body
