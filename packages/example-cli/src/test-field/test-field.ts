import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError, Field, type FieldOptions, formatCell } from "@digfield/truefalse";
import { FAILED, OK } from "../status.ts";

/** A check's name, its expected value, and a function that computes the actual value. */
export type Check = [name: string, expected: unknown, got: () => unknown];

const example = (): Field => Field.fromLayout(["....", "....", ".F..", ".T.."]);
const at = (row: number, column: number): { row: number; column: number } => ({ row, column });
const opened = (): Field => example().reveal(at(0, 0)).game;
const rowsOf = (field: Field): string[] => field.view().cells.map((row) => row.map(formatCell).join(" "));

function flagsOf(options: FieldOptions): number[] {
  const cells = Field.create(options).solution().toArray().flat();
  return ["false-flag", "true-flag"].map((flag) => cells.filter(({ content }) => content === flag).length);
}

const CHECKS: Check[] = [
  ["T1 all cells start hidden", new Array(4).fill(". . . ."), () => rowsOf(example())],
  [
    "T2 rows and columns are chosen separately",
    [4, 9],
    () => {
      const { rows, columns } = Field.create({ rows: 4, columns: 9 }).solution();
      return [rows, columns];
    },
  ],
  ["T2 three rows are too few", "invalid-option", () => Field.create({ rows: 3 })],
  ["T3 flags on 10 by 10 at easy", [5, 1], () => flagsOf({})],
  ["T3 flags on 10 by 10 at medium", [10, 5], () => flagsOf({ difficulty: "medium" })],
  ["T3 flags on 4 by 4 at hard", [3, 1], () => flagsOf({ rows: 4, columns: 4, difficulty: "hard" })],
  ["T4 a false-flag loses", "lost", () => example().reveal(at(2, 1)).game.status],
  [
    "T5 a true-flag opens nothing else",
    [". . . .", ". . . .", ". . . .", ". T . ."],
    () => rowsOf(example().reveal(at(3, 1)).game),
  ],
  [
    "T6 a Cell knows its neighbours in advance",
    { content: "empty", falseNearby: 1, trueNearby: 1, revealed: false, marked: false },
    () => example().solution().get(at(2, 2)),
  ],
  [
    "T7 a 0/0 reveals its neighbours",
    ["0/0 0/0 0/0 0/0", "1/0 1/0 1/0 0/0", ". . 1/1 0/0", ". . 1/1 0/0"],
    () => rowsOf(opened()),
  ],
  [
    "T8 the game is not won while treasure is hidden",
    "playing",
    () => opened().reveal(at(2, 0)).game.reveal(at(3, 0)).game.status,
  ],
  [
    "T8 the last safe cell wins",
    "won",
    () => opened().reveal(at(2, 0)).game.reveal(at(3, 0)).game.reveal(at(3, 1)).game.status,
  ],
  ["T9 a revealed cell does nothing", false, () => opened().reveal(at(1, 1)).ok],
  ["a mark shows on its Cell", true, () => opened().mark(at(2, 1)).game.solution().get(at(2, 1)).marked],
  ["undo hides the revealed cells again", rowsOf(example()), () => rowsOf(opened().undo())],
];

/** A test program for `Field` and `Cell` that needs no test framework. Run it with `npm run test:field`. */
export class TestField {
  private failures = 0;

  private constructor(private readonly io: ConsoleIO) {}

  /** Prints each check with its expected and actual values, and returns status 1 if any differ. */
  static main(io: ConsoleIO, checks: Check[] = CHECKS): number {
    const test = new TestField(io);
    for (const check of checks) test.run(check);
    io.print(`\n${checks.length - test.failures} of ${checks.length} checks passed.`);
    return test.failures === 0 ? OK : FAILED;
  }

  private run([name, expected, find]: Check): void {
    let got: unknown;
    try {
      got = find();
    } catch (error) {
      got = error instanceof DigfieldError ? error.code : String(error);
    }
    const passed = JSON.stringify(got) === JSON.stringify(expected);
    if (!passed) this.failures++;
    this.io.print(`${passed ? "ok  " : "FAIL"} ${name}`);
    this.io.print(`     expected ${JSON.stringify(expected)}\n     got      ${JSON.stringify(got)}`);
  }
}
