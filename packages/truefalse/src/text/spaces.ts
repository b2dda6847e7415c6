// Parses rows in which a space is a cell: a 0, or in a layout any safe cell. Inside the board the rules decide, since a
// 0 touches only numbers. At an edge a space could also be an indent, so the text must state its size.
import { ambiguityError, type BoardText, type Rows, type SourceLine, textError } from "@digfield/common";
import { SIDE_LIMIT } from "../options.ts";
import { type BlankRow, type BoundingBox, blankRows, boundingBox } from "./placement.ts";
import { type Size, sizeOf } from "./size.ts";

/** The spaces around a board's characters that may be cells, along one axis. */
interface Margin {
  before: number;
  after: number;
  /** The most cells that can follow, given that an editor may have trimmed them. */
  mostAfter: number;
}

/** A board's characters, and the surrounding spaces that the rules allow to be cells. */
interface Outline {
  found: Rows;
  box: BoundingBox;
  /** Whether it has nothing but `*` for a mine and spaces. */
  isLayout: boolean;
  /** Whether a header says that a space is a 0. */
  isDeclared: boolean;
  /** Whether it is known that some of its spaces are cells. */
  hasSpaces: boolean;
  across: Margin;
  above: BlankRow[];
  below: BlankRow[];
}

/** The size of the board, and how many of its columns and rows come before its characters. */
interface Extent {
  columns: number;
  rows: number;
  left: number;
  top: number;
}

/**
 * Returns the rows with a character for each space that is a cell, or `undefined` if the spaces are only gaps. Throws
 * where they can be read as boards of two sizes.
 */
export function withSpacesFilled(source: BoardText, found: Rows): SourceLine[] | undefined {
  const outline = outlineOf(source, found);
  if (!outline) return undefined;
  const size = sizeOf(source);
  const extent = size ? statedExtent(outline, size) : writtenExtent(outline);
  if (!extent) return undefined;
  const { columns, rows, left, top } = extent;
  return Array.from({ length: rows }, (_, row) => {
    const cells = Array.from(
      { length: columns },
      (_, column) => outline.box.cells[row - top]?.[column - left] ?? " ",
    );
    return {
      number: found.line + row - top,
      text: cells.join("").replaceAll(" ", outline.isLayout ? "." : "0"),
    };
  });
}

/** Returns `undefined` for a board whose spaces cannot be cells. */
function outlineOf({ title, headers }: BoardText, found: Rows): Outline | undefined {
  const zeros = headers.filter(({ name }) => name === "zero");
  const isDeclared = zeros.some(({ value }) => value === "space");
  const hasOtherZero =
    zeros.length > Number(isDeclared) || found.rows.some(({ text }) => /[0/[\]]/.test(text));
  if (title || found.isRuled || hasOtherZero) return undefined;
  const isLayout = found.rows.every(({ text }) => !/[^ *]/.test(text));
  const margin = found.rows[0].framed ? 0 : Math.max(0, ...headers.map(({ indent }) => indent));
  const box = boundingBox(found, margin, isLayout);
  if (!box || !(isLayout || isDeclared || spacesTouchOnlyNumbers(box.cells))) return undefined;

  const { cells } = box;
  const hasSpaces = isLayout || isDeclared || cells.some((row) => row.includes(" "));
  const edges = [
    cells[0],
    cells[cells.length - 1],
    cells.map((row) => row[0]),
    cells.map((row) => row[row.length - 1]),
  ];
  const [isTopOpen, isBottomOpen, isLeftOpen, isRightOpen] = edges.map(
    (edge) => isLayout || edge.every(isOpen),
  );
  const [above, below] = blankRows(found, box, hasSpaces);
  const outline = {
    found,
    box,
    isLayout,
    isDeclared,
    hasSpaces,
    across: {
      before: isLeftOpen ? box.left : 0,
      after: isRightOpen ? box.right : 0,
      mostAfter: isRightOpen ? SIDE_LIMIT : 0,
    },
    above: isTopOpen ? above : [],
    below: isBottomOpen ? below : [],
  };
  checkRemarkOn(outline, (outline.above.at(-1) ?? found.rows[0]).number - 1, isTopOpen);
  checkRemarkOn(
    outline,
    (outline.below.at(-1) ?? found.rows[found.rows.length - 1]).number + 1,
    isBottomOpen,
  );
  return outline;
}

function isOpen(cell: string): boolean {
  return /[ 1-8]/.test(cell);
}

/** A 0 reveals all its neighbours, so a space that touches anything but a number is not a cell. */
function spacesTouchOnlyNumbers(cells: string[][]): boolean {
  const steps = [-1, 0, 1];
  const isSurrounded = (row: number, column: number): boolean =>
    steps.every((down) => steps.every((right) => isOpen(cells[row + down]?.[column + right] ?? " ")));
  return cells.every((line, row) => line.every((cell, column) => cell !== " " || isSurrounded(row, column)));
}

/** Throws if a line that was taken for a remark may be a row that is mostly spaces, with a comment on it. */
function checkRemarkOn({ found, box, hasSpaces }: Outline, line: number, isEdgeOpen: boolean): void {
  const { text = "" } = found.remarks.find(({ number }) => number === line) ?? {};
  const hasCells = /^[\s,;]*[1-8*]+[\s,;]|[\s,;][1-8*]+[\s,;]+$|[,;\t]\S *$/.test(text.slice(0, SIDE_LIMIT));
  const hasGap = /[\s,;]{3}/.test(text.trimStart());
  const hasBlankRow = isEdgeOpen && text.includes(" ".repeat(Math.max(box.length, 2)));
  if ((hasSpaces && (hasCells || hasGap)) || hasBlankRow)
    throw textError(line, "this may be a row with a remark on it. Remove the remark, or the line.");
}

/** Returns the extent that matches the stated size. If none does, the caller's size check reports that. */
function statedExtent(outline: Outline, { sides }: Size): Extent | undefined {
  const { box, across, above, below } = outline;
  if ([sides, sides.toReversed()].some((each) => each.join("x") === sizeWithoutSpaces(outline)))
    return undefined;
  const [height, width] = [box.cells.length, box.cells[0].length];
  const down = { before: above.length, after: below.length, mostAfter: below.length };
  const fitted = ([columns, rows]: number[], margin: Margin): Extent | undefined => {
    const [left, top] = [cellsBefore(margin, columns - width), cellsBefore(down, rows - height)];
    return left === undefined || top === undefined ? undefined : { columns, rows, left, top };
  };
  // A size is taken as rows by columns only where the text has every cell of it.
  const extent = fitted(sides, across) ?? fitted(sides.toReversed(), { ...across, mostAfter: across.after });
  return extent ?? (outline.hasSpaces ? { columns: width, rows: height, left: 0, top: 0 } : undefined);
}

/** Returns how many of `extra` cells come before the characters, or `undefined` if that is ambiguous. */
function cellsBefore({ before, after, mostAfter }: Margin, extra: number): number | undefined {
  const [fewest, most] = [Math.max(extra - mostAfter, 0), Math.min(before, extra)];
  const isAsWritten = extra === before + after || (after === 0 && extra > before);
  return fewest === most || (fewest < most && isAsWritten) ? most : undefined;
}

/** Returns the extent of a board that does not state its size. Throws if its spaces allow two sizes. */
function writtenExtent(outline: Outline): Extent | undefined {
  const { found, box, isLayout, isDeclared, across, above, below } = outline;
  const [height, width] = [box.cells.length, box.cells[0].length];
  const isFramed = isLayout && found.rows.every(({ framed }) => framed);
  const left = isFramed || isDeclared ? across.before : 0;
  const [top, bottom] = [above, below].map((edge) => edge.filter(({ isSure }) => isSure).length);
  const extent = {
    columns: left + width + (isFramed ? across.after : 0),
    rows: top + height + bottom,
    left,
    top,
  };
  const largest = `${across.before + width + across.after}x${above.length + height + below.length}`;
  const smallest = sizeWithoutSpaces(outline) ?? `${extent.columns}x${extent.rows}`;
  const readings = [...new Set([largest, smallest])].map((size) => ({
    label: `${size.replace("x", " wide and ")} high`,
    header: `size: ${size}`,
  }));

  const what = isLayout ? "safe cells" : "cells that show 0";
  const blank = [...above, ...below].find(({ isSure }) => !isSure);
  if (blank) throw ambiguityError(blank.number, `this blank line may be a row of ${what}.`, readings);
  if (readings.length > 1)
    throw ambiguityError(
      found.line,
      `the spaces in this row may be ${what}, or only an indent or a gap.`,
      readings,
    );
  const short = isLayout && found.rows.find(({ text }) => text.length !== found.rows[0].text.length);
  if (short) {
    const problem = `this row is not as long as line ${found.line}, so spaces may be lost from the end of each.`;
    throw ambiguityError(short.number, problem, readings);
  }
  return outline.hasSpaces ? extent : undefined;
}

/** Returns a position's size, such as `4x2`, if its rows have equal lengths when all spaces are taken as gaps. */
function sizeWithoutSpaces({ found: { rows }, box, isLayout, isDeclared }: Outline): string | undefined {
  const widths = new Set(box.cells.map((row) => row.filter((cell) => cell !== " ").length).filter(Boolean));
  const isPacked = rows.some(({ text }) => /[^\s,;]{2}/u.test(text));
  const hasEmptyFields =
    rows.some(({ text }) => /[,;\t]/.test(text)) && box.cells.some((row) => row.includes(" "));
  const hasGaps = hasEmptyFields || (isPacked && rows.some(({ text }) => /\S +\S/.test(text)));
  return isLayout || isDeclared || hasGaps || widths.size > 1
    ? undefined
    : `${[...widths][0]}x${rows.length}`;
}
