import type { Options } from "tsup";
import { library } from "../tooling/src/library.ts";

// A user's bundler cannot tell that these property names never leave the solver, so the build shortens them.
// No public type and no built-in may have one of them.
const SOLVER_NAMES = `
  addNode advance alive allot allotSpare around bounds cost cross domain domains each edgeEnd edges era
  fills follow groups grow intern last layers least logLayouts logTop mask need needs nodeEnd nodes numbers
  odds placed pull reserve room roomLeft rule score sea seaFalse seaTrue settled shared shrink sizeOf
  slot spare steps table turn unknown unplaced uses weightEnd weights wins words clue falses trues`;

export default {
  ...library({ index: "src/index.ts", solver: "src/solver/index.ts" }),
  esbuildOptions(options) {
    options.mangleProps = new RegExp(`^(${SOLVER_NAMES.trim().split(/\s+/).join("|")})$`);
  },
} satisfies Options;
