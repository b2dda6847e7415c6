// How long a no-guess board of each grade takes to deal, beside one of any grade.
import { DigfieldError } from "@digfield/grid";
import { centre, type FieldOptions, LEVELS } from "@digfield/truefalse";
import { createNoGuess, TECHNIQUES, type Technique } from "@digfield/truefalse/solver";
import { figure, sink, table } from "./measure.ts";

const BOARDS: [string, FieldOptions][] = [
  ["hard, 10 by 10", { difficulty: "hard" }],
  ...Object.entries(LEVELS).map(([level, board]): [string, FieldOptions] => [
    level,
    { ...board, opening: centre(board) },
  ]),
];

/** Graded boards from the centre. */
export function graded(boards = 20): void {
  table(
    `Graded boards, mean / slowest CPU milliseconds over ${boards}`,
    ["board", "any grade", ...TECHNIQUES],
    BOARDS.map(([name, board]) => [
      name,
      ...[undefined, ...TECHNIQUES].map((grade) => dealTimes(board, grade, boards)),
    ]),
  );
}

function dealTimes(board: FieldOptions, grade: Technique | undefined, boards: number): string {
  let refused = 0;
  const times = Array.from({ length: boards }, (_, seed) => {
    const start = process.cpuUsage();
    try {
      sink.last = createNoGuess({ ...board, grade, seed });
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      refused++;
    }
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  const mean = times.reduce((sum, time) => sum + time, 0) / boards;
  return `${figure(mean)} / ${figure(Math.max(...times))}${refused > 0 ? `, ${refused} refused` : ""}`;
}
