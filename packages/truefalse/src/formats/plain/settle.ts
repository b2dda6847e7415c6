// Settles what the characters of a position mean: by what the text declares, by the rules, and by the known dialects.
import { ambiguity, textError } from "@digfield/common";
import { count } from "../../solver/exact/count.ts";
import { withWorkspace } from "../../solver/exact/workspace.ts";
import { puzzleOf, SOLVER_LIMIT } from "../../solver/model/puzzle.ts";
import type { CellView } from "../../view.ts";
import { DIALECTS, type Key, MEANINGS, type Meaning, WORDS } from "./dialects.ts";
import type { Mines } from "./headers.ts";

/** The solver's steps for all the readings of one text: a few hundredths of a second. */
const COUNT_STEPS = 10_000_000;
/** More readings than this are left only where a board mixes many blanks, and are not worth counting. */
const MAX_COUNTED = 12;

/** A position whose characters are yet to be understood. */
export interface Unsettled {
  cells: string[][];
  mines: Mines;
  /** The meanings that are certain, as from the header `hidden: x`. */
  declared: Key;
  /** The line on which it starts. */
  line: number;
}

/** Returns the one key that fits, with the characters in the order of their first use. Throws if several do. */
export function settle(board: Unsettled): Key {
  const { declared, line } = board;
  const uses = usesIn(board.cells);
  const timesUsed = (key: Key, meaning: Meaning): number =>
    charactersFor(key, meaning).reduce((sum, character) => sum + (uses.get(character)?.times ?? 0), 0);
  const minesUnder = (key: Key): number =>
    board.mines.total ?? (board.mines.left?.count ?? 0) + timesUsed(key, "flag");
  const known = knownKeys([...uses.keys()], declared);
  const blanksHidden = (key: Key): string[] =>
    charactersFor(key, "hidden").filter((each) => !isSurelyHidden(each, key));

  let keys = [...known, ...mixedKeys([...uses.keys()], declared)].filter((key) =>
    charactersFor(key, "zero").every(
      (zero) =>
        zero === "0" ||
        declared.has(zero) ||
        !charactersFor(key, "hidden").some((each) => uses.get(zero)?.touches.has(each)),
    ),
  );
  const prefer = (isBetter: (key: Key) => boolean): boolean => {
    const better = keys.filter(isBetter);
    if (better.length > 0) keys = better;
    return better.length > 0;
  };
  const doubted = (): string | undefined =>
    [...uses.keys()].find((each) => keys.some((key) => key.get(each) !== keys[0].get(each)));

  prefer((key) => timesUsed(key, "hidden") > 0);
  // Two different blanks are two things. This comes before the count, so a wrong total cannot turn zeros into hidden cells.
  prefer((key) => blanksHidden(key).length <= 1);
  prefer((key) => timesUsed(key, "flag") <= minesUnder(key) && timesUsed(key, "hit") <= 1);
  const budget = { steps: COUNT_STEPS };
  const isCounted = doubted() !== undefined && keys.length <= MAX_COUNTED;
  const isPossible = !isCounted || prefer((key) => admitsLayout(board.cells, key, minesUnder(key), budget));
  const isKnown = prefer((key) => known.includes(key));

  const character = doubted();
  if (character !== undefined) {
    if (!isPossible)
      throw textError(
        line,
        "no layout of mines fits the clues and the total of the board that starts here.",
        "impossible-board",
      );
    const meanings = [...new Set(keys.map((key) => key.get(character) as Meaning))];
    throw ambiguity(
      line,
      `in the board that starts here, "${character}" may be ${meanings.map((meaning) => WORDS[meaning]).join(" or ")}.`,
      meanings.map((meaning) => ({
        label: `${character} is ${WORDS[meaning]}`,
        header: `${meaning}: ${character}`,
      })),
    );
  }
  const blanks = blanksHidden(keys[0]);
  if (blanks.length > 1 && !isKnown && !blanks.every((each) => declared.has(each))) {
    const problem = `the board that starts here has both "${blanks[0]}" and "${blanks[1]}", but neither can be a 0.`;
    throw ambiguity(line, problem, [
      { label: `${blanks.join(" and ")} are hidden cells`, header: `hidden: ${blanks.join(" ")}` },
    ]);
  }
  return keys[0];
}

/** Returns the cell that a character is under a key. */
export function cellOf(character: string, key: Key): CellView {
  const meaning = key.get(character);
  if (meaning === "hit") return { kind: "false-flag" };
  if (meaning === "hidden" || meaning === "flag") return { kind: "hidden", marked: meaning === "flag" };
  return { kind: "empty", falseNearby: meaning ? 0 : Number(character), trueNearby: 0 };
}

/** Returns the characters that have a meaning under a key. */
export function charactersFor(key: Key, meaning: Meaning): string[] {
  return [...key.keys()].filter((character) => key.get(character) === meaning);
}

/** Beside H, an M is a mine that the player cannot see, and so no second blank. */
function isSurelyHidden(character: string, key: Key): boolean {
  return character === "m" && key.has("h");
}

/** Returns how often each character but the clues 1 to 8 is used, and which characters it touches. */
function usesIn(cells: string[][]): Map<string, { times: number; touches: Set<string> }> {
  const uses = new Map<string, { times: number; touches: Set<string> }>();
  for (const [row, line] of cells.entries()) {
    for (const [column, character] of line.entries()) {
      if (/^[1-8]$/.test(character)) continue;
      const use = uses.get(character) ?? { times: 0, touches: new Set() };
      uses.set(character, use);
      use.times++;
      for (let down = -1; down <= 1; down++) {
        for (let right = -1; right <= 1; right++) {
          const near = cells[row + down]?.[column + right];
          if (near && near !== character) use.touches.add(near);
        }
      }
    }
  }
  return uses;
}

/** Returns the keys of the dialects that have every character. */
function knownKeys(used: string[], declared: Key): Key[] {
  return DIALECTS.filter((dialect) =>
    used.every(
      (each) => dialect.has(each) && (declared.get(each) ?? dialect.get(each)) === dialect.get(each),
    ),
  ).map((dialect) => new Map(used.map((each) => [each, dialect.get(each) as Meaning])));
}

/** Returns every way to give each character one of its meanings, in which no doubtful character is a second 0. */
function mixedKeys(used: string[], declared: Key): Key[] {
  const hasZero = used.some((each) => each === "0" || declared.get(each) === "zero");
  let keys: Key[] = [new Map()];
  for (const character of used) {
    const certain = declared.get(character);
    keys = keys.flatMap((key) => {
      const isZeroTaken = character !== "0" && (hasZero || charactersFor(key, "zero").length > 0);
      const meanings = (MEANINGS.get(character) ?? []).filter(
        (meaning) => meaning !== "zero" || !isZeroTaken,
      );
      return (certain ? [certain] : meanings).map((meaning) => new Map(key).set(character, meaning));
    });
  }
  return keys;
}

/** Whether some layout may fit the clues and the total. A board that is too big to count may have one. */
function admitsLayout(texts: string[][], key: Key, mines: number, budget: { steps: number }): boolean {
  const [rows, columns] = [texts.length, texts[0].length];
  if (mines < 0 || mines > rows * columns) return false;
  if (Math.max(rows, columns) > SOLVER_LIMIT) return true;
  const cells = texts.map((row) => row.map((character) => cellOf(character, key)));
  const puzzle = puzzleOf({
    rows,
    columns,
    difficulty: null,
    falseFlags: mines,
    trueFlags: 0,
    status: "playing",
    cells,
  });
  return withWorkspace(puzzle.numbering, (workspace) => count(workspace, puzzle, budget)) !== "impossible";
}
