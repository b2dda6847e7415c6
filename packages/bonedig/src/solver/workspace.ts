import { Formula, MOST_LINES } from "./formula.ts";
import { Spots } from "./spots.ts";

/** Making typed arrays takes longer than solving a small yard, so those of up to this many entries are reused. */
const MOST_KEPT = 16_384;

/** The arrays that a search works in. Nothing in them is read by a later search. */
export interface Workspace {
  size: number;
  formula: Formula;
  /** One list for each line that the formula can take. */
  lists: Spots[];
  open: Uint8Array;
  ways: Float64Array;
}

let kept: Workspace | undefined;

/** A workspace for so many kinds of line, with `open` and `ways` cleared. */
export function workspaceFor(size: number, kinds: number): Workspace {
  const entries = kinds * 2 * size * size;
  if (kept?.size === size && kept.open.length >= entries) {
    kept.open.fill(0, 0, entries);
    kept.ways.fill(0, 0, entries);
    return kept;
  }
  const workspace: Workspace = {
    size,
    formula: new Formula(size),
    lists: Array.from({ length: MOST_LINES }, () => new Spots(size)),
    open: new Uint8Array(entries),
    ways: new Float64Array(entries),
  };
  if (entries <= MOST_KEPT) kept = workspace;
  return workspace;
}
