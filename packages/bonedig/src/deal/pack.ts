// A backtracking search for yards that are too crowded for rejection sampling. The first free cell in reading order
// either starts a line or stays empty, so a search that runs out of choices has proven that nothing fits. A search that
// starts badly can take very long to find that out, so there are many short restarts and then one long search.
//
// Lines that may not touch each take a margin of one cell, below and to the right, in a yard with the same margin.

import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import { cellsOf, type Placement } from "../layout.ts";
import { bonesIn } from "../options.ts";
import { SEARCH_STEP_COST } from "./costs.ts";

const SHORT_SEARCHES = 60;
const SHORT_STEPS = 100_000;
const LONG_STEPS = 20_000_000;

/** The placements of the lines, or the reason why none were found. */
export type Packing = Placement[] | "cannot-fit" | "too-crowded";

/** Searches for a layout of lines, given longest first. The work is charged to `budget`, which does not limit it. */
export function pack(
  size: number,
  lengths: number[],
  random: Random,
  margin: 0 | 1,
  budget: Budget = { steps: 0 },
): Packing {
  const kinds = [...new Set(lengths)];
  const across = kinds.map((length) => ({ length, step: 1 }));
  const down = kinds.filter((length) => length > 1).map((length) => ({ length, step: size }));
  const ordered = [...across, ...down];
  for (let attempt = 1; attempt <= SHORT_SEARCHES + 1; attempt++) {
    // Shuffled choices give varied yards. Longest first, in either direction and then row by row, packs tighter.
    const choices = (): typeof ordered => {
      if (attempt > SHORT_SEARCHES) return ordered;
      return attempt <= SHORT_SEARCHES / 3
        ? random.shuffle(ordered)
        : random.shuffle(ordered).sort((a, b) => b.length - a.length);
    };
    const steps = attempt > SHORT_SEARCHES ? LONG_STEPS : SHORT_STEPS;
    const { found, stepsLeft } = backtrack(size, margin, lengths, choices, steps);
    budget.steps -= SEARCH_STEP_COST * (steps - stepsLeft);
    if (found === "cannot-fit") return found;
    if (found !== "too-crowded") return turned(found, size, random);
  }
  return "too-crowded";
}

function backtrack(
  size: number,
  margin: number,
  lengths: number[],
  choices: () => Omit<Placement, "start">[],
  bound: number,
): { found: Packing; stepsLeft: number } {
  const width = size + margin;
  const used = new Uint8Array(width * width);
  const left = new Uint8Array(size + 1);
  for (const length of lengths) left[length]++;
  const orders = lengths.map(choices);
  const lines: Placement[] = [];
  let steps = bound;

  const fits = (start: number, step: number, length: number): boolean => {
    const row = Math.floor(start / width);
    const column = start % width;
    if (row >= size || column >= size || (step === 1 ? column : row) + length > size) return false;
    const along = step === 1 ? 1 : width;
    const beside = margin * (width + 1 - along);
    for (let bone = 1; bone < length + margin; bone++, steps--)
      if (used[start + bone * along] || used[start + bone * along + beside]) return false;
    return !used[start + beside];
  };
  const cover = ({ start, step, length }: Placement, value: number): void => {
    const along = step === 1 ? 1 : width;
    const beside = margin * (width + 1 - along);
    for (let bone = 0; bone < length + margin; bone++) {
      used[start + bone * along] = value;
      used[start + bone * along + beside] = value;
    }
    steps -= length;
  };
  const extend = (from: number, spareCells: number): boolean => {
    if (lines.length === lengths.length) return true;
    let spare = spareCells;
    for (let start = from; spare >= 0 && start < used.length && steps-- > 0; start++) {
      if (used[start]) continue;
      for (const { length, step } of orders[lines.length]) {
        steps--;
        if (!left[length] || !fits(start, step, length)) continue;
        const line = { start, step, length };
        cover(line, 1);
        left[length]--;
        lines.push(line);
        if (extend(start + 1, spare)) return true;
        lines.pop();
        left[length]++;
        cover(line, 0);
      }
      spare--;
    }
    return false;
  };

  const taken = (1 + margin) * (bonesIn(lengths) + margin * lengths.length);
  if (!extend(0, used.length - taken))
    return { found: steps > 0 ? "cannot-fit" : "too-crowded", stepsLeft: steps };
  const found = lines.map((line) => ({
    ...line,
    start: line.start - margin * Math.floor(line.start / width),
  }));
  return { found, stepsLeft: steps };
}

/** Applies a random rotation or reflection, because the search always fills the top left first. */
function turned(lines: Placement[], size: number, random: Random): Placement[] {
  const turn = random.below(8);
  const move = (cell: number): number => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const [down, across] = [turn & 1 ? size - 1 - row : row, turn & 2 ? size - 1 - column : column];
    return turn & 4 ? across * size + down : down * size + across;
  };
  return lines.map((line) => ({
    start: Math.min(...cellsOf(line).map(move)),
    step: turn & 4 ? size + 1 - line.step : line.step,
    length: line.length,
  }));
}
