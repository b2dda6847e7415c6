/// <reference path="./raw.d.ts" />

import init from "../../../gym/src/digfield_gym/__init__.py?raw";
import batch from "../../../gym/src/digfield_gym/batch.py?raw";
import coreSharing from "../../../gym/src/digfield_gym/core_sharing.py?raw";
import env from "../../../gym/src/digfield_gym/env.py?raw";
import episodes from "../../../gym/src/digfield_gym/episodes.py?raw";
import mirror from "../../../gym/src/digfield_gym/mirror.py?raw";
import observations from "../../../gym/src/digfield_gym/observations.py?raw";
import childProcess from "../../../gym/src/digfield_gym/process.py?raw";
import rendering from "../../../gym/src/digfield_gym/rendering.py?raw";
import vectorEnv from "../../../gym/src/digfield_gym/vector_env.py?raw";

/** Each module comes after those that it imports. */
const MODULES = [
  coreSharing,
  childProcess,
  observations,
  mirror,
  batch,
  rendering,
  episodes,
  env,
  vectorEnv,
  init,
];

/** Returns the Python package as one module, for a project that has the command and does not use pip. */
export function pythonModule(): string {
  return MODULES.join("\n\n").replace(/^from \.\w+ import .*\r?\n/gm, "");
}
