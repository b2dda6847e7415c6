import type { NeighbourTable } from "@digfield/grid";
import { HIDDEN, MINE } from "./label.ts";
import { neighboursOf } from "./neighbours.ts";

/** The most assignments that are tried for one stretch of frontier, and the longest stretch that is searched. */
const MOST_STEPS = 20_000;
const LONGEST = 1_000;

/**
 * The clues that no layout meets, by a depth-first search of each connected stretch of frontier. It finds clashes that
 * following single clues cannot. A stretch that takes too long is given the benefit of the doubt.
 */
export function deepClashesOf(table: NeighbourTable, labels: Uint8Array): number[] {
  const around = (cell: number): number[] => neighboursOf(table, cell);
  const isUnknown = (cell: number): boolean => labels[cell] >= HIDDEN && labels[cell] !== MINE;
  const cluesOf = Array.from(labels, (_, cell) =>
    isUnknown(cell) ? around(cell).filter((next) => labels[next] < HIDDEN) : [],
  );
  const needed = Array.from(
    labels,
    (label, cell) => label - around(cell).filter((next) => labels[next] === MINE).length,
  );
  const unknown = Array.from(labels, (_, cell) => around(cell).filter(isUnknown).length);
  const seen = new Set<number>();
  const clashes: number[] = [];
  for (const [first, { length }] of cluesOf.entries()) {
    if (length === 0 || seen.has(first)) continue;
    const stretch = [first];
    seen.add(first);
    for (const cell of stretch) {
      for (const next of cluesOf[cell].flatMap(around)) {
        if (!isUnknown(next) || seen.has(next)) continue;
        seen.add(next);
        stretch.push(next);
      }
    }
    let steps = 0;
    let deepest = 0;
    const fits = (depth: number): boolean => {
      if (depth === stretch.length || ++steps > MOST_STEPS) return true;
      deepest = Math.max(deepest, depth);
      const clues = cluesOf[stretch[depth]];
      return [0, 1].some((mines) => {
        const place = (sign: number): void => {
          for (const clue of clues) {
            needed[clue] -= sign * mines;
            unknown[clue] -= sign;
          }
        };
        place(1);
        const found =
          clues.every((clue) => needed[clue] >= 0 && needed[clue] <= unknown[clue]) && fits(depth + 1);
        place(-1);
        return found;
      });
    };
    if (stretch.length <= LONGEST && !fits(0)) clashes.push(...cluesOf[stretch[deepest]]);
  }
  return clashes;
}
