// Refuses at once the no-guess boards that a search would only fail to find.
import { checkSide, describePosition } from "@digfield/common";
import { DigfieldError, type NeighbourTable } from "@digfield/grid";
import { describeBoard } from "../classic.ts";
import type { Setup } from "../setup.ts";

/** The most rows or columns of a no-guess board, which is the most that the solver reads. */
const MAX_NO_GUESS_SIDE = 100;
const MOST_NEIGHBOURS = 8;

/** Throws `limit-exceeded` for a board that is too big to deal as no-guess, and `too-crowded` for one with islands. */
export function checkNoGuessBoard({ rows, columns, table, falseFlags }: Setup): void {
  checkSide("For a no-guess board, rows", rows, MAX_NO_GUESS_SIDE);
  checkSide("For a no-guess board, columns", columns, MAX_NO_GUESS_SIDE);
  const apart = table.shape && falseFlags > 0 ? unconnectedPair(table) : undefined;
  if (!apart) return;
  const [one, other] = apart.map((cell) =>
    describePosition({ row: Math.floor(cell / columns), column: cell % columns }),
  );
  const problem = `No neighbours connect the cell in ${one} to the one in ${other}, so no clue leads from one to the other.`;
  throw new DigfieldError("too-crowded", `${problem} A no-guess board must be connected.`);
}

/** Also throws for a classic board that is so crowded that it needs a guess after any first reveal. */
export function checkNoGuessPossible(setup: Setup): void {
  checkNoGuessBoard(setup);
  const { table, falseFlags: mines } = setup;
  // With too few safe cells for a 0 even in a corner, the first clue cannot distinguish its neighbours. Nor can it
  // clear any other cell, once there are more mines than it can count.
  const safe = table.cellCount - mines;
  if (safe <= 1 || safe > MOST_NEIGHBOURS || mines <= MOST_NEIGHBOURS) return;
  if (cellsOf(table).some((cell) => table.offsets(cell).length < safe)) return;
  const problem = `Every board of ${describeBoard(table)} with ${mines} mines needs a guess.`;
  throw new DigfieldError("too-crowded", `${problem} Use fewer mines.`);
}

function cellsOf(table: NeighbourTable): number[] {
  return [...new Array(table.size).keys()].filter((cell) => !table.isHole(cell));
}

/** Returns two cells that no path of neighbours connects, if there are any. */
function unconnectedPair(table: NeighbourTable): [number, number] | undefined {
  const cells = cellsOf(table);
  const reached = [cells[0]];
  const isReached = new Uint8Array(table.size);
  isReached[cells[0]] = 1;
  for (const cell of reached) {
    for (const offset of table.offsets(cell)) {
      if (!isReached[cell + offset]) reached.push(cell + offset);
      isReached[cell + offset] = 1;
    }
  }
  const other = cells.find((cell) => !isReached[cell]);
  return other === undefined ? undefined : [cells[0], other];
}
