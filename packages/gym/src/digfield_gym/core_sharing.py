"""Runs a child's answer on the core of the thread that waits for it.

The two never work at once, yet Linux gives each a core of its own if it has one. Waking an idle core twice for each
step, and moving the boards between caches, can take as long as the step.
"""

import contextlib
import ctypes
import os
import sys
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


class CoreSharing:
    """Keeps a child on its caller's core. It does nothing where the system does not allow that."""

    def __init__(self, child: int) -> None:
        self._child = child
        self._core: int | None = None
        self._current_core: Callable[[], int] | None = None
        if sys.platform == "linux":
            with contextlib.suppress(OSError, AttributeError):
                # A command such as `taskset` has chosen the child's cores on purpose.
                if os.sched_getaffinity(child) == os.sched_getaffinity(0):
                    self._current_core = ctypes.PyDLL(None).sched_getcpu

    def run(self, exchange: Callable[[], Result]) -> Result:
        """Calls `exchange` with this thread and the child on one core, and then gives the thread its cores back."""
        if sys.platform != "linux" or self._current_core is None:
            return exchange()
        allowed = os.sched_getaffinity(0)
        try:
            try:
                core = self._current_core()
                if core != self._core:
                    os.sched_setaffinity(self._child, (core,))
                    self._core = core
                os.sched_setaffinity(0, (core,))
            except (OSError, ValueError):
                self._current_core = None
            return exchange()
        finally:
            if self._current_core is not None:
                os.sched_setaffinity(0, allowed)
