// How the easy and medium levels choose a dig: by rules of thumb that people use, and without looking at the odds.
import { Random } from "@digfield/grid";
import { BONE, type CellIndex, type Constraints, EMPTY, UNDUG } from "../model/constraints.ts";

/**
 * The rule of thumb by which an easy or medium hint chose its cell.
 *
 * | value | the cell is |
 * | --- | --- |
 * | `random` | picked at random |
 * | `checkerboard` | picked at random from one colour of a checkerboard |
 * | `adjacent` | next to a found bone |
 * | `extend` | at the end of a row of found bones |
 * @category Solver
 */
export type YardTactic = "random" | "checkerboard" | "adjacent" | "extend";

/** A tactic and the cells that it allows. A level lists these in order of preference. */
type Choice = [YardTactic, CellIndex[]];
type Step = readonly [down: number, across: number];

const STEPS: readonly Step[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

/** Picks a cell at random from the first of a level's tactics that allows any. Some bone must still be buried. */
export function digByTactics(
  constraints: Constraints,
  level: "easy" | "medium",
  seed: string | undefined,
): { cell: CellIndex; tactic: YardTactic } {
  const undug = [...constraints.cells.keys()].filter((cell) => constraints.cells[cell] === UNDUG);
  const choices = (level === "easy" ? easyChoices : mediumChoices)(constraints, undug);
  const [tactic, cells] = choices.find(([, allowed]) => allowed.length > 0) ?? ["random", undug];
  // The number of undug cells differs at every turn, so one seed does not repeat its choices.
  const random = new Random(seed === undefined ? seed : `${seed}/${undug.length}`);
  return { cell: cells[random.below(cells.length)], tactic };
}

/** A beginner tries the cells around a hit, and does not notice which way the line runs. */
function easyChoices(constraints: Constraints, undug: CellIndex[]): Choice[] {
  return [["adjacent", undug.filter((cell) => bonesBeside(constraints, cell).length > 0)]];
}

/** A practised player follows a line to its ends, hunts on a checkerboard, and skips gaps that are too small. */
function mediumChoices(constraints: Constraints, undug: CellIndex[]): Choice[] {
  const { size, lines, touching, announce } = constraints;
  const shortest = Math.min(...lines);
  const roomy = undug.filter((cell) => roomAt(constraints, cell) >= shortest);
  const isLone = (bone: CellIndex): boolean => bonesBeside(constraints, bone).length === 0;
  const isEnd = (cell: CellIndex): boolean =>
    STEPS.some((step) => runFrom(constraints, cell, step, (state) => state === BONE) >= 2);
  const flanks = touching ? roomy.filter((cell) => bonesBeside(constraints, cell).length > 0) : [];
  // The colour with fewer cells left is the one that the hunt has used so far.
  const [colour] = [0, 1]
    .map((parity) => roomy.filter((cell) => (Math.floor(cell / size) + (cell % size)) % 2 === parity))
    .sort((a, b) => a.length - b.length);
  return [
    ["extend", roomy.filter(isEnd)],
    ["adjacent", roomy.filter((cell) => bonesBeside(constraints, cell).some(isLone))],
    // A row of hits that has no open end and has not sunk belongs to several ships. In BoneDig it is usually one line.
    ["adjacent", announce ? flanks : []],
    ["checkerboard", lines.some((length) => length > 1) ? colour : []],
    ["adjacent", flanks],
    ["random", roomy],
  ];
}

/** Returns the found bones that share an edge with a cell. */
function bonesBeside(constraints: Constraints, cell: CellIndex): CellIndex[] {
  const steps = STEPS.filter((step) => runFrom(constraints, cell, step, (state) => state === BONE) > 0);
  return steps.map(([down, across]) => cell + down * constraints.size + across);
}

/** Returns the length of the longest line that could lie on a cell, if there were no others. */
function roomAt(constraints: Constraints, cell: CellIndex): number {
  const [right, left, down, up] = STEPS.map((step) =>
    runFrom(constraints, cell, step, (state) => state !== EMPTY),
  );
  return 1 + Math.max(left + right, up + down);
}

/** Counts the consecutive cells that match, in one direction from a cell and without it. */
function runFrom(
  { size, cells }: Constraints,
  cell: CellIndex,
  [down, across]: Step,
  matches: (state: number) => boolean,
): number {
  let [row, column] = [Math.floor(cell / size) + down, (cell % size) + across];
  let run = 0;
  while (row >= 0 && row < size && column >= 0 && column < size && matches(cells[row * size + column])) {
    row += down;
    column += across;
    run++;
  }
  return run;
}
