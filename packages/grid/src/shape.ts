import {
  checkOptions,
  checkRecord,
  checkType,
  copyPosition,
  DigfieldError,
  isOnBoard,
  mustBe,
  offBoardError,
  type Position,
} from "@digfield/common";

/**
 * Which cells a board has, and which of them are neighbours. It is plain JSON.
 *
 * @example
 * ```ts
 * import { NeighbourTable, type Shape } from "@digfield/grid";
 *
 * const shape: Shape = { neighbours: "orthogonal", wrap: true, holes: [{ row: 0, column: 1 }] };
 * console.log(NeighbourTable.of(3, 3, shape).around({ row: 0, column: 0 }).length); // 3
 * ```
 * @category Boards
 */
export interface Shape {
  /**
   * Which cells around a cell are its neighbours.
   *
   * | value | neighbours |
   * | --- | --- |
   * | `square`, the default | The 8 cells that share an edge or a corner |
   * | `orthogonal` | The 4 cells that share an edge |
   * | `hex` | 6 cells. Rows 1, 3, 5 and so on, counted from 0, are shifted half a cell to the right |
   * | `knight` | The 8 cells a knight's move away |
   * | a list | Up to 8 offsets in rows and columns. It must hold the opposite of each, so that neighbours are mutual |
   */
  neighbours?: "square" | "orthogonal" | "hex" | "knight" | Position[];
  /** Whether opposite edges meet. A wrapped hex board must have an even number of rows. */
  wrap?: boolean;
  /** The positions that are not part of the board. */
  holes?: Position[];
}

const NAMES = ["square", "orthogonal", "hex", "knight"] as const;

export const MOST_NEIGHBOURS = 8;

/** Whether a cell this many rows down and columns across is a neighbour. `shift` is 1 in an odd row, and otherwise 0. */
const IS_NEIGHBOUR: Record<(typeof NAMES)[number], (down: number, across: number, shift: number) => boolean> =
  {
    square: (down, across) => Math.max(Math.abs(down), Math.abs(across)) === 1,
    orthogonal: (down, across) => Math.abs(down) + Math.abs(across) === 1,
    hex: (down, across, shift) =>
      down === 0
        ? Math.abs(across) === 1
        : Math.abs(down) === 1 && (across === shift || across === shift - 1),
    knight: (down, across) => Math.abs(down * across) === 2,
  };

/** Returns the offsets from a cell in a row to its neighbours, in reading order, whatever the edges and holes. */
export function directionsOf({ neighbours = "square" }: Shape, row: number): Position[] {
  if (typeof neighbours !== "string") return neighbours.toSorted(byReadingOrder);
  const span = [-2, -1, 0, 1, 2];
  return span.flatMap((down) =>
    span
      .filter((across) => IS_NEIGHBOUR[neighbours](down, across, row % 2))
      .map((across) => ({ row: down, column: across })),
  );
}

/**
 * Validates a shape for a board of this size. Returns a frozen copy without its defaults, and with its holes in reading
 * order, or `undefined` if nothing but defaults is left.
 */
export function checkShape(shape: Shape, rows: number, columns: number): Shape | undefined {
  checkRecord("shape", shape);
  checkOptions(shape, ["neighbours", "wrap", "holes"]);
  const { neighbours = "square", wrap = false, holes = [] } = shape;
  const checked: Shape = {};
  if (Array.isArray(neighbours)) checked.neighbours = frozenCopy(checkOffsets(neighbours));
  else if (!NAMES.includes(neighbours))
    throw mustBe("neighbours", `${NAMES.join(", ")} or a list of offsets`, neighbours);
  else if (neighbours !== "square") checked.neighbours = neighbours;
  checkType("wrap", wrap, "boolean");
  if (wrap) checked.wrap = true;
  if (wrap && neighbours === "hex" && rows % 2 === 1)
    throw mustBe("The rows of a wrapped hex board", "an even number, so that its top fits its bottom", rows);
  const inOrder = checkHoles(holes, rows, columns);
  if (inOrder.length > 0) checked.holes = frozenCopy(inOrder);
  return Object.keys(checked).length > 0 ? Object.freeze(checked) : undefined;
}

function checkOffsets(offsets: Position[]): Position[] {
  if (offsets.length > MOST_NEIGHBOURS) {
    const problem = `A cell can have at most ${MOST_NEIGHBOURS} neighbours, and this list has ${offsets.length} offsets.`;
    throw new DigfieldError("invalid-option", problem);
  }
  for (const [index, offset] of offsets.entries()) {
    if (!Number.isSafeInteger(offset?.row) || !Number.isSafeInteger(offset.column))
      throw mustBe(`neighbours[${index}]`, "an offset in whole rows and columns", offset);
  }
  const name = (row: number, column: number): string => `{ row: ${row}, column: ${column} }`;
  const names = offsets.map(({ row, column }) => name(row, column));
  for (const [index, { row, column }] of offsets.entries()) {
    const problem =
      (row === 0 && column === 0 && "would make a cell its own neighbour") ||
      (names.indexOf(names[index]) < index && "is in the list twice") ||
      (!names.includes(name(-row, -column)) &&
        `needs its opposite, ${name(-row, -column)}, since neighbours are mutual`);
    if (problem) throw new DigfieldError("invalid-option", `The offset ${names[index]} ${problem}.`);
  }
  return offsets;
}

/** Returns the holes in reading order, each once. */
function checkHoles(holes: Position[], rows: number, columns: number): Position[] {
  if (!Array.isArray(holes)) throw mustBe("holes", "an array of positions", holes);
  const wrong = holes.findIndex((hole) => !isOnBoard(hole, rows, columns));
  if (wrong >= 0) throw offBoardError(`holes[${wrong}]`, holes[wrong], rows, columns);
  const distinct = holes
    .toSorted(byReadingOrder)
    .filter((hole, index, all) => index === 0 || byReadingOrder(all[index - 1], hole) !== 0);
  if (distinct.length < rows * columns) return distinct;
  throw new DigfieldError("invalid-option", "The holes cover the whole board, so it has no cell.");
}

function byReadingOrder(a: Position, b: Position): number {
  return a.row - b.row || a.column - b.column;
}

function frozenCopy(positions: Position[]): Position[] {
  return Object.freeze(positions.map((at) => Object.freeze(copyPosition(at)))) as Position[];
}

/** Whether two shapes that {@link checkShape} returned are equal. */
export function isSameShape(a: Shape | undefined, b: Shape | undefined): boolean {
  return (
    a === b ||
    (a?.wrap === b?.wrap && isSameList(a?.neighbours, b?.neighbours) && isSameList(a?.holes, b?.holes))
  );
}

function isSameList(a: Shape["neighbours"], b: Shape["neighbours"]): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return (
    a.length === b.length &&
    a.every(({ row, column }, index) => row === b[index].row && column === b[index].column)
  );
}
