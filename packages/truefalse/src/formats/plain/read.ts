// Minesweeper in plain text, as people type it and as small programs print it.
import { cellsOf, checkRemarks, hasNumbers, rowsOf, textError } from "@digfield/common";
import { SIDE_LIMIT } from "../../options.ts";
import {
  HOLE,
  maxCornerOf,
  OBSERVED_HOLE,
  otherRules,
  statedShape,
  tableOfText,
  withHoles,
} from "../../text/shape.ts";
import { checkSize, sizeOf } from "../../text/size.ts";
import { withSpacesRead } from "../../text/spacing.ts";
import { viewOf } from "../../text/view-text.ts";
import { classicTotals, tally } from "../../view.ts";
import type { Reading } from "../reading.ts";
import { isSymbol, type Legend, type Meaning, NUMBERS, WORDS } from "./dialects.ts";
import { declaredIn, HEADER_NAMES, type Mines, splitHeaders, statedMines } from "./headers.ts";
import { cellsUnder, charactersFor, inferLegend } from "./infer-legend.ts";
import { exerciseIn, exerciseLayout, readingOf, shownLayout } from "./layouts.ts";

/** Reads a position or a layout in any dialect. Where a text has two readings, the error lists them. */
export function readPlainText(text: string, given: number | undefined): Reading {
  const whole = splitHeaders(text, given);
  const exercise = exerciseIn(whole);
  const source = exercise?.source ?? whole;
  const mines = statedMines(source, given);
  const stated = declaredIn(source);
  const isArray = hasNumbers(source.lines, "-1|10");
  const declared = isArray ? new Map([...NUMBERS, ...stated]) : stated;
  const shape = statedShape(source);
  const alphabet = withHoles(
    {
      isCell: (cell) => isSymbol(cell) || declared.has(cell) || (isArray && cell === OBSERVED_HOLE),
      legend: "In Minesweeper, cells are 0 to 8, one of . ? # H x for a hidden cell, and F or ! for a flag.",
      maxSide: SIDE_LIMIT,
      maxCorner: maxCornerOf(shape),
    },
    source,
  );
  const found = rowsOf(source, alphabet);
  const { line } = found;
  const filled = isArray ? undefined : withSpacesRead(source, found, alphabet);
  const texts = cellsOf(filled ?? found.rows, alphabet);
  checkSize(texts, sizeOf(source));
  checkRemarks(found.remarks, otherRules(shape), HEADER_NAMES);
  const isHole = (cell: string): boolean => (cell === HOLE || cell === OBSERVED_HOLE) && !declared.has(cell);
  const table = tableOfText(
    source,
    texts.map((row) => row.map(isHole)),
    line,
  );

  // Given a total and some numbers, the blanks could also be hidden cells, and the stars could be flags.
  const used = texts.map((row) => row.join("")).join("");
  const hasTotal = mines.total !== undefined;
  const mayBePosition =
    stated.size > 0 || mines.left || (hasTotal && /\d/.test(used) && /[.⬜⬛🟦]/u.test(used));
  const layout = exercise
    ? exerciseLayout(texts, exercise)
    : !mayBePosition && shownLayout(texts, table, filled !== undefined);
  if (layout) return readingOf(layout, mines.total, line, table.shape);
  if (!hasTotal && !mines.left) throw missingTotal(line);

  const legend = inferLegend({ cells: texts, table, mines, declared, line });
  const cells = cellsUnder(legend, texts, table);
  const view = viewOf(cells, classicTotals(totalOf(mines, tally({ cells }).marks)), line, table.shape);
  return { kind: "position", format: nameOf(legend, filled !== undefined), view };
}

function missingTotal(line: number): Error {
  const advice =
    'Add a line such as "mines: 10", which counts the flagged ones too. For True/False, add false-flags and true-flags.';
  const error = textError(line, `the total of mines is missing for the board that starts here. ${advice}`);
  return Object.assign(error, { missing: "mines" });
}

/** Returns the total, to which the mines that are left and the flags must add up. */
function totalOf({ total, left }: Mines, flags: number): number {
  if (!left) return total as number;
  const sum = left.count + flags;
  if (sum === (total ?? Math.abs(sum))) return sum;
  const given = total === undefined ? "" : `, but ${total} is given too`;
  throw textError(left.line, `this line and the board's flags make ${sum} for the mines${given}.`);
}

/** Names the dialect by how its characters were read: `plain text (x for a hidden cell, . for a 0)`. */
function nameOf(legend: Legend, spaces: boolean): string {
  const parts = Object.entries(WORDS).flatMap(([meaning, words]) => {
    const characters = charactersFor(legend, meaning as Meaning).filter((each) => each !== "0");
    if (spaces && meaning === "zero") characters.push("a space");
    const shown = characters.map((each) => (/^[fhmu]$/.test(each) ? each.toUpperCase() : each));
    return shown.length > 0 ? [`${shown.join(" or ")} for ${words}`] : [];
  });
  return parts.length > 0 ? `plain text (${parts.join(", ")})` : "plain text";
}
