// JSMinesweeper's link to a position: ?board=30x16x99&analysis=…, with the cells run-length encoded in base 62.

import { describePosition } from "@digfield/common";
import { NeighbourTable } from "@digfield/grid";
import type { Reading } from "../reading.ts";
import { checkedSize, errorFactory } from "./mine-map.ts";
import { parameter } from "./query.ts";
import { cellOf, positionOf } from "./visible-cells.ts";

/** The digits in which each value's runs are counted. `I` is a certain mine with no flag, and `O` a flag too many. */
const RUNS = [
  ["0", "abcdefghij"],
  ["1", "klmnopq"],
  ["2", "rstuv"],
  ["3", "wxyzA"],
  ["4", "BCDE"],
  ["5", "FGH"],
  ["6", "IJK"],
  ["7", "L"],
  ["8", "M"],
  ["I", "NOPQ"],
  ["H", "RSTUVWXYZ0"],
  ["F", "12345678"],
  ["O", "9"],
];
const ALPHABET = /* @__PURE__ */ RUNS.map(([, digits]) => digits).join("");
/** The width, the height and the mines come before the runs. */
const HEADER = 8;

const formatError = /* @__PURE__ */ errorFactory("JSMinesweeper link");

/** Whether a word is such a link, with a position or without. */
export function isMineLink(word: string): boolean {
  return /(?:^|[?&])(?:board=\d+x\d+x\d|analysis=[a-q][a-zA-Z\d]{8})/.test(word);
}

/** Reads a word that {@link isMineLink} accepts. */
export function readMineLink(link: string): Reading {
  const code = parameter(link, "analysis", formatError);
  if (code === undefined) throw formatError('it has no "analysis=", so it holds a size and no position.');
  const stray = code.search(/[^a-zA-Z\d]/);
  if (stray >= 0) throw formatError(`character ${stray + 1} of its analysis is no letter or digit.`);
  if (code.length <= HEADER) throw formatError("its analysis stops before the first cell.");
  const { rows, columns } = checkedSize(numberIn(code.slice(0, 2)), numberIn(code.slice(2, 4)), formatError);
  const mines = numberIn(code.slice(4, HEADER));
  const board = parameter(link, "board", formatError);
  // The mines may differ: a link can leave out those that are walled in.
  if (board !== undefined && !board.startsWith(`${columns}x${rows}x`)) {
    throw formatError(`its analysis is ${columns} wide and ${rows} high, which "board=" is not.`);
  }
  const values = expand(code, rows * columns);
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from(values.slice(row * columns, (row + 1) * columns), (value) =>
      cellOf(value, "FO".includes(value)),
    ),
  );
  const table = NeighbourTable.of(rows, columns);
  // The link subtracts the neighbouring flags and certain mines from each clue, which makes the runs longer.
  for (const { index } of values.matchAll(/[FI]/g)) {
    for (const at of table.around({ row: Math.floor(index / columns), column: index % columns })) {
      const cell = cells[at.row][at.column];
      if (cell.kind === "empty" && ++cell.falseNearby > 8)
        throw formatError(`the clue at ${describePosition(at)} is over 8.`);
    }
  }
  return { kind: "position", format: "mine-link", view: positionOf(cells, mines, formatError) };
}

function numberIn(text: string, digits = ALPHABET): number {
  let number = 0;
  for (const digit of text) number = number * digits.length + digits.indexOf(digit);
  return number;
}

/** Decodes the runs into one character for each cell, row by row. */
function expand(code: string, cells: number): string {
  let values = "";
  for (let start = HEADER, end = start; start < code.length; start = end) {
    const [value, digits] = RUNS.find((run) => run[1].includes(code[start])) as string[];
    while (end < code.length && digits.includes(code[end])) end++;
    const length = digits.length === 1 ? end - start : numberIn(code.slice(start, end), digits);
    if (length === 0 || values.length + length > cells) {
      throw formatError(`the run at character ${start + 1} of its analysis does not fit the board.`);
    }
    values += value.repeat(length);
  }
  if (values.length < cells)
    throw formatError(`its analysis stops after ${values.length} of ${cells} cells.`);
  return values;
}
