import { Field } from "@digfield/truefalse";
import minesweeper from "minesweeper";
import { figure, race, table } from "./measure.ts";

/** Times dealing an unseeded board, revealing its centre and reading the view, compared with the `minesweeper` package. */
export function engine(): void {
  const boards = [
    [10, 10, 20],
    [16, 30, 99],
  ].map(([rows, columns, falseFlags]) => {
    const at = { row: rows / 2, column: columns / 2 };
    const [ours, theirs] = race(
      [
        () => Field.create({ rows, columns, falseFlags, trueFlags: 0 }).reveal(at).game.view(),
        () => {
          const board = new minesweeper.Board(
            minesweeper.generateMineArray({ rows, cols: columns, mines: falseFlags }),
          );
          board.openCell(at.column, at.row);
          return board.grid();
        },
      ],
      { batch: 100 },
    );
    return [
      `${rows} by ${columns} with ${falseFlags}`,
      figure(1000 / ours),
      figure(1000 / theirs),
      figure(theirs / ours),
    ];
  });
  table(
    "Games a second: deal, first move, view",
    ["board", "Digfield", "minesweeper 1.0.5", "ratio"],
    boards,
  );
}
