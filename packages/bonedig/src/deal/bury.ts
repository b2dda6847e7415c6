// Deals a layout by rejection sampling. Each line is placed at random, independently of the others, and the whole
// attempt is rejected if two overlap. That makes every legal layout equally likely (B5). Moving only the line that
// overlapped would not: it favours layouts whose first lines leave little room.
//
// A seed must keep its board, so the numbers of attempts and the order of the random draws must never change.

import { type Budget, capitalize, pluralize } from "@digfield/common";
import { DigfieldError, type Random } from "@digfield/grid";
import { inOrderOf, type Placement } from "../layout.ts";
import { nounsOf } from "../nouns.ts";
import { bonesIn } from "../options.ts";
import type { Rules } from "../rules.ts";
import { buryApart } from "./bury-apart.ts";
import { dropSteps } from "./costs.ts";
import { type Packing, pack } from "./pack.ts";

const UNIFORM_TRIES = 100_000;
const BIASED_TRIES = 20;
const BIASED_DROPS = 200;

/**
 * Returns a random placement for each length, in the same order. The work is charged to `budget`, which does not limit
 * it.
 */
export function bury(
  size: number,
  lengths: readonly number[],
  random: Random,
  rules: Rules,
  budget: Budget = { steps: 0 },
): Placement[] {
  const longestFirst = lengths.toSorted((a, b) => b - a);
  const tooBig = longestFirst[0] > size || bonesIn(lengths) > size * size;
  const lines = tooBig
    ? "cannot-fit"
    : (rules.touching ? buryFreely : buryApart)(size, longestFirst, random, budget);
  if (typeof lines === "string") {
    // Lines that are too big would not fit if they could touch, either.
    const text = noRoomText(lines, size, lengths, { ...rules, touching: rules.touching || tooBig });
    throw new DigfieldError(lines, text);
  }
  return inOrderOf(lengths, lines);
}

/** Returns the error message for lines that could not be placed, with advice on what to change. */
function noRoomText(
  reason: "cannot-fit" | "too-crowded",
  size: number,
  lengths: readonly number[],
  rules: Rules,
): string {
  const { board, line, cell } = nounsOf(rules);
  const place = `a ${board} of ${size} by ${size}`;
  if (lengths.length === 1)
    return `A ${line} of ${pluralize(lengths[0], cell)} cannot fit in ${place}. Use a bigger ${board}, or a shorter ${line}.`;
  const verdict = reason === "cannot-fit" ? "cannot fit in" : "are too crowded to find a place for in";
  const problem = `${capitalize(line)}s of ${lengths.join(", ")} ${cell}s ${verdict} ${place}`;
  const advice = `Use a bigger ${board}, or fewer or shorter ${line}s`;
  return rules.touching
    ? `${problem}. ${advice}.`
    : `${problem} without touching. ${advice}, or let them touch.`;
}

function buryFreely(size: number, lengths: number[], random: Random, budget: Budget): Packing {
  return (
    placeByRejection(size, lengths, random, UNIFORM_TRIES, 1, budget) ??
    placeByRejection(size, lengths, random, BIASED_TRIES, BIASED_DROPS, budget) ??
    pack(size, lengths, random, 0, budget)
  );
}

/** Tries up to `drops` random placements of each line per attempt. With one, the result is uniform. */
function placeByRejection(
  size: number,
  lengths: number[],
  random: Random,
  tries: number,
  drops: number,
  budget: Budget,
): Placement[] | undefined {
  // Each cell holds the number of the last attempt that used it, so the array never needs clearing.
  const usedBy = new Array<number>(size * size).fill(0);
  const place = (length: number, attempt: number): Placement | undefined => {
    for (let drop = 0; drop < drops; drop++) {
      const lane = random.below(2 * size);
      const offset = random.below(size - length + 1);
      const step = lane < size ? 1 : size;
      const start = lane < size ? lane * size + offset : offset * size + lane - size;
      let clear = 0;
      while (clear < length && usedBy[start + clear * step] !== attempt) clear++;
      budget.steps -= dropSteps(clear);
      if (clear < length) continue;
      for (let bone = 0; bone < length; bone++) usedBy[start + bone * step] = attempt;
      return { start, step, length };
    }
    return undefined;
  };
  for (let attempt = 1; attempt <= tries; attempt++) {
    const lines: Placement[] = [];
    for (const length of lengths) {
      const line = place(length, attempt);
      if (!line) break;
      lines.push(line);
    }
    if (lines.length === lengths.length) return lines;
  }
  return undefined;
}
