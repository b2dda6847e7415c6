// The area that a nudge points at. It must hold the answer without giving it away.
import { Grid, NeighbourTable, type Position } from "@digfield/grid";
import type { Match } from "../match.ts";

/** The side of the smallest area. */
const SMALLEST = 3;
/** The largest field and yard, in cells, whose odds are quick enough to compute on the caller's thread. */
const QUICK_ODDS = { field: 480, yard: 100 };
/**
 * How many playable cells an area needs, counting the answer. Without the odds, some may be ruled out, so it needs
 * more.
 */
const CANDIDATES = { withOdds: 2, withoutOdds: 4 };

/**
 * Returns the smallest square around the answer that holds other cells worth playing, in reading order. The square is
 * part of a fixed tiling, so its position does not give the answer away.
 */
export function areaAround(answer: Position, board: Match): Position[] {
  const tiles = board.tiles();
  const [rows, columns] = [tiles.length, tiles[0].length];
  const isQuick = rows * columns <= (board.game.solvable ? QUICK_ODDS.field : QUICK_ODDS.yard);
  const odds = isQuick ? board.odds()[0] : undefined;
  const isCandidate = ({ row, column }: Position): boolean => {
    const { open, mark, look } = tiles[row][column];
    const isRuledOut = look === "hole" || odds?.chances[row][column] === (odds?.wanted ? 0 : 1);
    return (row === answer.row && column === answer.column) || !(open || mark || isRuledOut);
  };
  const squareOf = (side: number): Position[] =>
    span(answer.row, side, rows).flatMap((row) =>
      span(answer.column, side, columns).map((column) => ({ row, column })),
    );
  const candidatesIn = (side: number): number => squareOf(side).filter(isCandidate).length;

  const onBoard = candidatesIn(Math.max(rows, columns));
  const wanted = Math.min(odds ? CANDIDATES.withOdds : CANDIDATES.withoutOdds, onBoard);
  let side = SMALLEST;
  while (candidatesIn(side) < wanted) side += Math.ceil(side / 4);
  return squareOf(side);
}

/** Returns the block of `length` rows or columns that contains an index. The last block overlaps the one before it. */
function span(index: number, length: number, count: number): number[] {
  const start = Math.max(Math.min(index - (index % length), count - length), 0);
  return Array.from({ length: Math.min(length, count) }, (_, offset) => start + offset);
}

/** Returns whether the answer is the only hidden, unmarked cell next to these clues. */
export function givesAway(clues: Position[], answer: Position, board: Match): boolean {
  const tiles = Grid.from(board.tiles());
  const table = NeighbourTable.of(tiles.rows, tiles.columns, board.shape);
  const touched = clues.flatMap((clue) => table.around(clue));
  const isAnswer = ({ row, column }: Position): boolean => row === answer.row && column === answer.column;
  return (
    touched.some(isAnswer) && touched.every((at) => isAnswer(at) || tiles.get(at).open || tiles.get(at).mark)
  );
}
