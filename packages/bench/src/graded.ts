// How long a no-guess board of each grade takes to deal, compared with one of any grade.
import { centre, type FieldOptions, LEVELS } from "@digfield/truefalse";
import { createNoGuess, TECHNIQUES, type Technique } from "@digfield/truefalse/solver";
import { cpuTime, figure, mean, outcomeOf, table } from "./measure.ts";
import { overSeeds } from "./play.ts";

const BOARDS: [string, FieldOptions][] = [
  ["hard, 10 by 10", { difficulty: "hard" }],
  ...Object.entries(LEVELS).map(([level, board]): [string, FieldOptions] => [
    level,
    { ...board, opening: centre(board) },
  ]),
];

/** Times graded boards from the centre. */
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
  const times = overSeeds(boards, (seed) =>
    cpuTime(() => {
      if (outcomeOf(() => createNoGuess({ ...board, grade, seed })) !== "done") refused++;
    }),
  );
  return `${figure(mean(times))} / ${figure(Math.max(...times))}${refused > 0 ? `, ${refused} refused` : ""}`;
}
