"""Bundles the `digfield` command into the package. A source distribution already holds that script."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleScript(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        script = Path(self.root, "src", "digfield_gym", "digfield.mjs")
        bundler = Path(self.root, "..", "tooling", "src", "gym-script.js")
        if not bundler.exists():
            if not script.exists():
                raise FileNotFoundError("digfield-gym must be built in a whole clone of Digfield, or from its sdist.")
            return
        node = shutil.which("node")
        if node is None:
            raise FileNotFoundError("digfield-gym needs Node.js 20 or later and npm, and there is no node on the PATH.")
        subprocess.run([node, bundler, script], check=True)
