// The messages of Minesweeper and True/False.
import { capitalize, pluralize } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { FieldMessages, FieldProgress, Settings } from "../parts.ts";
import { where } from "./words.ts";

/** The settings that both games have. */
export const fieldSettings = {
  rows: { label: "Rows", summary: "the number of rows" },
  columns: { label: "Columns", summary: "the number of columns" },
  grade: {
    label: "Grade",
    summary: "deal a no-guess board whose hardest step is of this technique",
    choices: {
      any: "Any grade",
      "one-clue": "One-clue grade",
      overlap: "Overlap grade",
      totals: "Totals grade",
      suppose: "Suppose grade",
      cases: "Cases grade",
    },
  },
  shapeGroup: "Shape",
  neighbours: {
    label: "Neighbours",
    summary: "the 8 cells around, 6 hexagons, the 4 that share an edge, or the 8 a knight's move away",
    choices: { square: "Squares", hex: "Hexagons", orthogonal: "Four neighbours", knight: "Knight's moves" },
  },
  wrap: {
    label: "Wrap around",
    summary: "opposite edges meet",
    choices: { false: "Edges are borders", true: "Edges wrap around" },
  },
  oddWrappedRows: "wrapped hexagons need an even number of rows",
};

/** Returns the messages that differ between the two games only in their terms. */
function inTerms(terms: Record<"danger" | "empty" | "clue" | "mark" | "marked", string>): FieldMessages {
  const { danger, empty, clue, mark, marked } = terms;
  const contents = { "false-flag": danger, "true-flag": "true-flag", empty };
  return {
    moves: {
      reveal: { label: "Reveal", summary: "reveal a cell" },
      mark: { label: capitalize(mark), summary: `${mark} a cell as a ${danger}, or take its ${mark} off` },
      chord: {
        label: "Chord",
        summary: `reveal the other neighbours of a ${clue} whose ${danger}s are all ${marked}`,
      },
    },
    hidden: "hidden",
    hiddenMarked: `hidden, ${marked}`,
    exposed: (content, verdict) => `${contents[content]}, ${verdict ? `${verdict} ${mark}` : "not revealed"}`,
    hit: (at) => `${where(at)} is a ${danger}.`,
    opened: (at, cells, treasure) =>
      `${where(at)} opened ${pluralize(cells, "cell")}${treasure ? `, ${treasure} with treasure` : ""}.`,
    toggled: (at, isMarked) => `${where(at)} is ${isMarked ? "" : "no longer "}${marked}.`,
    alreadyOpen: (at) => `${where(at)} is already revealed.`,
    isMarked: (at) => `${where(at)} is ${marked}. Take the ${mark} off to reveal it.`,
    cannotChord: (at) =>
      `${where(at)} cannot be chorded. A chord needs a ${clue} with all its ${danger}s ${marked}, and a cell left to reveal.`,
    lost: `The review shows whether hitting that ${danger} was bad luck.`,
  };
}

function shapeText({ neighbours = "custom neighbours", wrap }: Settings): string {
  return `${neighbours === "square" ? "" : `, ${neighbours}`}${wrap === "true" ? ", wrapped" : ""}`;
}

function gradeText({ grade = "any" }: Settings): string {
  return grade === "any" ? "" : `, ${grade} grade`;
}

const MINESWEEPER_GOAL = "Reveal every cell without a mine.";

export const minesweeper = {
  title: "Minesweeper",
  summary: "clear a field of mines",
  /** The board, as `match.outside` and `match.onHole` name it. */
  board: "minefield",
  goal: MINESWEEPER_GOAL,
  rules: [MINESWEEPER_GOAL, "A number counts the mines among its neighbours, and a ! is your flag."],
  legend: {
    number: "2 mines touch this cell. A cell that touches no mine opens its neighbours.",
    flag: "Your flag, where you think a mine is.",
    mine: "A mine loses the game.",
  },
  level: {
    label: "Level",
    summary: "the size and the mines together",
    choices: { beginner: "Beginner", intermediate: "Intermediate", expert: "Expert" },
  },
  mines: { label: "Mines", summary: "the number of mines" },
  firstClick: {
    label: "First click",
    summary: "whether it is safe, unprotected, opens an area, or starts a board that needs no guess",
    choices: {
      safe: "Safe first click",
      any: "Unprotected first click",
      opening: "First click opens an area",
      "no-guess": "No guess ever needed",
    },
  },
  firstCell: {
    label: "First cell",
    summary:
      "the row and the column of a first click that the deal makes, so that a seed is one board for everyone",
  },
  describe(settings: Settings): string {
    const { level, rows, columns, mines, "first-click": firstClick } = settings;
    const board =
      (level ?? `${rows} × ${columns} with ${pluralize(Number(mines), "mine")}`) + shapeText(settings);
    const protection = firstClick === "any" ? "unprotected" : firstClick;
    const start = firstClick === "no-guess" ? firstClick : `${protection} first click`;
    return firstClick === "safe" ? board : `${board}, ${start}${gradeText(settings)}`;
  },
  odds: { label: "Mine odds", of: "a mine" },
  play: /* @__PURE__ */ inTerms({
    danger: "mine",
    empty: "no mine",
    clue: "number",
    mark: "flag",
    marked: "flagged",
  }),
  number: (mines: number): string => (mines ? String(mines) : "clear"),
  mine: "the mine that was hit",
  revealed: (at: Position, mines: number): string => `${where(at)} touches ${pluralize(mines, "mine")}.`,
  minesLeft: "Mines left",
  progress: ({ safeLeft, marks, falseFlags }: FieldProgress): string =>
    `${pluralize(safeLeft, "cell")} to reveal, ${marks} of ${falseFlags} mines flagged.`,
  won: "You cleared the minefield.",
  solution: (isLost: boolean): string =>
    `Where the mines were${isLost ? " (@ was hit, and x is a wrong flag)" : ""}`,
};

export const truefalse = {
  title: "True/False",
  summary: "Minesweeper with treasure",
  board: "field",
  goal: "Reveal every cell without a false-flag.",
  rules: [
    "Reveal every cell without a false-flag (F). True-flags (T) are treasure.",
    "A clue such as 2/1 has 2 false-flags and 1 true-flag among its neighbours.",
  ],
  legend: {
    clue: "2 false-flags and 1 true-flag touch this cell. A 0/0 opens its neighbours.",
    trueFlag: "A true-flag is treasure. Find them all.",
    falseFlag: "A false-flag loses the game.",
  },
  sizeGroup: "Size",
  difficulty: {
    label: "Difficulty",
    summary: "how many flags there are",
    choices: { easy: "Easy", medium: "Medium", hard: "Hard" },
  },
  start: {
    label: "Start",
    summary: "all hidden, with the centre opened, or opened so that no guess is ever needed",
    choices: { random: "Random start", safe: "Safe start", "no-guess": "No-guess start" },
  },
  describe(settings: Settings): string {
    const { rows, columns, difficulty, start } = settings;
    const parts = [
      `${rows} × ${columns}${shapeText(settings)}`,
      difficulty,
      start !== "random" && `${start} start`,
    ];
    return parts.filter(Boolean).join(", ") + gradeText(settings);
  },
  falseOdds: { label: "False-flag odds", of: "a false-flag" },
  treasureOdds: { label: "Treasure odds", of: "treasure" },
  play: /* @__PURE__ */ inTerms({
    danger: "false-flag",
    empty: "empty",
    clue: "clue",
    mark: "mark",
    marked: "marked",
  }),
  clue: (falses: number, trues: number): string => `${falses} false, ${trues} true`,
  trueFlag: "true-flag, treasure",
  falseFlag: "false-flag",
  /** `clue` is the cell's spoken text. */
  revealed: (at: Position, clue: string): string => `${where(at)}: ${clue}.`,
  foundTreasure: (at: Position): string => `${where(at)} is treasure!`,
  falseFlagsLeft: "False-flags left",
  treasureFound: "Treasure found",
  progress: ({ safeLeft, marks, falseFlags, trueFound, trueFlags }: FieldProgress): string =>
    `${pluralize(safeLeft, "cell")} to reveal, ${marks} of ${falseFlags} marked, ${trueFound} of ${trueFlags} treasure found.`,
  won: "You revealed every safe cell, and all the treasure.",
  solution: "Where the flags were",
};
