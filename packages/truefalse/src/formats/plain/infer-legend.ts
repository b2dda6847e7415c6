// Infers what the characters of a position mean, from its headers, the rules of the game and the known dialects.

import { ambiguityError, textError } from "@digfield/common";
import type { NeighbourTable } from "@digfield/grid";
import { count } from "../../solver/exact/count.ts";
import { withWorkspace } from "../../solver/exact/workspace.ts";
import { puzzleOf, SOLVER_LIMIT } from "../../solver/model/puzzle.ts";
import { type CellView, classicTotals } from "../../view.ts";
import { DIALECTS, type Legend, MEANINGS, type Meaning, WORDS } from "./dialects.ts";
import type { Mines } from "./headers.ts";

/** The solver's steps for all the readings of one text: a few hundredths of a second. */
const COUNT_STEPS = 10_000_000;
/** More candidate legends than this remain only if a board mixes many blank characters, and are not worth counting. */
const MAX_COUNTED = 12;

/** A position whose characters have not been interpreted yet. */
export interface RawPosition {
  cells: string[][];
  table: NeighbourTable;
  mines: Mines;
  /** The meanings that are certain, as from the header `hidden: x`. */
  declared: Legend;
  /** The line on which it starts. */
  line: number;
}

/** Returns the one legend that fits, with the characters in the order of their first use. Throws if several do. */
export function inferLegend(board: RawPosition): Legend {
  const { declared, line } = board;
  const uses = usesIn(board);
  const timesUsed = (legend: Legend, meaning: Meaning): number =>
    charactersFor(legend, meaning).reduce((sum, character) => sum + (uses.get(character)?.times ?? 0), 0);
  const minesUnder = (legend: Legend): number =>
    board.mines.total ?? (board.mines.left?.count ?? 0) + timesUsed(legend, "flag");
  const known = knownLegends([...uses.keys()], declared);
  const blanksHidden = (legend: Legend): string[] =>
    charactersFor(legend, "hidden").filter((each) => !isSurelyHidden(each, legend));

  let legends = [...known, ...mixedLegends([...uses.keys()], declared)].filter((legend) =>
    charactersFor(legend, "zero").every(
      (zero) =>
        zero === "0" ||
        declared.has(zero) ||
        !charactersFor(legend, "hidden").some((each) => uses.get(zero)?.touches.has(each)),
    ),
  );
  const prefer = (isBetter: (legend: Legend) => boolean): boolean => {
    const better = legends.filter(isBetter);
    if (better.length > 0) legends = better;
    return better.length > 0;
  };
  const ambiguousCharacter = (): string | undefined =>
    [...uses.keys()].find((each) => legends.some((legend) => legend.get(each) !== legends[0].get(each)));

  // Only Digfield writes shapes, so its own notation comes first.
  if (board.table.shape)
    prefer((legend) => [...legend].every(([each, meaning]) => DIALECTS[0].get(each) === meaning));
  prefer((legend) => timesUsed(legend, "hidden") > 0);
  // Two blank characters mean two things. Checking this before the count stops a wrong total from hiding the zeros.
  prefer((legend) => blanksHidden(legend).length <= 1);
  prefer((legend) => timesUsed(legend, "flag") <= minesUnder(legend) && timesUsed(legend, "hit") <= 1);
  const budget = { steps: COUNT_STEPS };
  const isCounted = ambiguousCharacter() !== undefined && legends.length <= MAX_COUNTED;
  const isPossible =
    !isCounted || prefer((legend) => admitsLayout(board, legend, minesUnder(legend), budget));
  const isKnown = prefer((legend) => known.includes(legend));

  const character = ambiguousCharacter();
  if (character !== undefined) {
    if (!isPossible)
      throw textError(
        line,
        "no layout of mines fits the clues and the total of the board that starts here.",
        "impossible-board",
      );
    const meanings = [...new Set(legends.map((legend) => legend.get(character) as Meaning))];
    throw ambiguityError(
      line,
      `in the board that starts here, "${character}" may be ${meanings.map((meaning) => WORDS[meaning]).join(" or ")}.`,
      meanings.map((meaning) => ({
        label: `${character} is ${WORDS[meaning]}`,
        header: `${meaning}: ${character}`,
      })),
    );
  }
  const blanks = blanksHidden(legends[0]);
  if (blanks.length > 1 && !isKnown && !blanks.every((each) => declared.has(each))) {
    const problem = `the board that starts here has both "${blanks[0]}" and "${blanks[1]}", but neither can be a 0.`;
    throw ambiguityError(line, problem, [
      { label: `${blanks.join(" and ")} are hidden cells`, header: `hidden: ${blanks.join(" ")}` },
    ]);
  }
  return legends[0];
}

/** Returns the cells that a board's characters are under a legend. */
export function cellsUnder(legend: Legend, texts: string[][], table: NeighbourTable): CellView[][] {
  return texts.map((line, row) =>
    line.map((character, column) =>
      table.contains({ row, column }) ? cellOf(character, legend) : { kind: "hole" },
    ),
  );
}

function cellOf(character: string, legend: Legend): CellView {
  const meaning = legend.get(character);
  if (meaning === "hit") return { kind: "false-flag" };
  if (meaning === "hidden" || meaning === "flag") return { kind: "hidden", marked: meaning === "flag" };
  return { kind: "empty", falseNearby: meaning ? 0 : Number(character), trueNearby: 0 };
}

/** Returns the characters that have a meaning under a legend. */
export function charactersFor(legend: Legend, meaning: Meaning): string[] {
  return [...legend.keys()].filter((character) => legend.get(character) === meaning);
}

/** In a board that has H, an M is a mine that the player cannot see, and so is not a second blank character. */
function isSurelyHidden(character: string, legend: Legend): boolean {
  return character === "m" && legend.has("h");
}

/** Returns how often each character but the clues 1 to 8 is used, and which characters it touches. */
function usesIn({ cells, table }: RawPosition): Map<string, { times: number; touches: Set<string> }> {
  const uses = new Map<string, { times: number; touches: Set<string> }>();
  for (const [row, line] of cells.entries()) {
    for (const [column, character] of line.entries()) {
      if (/^[1-8]$/.test(character) || !table.contains({ row, column })) continue;
      const use = uses.get(character) ?? { times: 0, touches: new Set() };
      uses.set(character, use);
      use.times++;
      for (const near of table.around({ row, column })) {
        const other = cells[near.row][near.column];
        if (other !== character) use.touches.add(other);
      }
    }
  }
  return uses;
}

/** Returns the legends of the dialects that have every character. */
function knownLegends(used: string[], declared: Legend): Legend[] {
  return DIALECTS.filter((dialect) =>
    used.every(
      (each) => dialect.has(each) && (declared.get(each) ?? dialect.get(each)) === dialect.get(each),
    ),
  ).map((dialect) => new Map(used.map((each) => [each, dialect.get(each) as Meaning])));
}

/** Returns every assignment of meanings to the characters in which no ambiguous character is a second 0. */
function mixedLegends(used: string[], declared: Legend): Legend[] {
  const hasZero = used.some((each) => each === "0" || declared.get(each) === "zero");
  let legends: Legend[] = [new Map()];
  for (const character of used) {
    const certain = declared.get(character);
    legends = legends.flatMap((legend) => {
      const isZeroTaken = character !== "0" && (hasZero || charactersFor(legend, "zero").length > 0);
      const meanings = (MEANINGS.get(character) ?? []).filter(
        (meaning) => meaning !== "zero" || !isZeroTaken,
      );
      return (certain ? [certain] : meanings).map((meaning) => new Map(legend).set(character, meaning));
    });
  }
  return legends;
}

/** Whether some layout may fit the clues and the total. A board that is too big to count may have one. */
function admitsLayout(
  { cells: texts, table }: RawPosition,
  legend: Legend,
  mines: number,
  budget: { steps: number },
): boolean {
  const { rows, columns, shape } = table;
  if (mines < 0 || mines > table.cellCount) return false;
  if (Math.max(rows, columns) > SOLVER_LIMIT) return true;
  const cells = cellsUnder(legend, texts, table);
  const puzzle = puzzleOf({ rows, columns, ...classicTotals(mines), status: "playing", cells, shape });
  return withWorkspace(puzzle.table, (workspace) => count(workspace, puzzle, budget)) !== "impossible";
}
