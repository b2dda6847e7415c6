import type { Position } from "@digfield/grid";
import type { HiddenState } from "./hidden-state.ts";
import { formatLayout, lineOf, parseLayout } from "./layout.ts";
import { checkPlaces } from "./line.ts";
import { nounsOf } from "./nouns.ts";
import { BONEDIG, checkRules, isBoneDig } from "./rules.ts";

export const FORMAT = { name: "digfield-bonedig", latest: 2 } as const;

/**
 * A whole game as plain JSON. It contains the positions of the bones, so keep it from the player.
 * @category Saves
 */
export interface SavedYard {
  /** Identifies the save as a yard's. */
  format: "digfield-bonedig";
  /** The version of the format: 2 for a game with `announce: true` or `touching: false`, and 1 for any other. */
  version: 1 | 2;
  /** Whether lines may touch. Present only in version 2. */
  touching?: boolean;
  /** Whether a fully found line is announced. Present only in version 2. */
  announce?: boolean;
  /** The rows, as {@link Yard.fromLayout} takes them. */
  layout: string[];
  /** Each dig, oldest first. */
  moves: Position[];
  /** The seed that dealt the layout, if it was dealt from one. */
  seed?: string;
}

/** Writes a game in the earliest version that can hold its rules, so that older readers open as much as possible. */
export function saveOf({ layout, rules, seed }: HiddenState, moves: Position[]): SavedYard {
  return {
    format: FORMAT.name,
    ...(isBoneDig(rules) ? { version: 1 } : { version: 2, ...rules }),
    layout: formatLayout(layout),
    moves,
    ...(seed !== undefined && { seed }),
  };
}

/** Reads everything in a save except its moves. */
export function hiddenStateOf(saved: Record<string, unknown>, seed: string | undefined): HiddenState {
  // A version 2 save states both rules, so one that has lost a rule is refused, and not played without it.
  const { touching = null, announce = null } = saved;
  const rules = saved.version === 1 ? BONEDIG : checkRules({ touching, announce });
  const layout = parseLayout(saved.layout, nounsOf(rules));
  if (!rules.touching) {
    const lines = layout.lines.map((placement) => lineOf(placement, layout.size));
    checkPlaces(lines, { size: layout.size, touching: false }, nounsOf(rules), "invalid-layout");
  }
  return { layout, rules, seed };
}
