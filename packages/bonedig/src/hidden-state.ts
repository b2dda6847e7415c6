import { checkOptions, checkSide, seedText } from "@digfield/common";
import { type Position, Random } from "@digfield/grid";
import { bury } from "./deal/bury.ts";
import { cellsOf, type Layout, lineOf, type Placement } from "./layout.ts";
import { inReadingOrder, type Line } from "./line.ts";
import { nounsOf } from "./nouns.ts";
import { checkLengths, LINES, MAX_SIZE, YARD_SIZE, type YardOptions } from "./options.ts";
import { checkRules, type Rules } from "./rules.ts";
import type { PlotView } from "./view.ts";

/** The part of a game that never changes: where the lines lie, the rules and the seed. */
export interface HiddenState {
  layout: Layout;
  rules: Rules;
  seed: string | undefined;
}

/** Checks the options of `Yard.create`, and buries the lines. */
export function dealHiddenState(options: YardOptions): HiddenState {
  checkOptions(options, ["size", "lines", "touching", "announce", "seed"]);
  const { size = YARD_SIZE, lines = LINES } = options;
  checkSide("size", size, MAX_SIZE);
  const seed = seedText(options.seed);
  const rules = checkRules(options);
  const buried = bury(size, checkLengths(lines, nounsOf(rules)), new Random(seed), rules);
  return { layout: { size, lines: buried }, rules, seed };
}

/** Returns the number of bones in each cell of a layout (B3). */
export function boneMap({ size, lines }: Layout): (0 | 1)[][] {
  const bones = filledGrid<0 | 1>(size, 0);
  for (const line of lines) for (const cell of cellsOf(line)) bones[Math.floor(cell / size)][cell % size] = 1;
  return bones;
}

/** Returns a square two-dimensional array filled with one value. */
export function filledGrid<T>(size: number, value: T): T[][] {
  return Array.from({ length: size }, () => new Array<T>(size).fill(value));
}

/** Returns the fully found lines. They are sorted by position, so their order reveals nothing about the others. */
export function sunkLines({ layout: { size, lines } }: HiddenState, seen: PlotView[][]): Line[] {
  const sunk = lines.filter((placement) => isSunk(placement, seen));
  return sunk.map((placement) => lineOf(placement, size)).sort(inReadingOrder);
}

/** Returns the line on a cell if it is fully found, and undefined otherwise. */
export function sunkAt(
  { layout: { size, lines } }: HiddenState,
  seen: PlotView[][],
  at: Position,
): Line | undefined {
  if (seen[at.row][at.column] !== "bone") return undefined;
  const placement = lines.find((line) => cellsOf(line).includes(at.row * size + at.column));
  return placement && isSunk(placement, seen) ? lineOf(placement, size) : undefined;
}

function isSunk({ start, step, length }: Placement, seen: PlotView[][]): boolean {
  const size = seen.length;
  for (let cell = start; cell < start + length * step; cell += step)
    if (seen[Math.floor(cell / size)][cell % size] !== "bone") return false;
  return true;
}
