import { capital, counted, mustBe } from "@digfield/common";
import { DigfieldError, type Position, type Seed } from "@digfield/grid";
import {
  type Cell,
  type CellView,
  Field,
  type FieldOptions,
  type FieldView,
  LEVELS,
  measure,
  type PlayedMove,
  tally,
} from "@digfield/truefalse";
import { Batch } from "@digfield/truefalse/batch";
import { createNoGuess } from "@digfield/truefalse/solver";
import { fieldEngine } from "../engines/field.ts";
import type { Tile } from "../tile.ts";
import type { Definition } from "./definition.ts";
import { fieldTiles } from "./field-tiles.ts";
import type { Game } from "./game.ts";
import { gradeOption, gradeSetting, gradeText } from "./grade.ts";
import type { Setting, Settings } from "./settings.ts";
import { where } from "./words.ts";

/** The most rows or columns that the solver takes. */
const MAX_SIDE = 100;

const FIRST_CLICKS = {
  safe: "Safe first click",
  any: "Unprotected first click",
  opening: "First click opens an area",
  "no-guess": "No guess ever needed",
};

function count(name: "rows" | "columns" | "mines", least: number, most: number): Setting {
  const range = { least, most, usual: [] };
  return {
    name,
    label: capital(name),
    summary: `the number of ${name}`,
    group: "Level",
    default: LEVELS.beginner[name],
    range,
  };
}

function tileOf(cell: CellView): Tile {
  if (cell.kind === "hidden") {
    const tile: Tile = { look: "covered", open: false, text: "", spoken: "hidden" };
    return cell.marked ? { ...tile, spoken: "hidden, flagged", mark: "made" } : tile;
  }
  if (cell.kind !== "empty") return { look: "mine", open: true, text: "*", spoken: "the mine that was hit" };
  const mines = cell.falseNearby;
  return { look: "number", open: true, text: String(mines), spoken: mines ? String(mines) : "clear" };
}

const game: Game = {
  name: "minesweeper",
  title: "Minesweeper",
  summary: "clear a field of mines",
  rules: [
    "Reveal every cell without a mine.",
    "A number counts the mines among its neighbours, and a ! is your flag.",
  ],
  legend: [
    {
      tile: tileOf({ kind: "empty", falseNearby: 2, trueNearby: 0 }),
      text: "2 mines touch this cell. A cell that none touch spreads.",
    },
    { tile: tileOf({ kind: "hidden", marked: true }), text: "Your flag, where you think a mine is." },
    { tile: tileOf({ kind: "false-flag" }), text: "A mine loses the game." },
  ],
  settings: [
    {
      name: "level",
      label: "Level",
      summary: "the size and the mines together",
      group: "Level",
      default: "beginner",
      choices: Object.entries(LEVELS).map(([value, { rows, columns, mines }]) => ({
        value,
        label: capital(value),
        sets: { rows, columns, mines },
      })),
    },
    count("rows", 1, MAX_SIDE),
    count("columns", 1, MAX_SIDE),
    count("mines", 0, MAX_SIDE ** 2),
    {
      name: "first-click",
      label: "First click",
      summary: "whether it is safe, unprotected, opens an area, or starts a board that needs no guess",
      group: "First click",
      default: "safe",
      choices: Object.entries(FIRST_CLICKS).map(([value, label]) => ({ value, label })),
    },
    gradeSetting("First click", "first-click"),
    {
      name: "first-cell",
      label: "First cell",
      summary:
        "the row and the column of a first click that the deal makes, so that a seed is one board for everyone",
      group: "First click",
      default: [],
      cell: true,
    },
  ],
  example: { level: "expert", "first-click": "no-guess" },
  moves: [
    { kind: "reveal", name: "reveal", label: "Reveal", summary: "reveal a cell" },
    { kind: "mark", name: "mark", label: "Flag", summary: "flag a cell as a mine, or take its flag off" },
    {
      kind: "chord",
      name: "chord",
      label: "Chord",
      summary: "reveal the other neighbours of a number whose mines are all flagged",
    },
  ],
  layers: [{ name: "mine", label: "Mine odds", of: "a mine", wanted: false }],
  tileWidth: 1,
  lettered: false,
  clickChords: true,
  printsMap: false,
  solvable: true,
  losable: true,
};

/** The engine's `opening` for the first cell, if there is one. */
function openingOf({
  rows,
  columns,
  "first-click": firstClick,
  "first-cell": cell,
}: Settings): Position | undefined {
  if (cell === undefined) return undefined;
  const [row, column] = cell as readonly number[];
  if (row > Number(rows) || column > Number(columns))
    throw mustBe("first-cell", `on the board, from 1,1 to ${rows},${columns}`, String(cell));
  if (firstClick !== "any") return { row: row - 1, column: column - 1 };
  throw new DigfieldError(
    "invalid-option",
    "An unprotected first click could lose the game as it is dealt. Leave first-cell out: the seed alone is then one board for everyone.",
  );
}

function optionsOf(settings: Settings, seed: Seed | undefined): FieldOptions {
  const { rows, columns, mines, "first-click": firstClick } = settings;
  const board = { rows, columns, mines, seed, opening: openingOf(settings) };
  return (firstClick === "no-guess" ? board : { ...board, firstClick }) as FieldOptions;
}

function deal(settings: Settings, seed: Seed | undefined): Field {
  const options = optionsOf(settings, seed);
  if (settings["first-click"] !== "no-guess") return Field.create(options);
  return createNoGuess({ ...options, ...gradeOption(settings.grade) });
}

/** A cell as the value of `first-cell`, which counts from 1. */
function firstCell(at: Position | undefined): Settings {
  return at ? { "first-cell": Object.freeze([at.row + 1, at.column + 1]) } : {};
}

function narrate({ cells }: FieldView, { kind, position: at }: PlayedMove, changed: Position[]): string {
  const fatal = changed.find(({ row, column }) => cells[row][column].kind === "false-flag");
  if (fatal) return `${where(fatal)} is a mine.`;
  if (kind === "chord" || changed.length > 1)
    return `${where(at)} opened ${counted(changed.length, "cell")}.`;
  const cell = cells[at.row][at.column];
  if (cell.kind === "empty") return `${where(at)} touches ${counted(cell.falseNearby, "mine")}.`;
  return `${where(at)} is ${cell.kind === "hidden" && cell.marked ? "flagged" : "no longer flagged"}.`;
}

/** Until a cell is open, the mines may not have been laid. */
function isUntouched(field: Field): boolean {
  return field.view().cells.every((row) => row.every(({ kind }) => kind === "hidden"));
}

function letterOf({ content, revealed, marked }: Cell): string {
  if (content === "false-flag") return revealed ? "@" : "*";
  return marked ? "x" : ".";
}

const OBJECTIONS: Record<string, string> = {
  "already-open": "is already revealed",
  marked: "is flagged. Take the flag off to reveal it",
  "cannot-chord":
    "cannot be chorded. That takes a number with all its mines flagged, and a cell left to reveal",
};

export const minesweeper: Definition<Field> = {
  game,
  engine: fieldEngine,
  owns: ({ classic }) => classic === true,
  deal,
  batch: (settings, seed, games) => new Batch({ ...optionsOf(settings, seed), games }),
  slowStep(settings) {
    if (settings["first-click"] !== "no-guess") return undefined;
    return "first-cell" in settings ? "deal" : "first-reveal";
  },
  settingsOf({ rows, columns, falseFlags: mines, firstClick: protection = "safe" }, save) {
    // The mines of a given layout do not move, so nothing protects its first click.
    const { layout, firstClick = layout ? "any" : protection, grade = "any" } = save;
    const opening = save.firstClick && save.opening;
    return { rows, columns, mines, "first-click": firstClick, grade, ...firstCell(opening) };
  },
  // Nobody chose to leave a given layout unprotected, so the boards after it have the default.
  inherited: (settings, field) =>
    settings["first-click"] === "any" && !field.save().firstClick
      ? { ...settings, "first-click": "safe" }
      : settings,
  linkSettings(field) {
    const { firstClick, dealtFor } = field.save();
    return firstClick === "any" || isUntouched(field) ? {} : firstCell(dealtFor);
  },
  describe({ level, rows, columns, mines, grade, "first-click": firstClick }) {
    const board = level ?? `${rows} × ${columns} with ${counted(Number(mines), "mine")}`;
    const protection = firstClick === "any" ? "unprotected" : firstClick;
    const start = firstClick === "no-guess" ? firstClick : `${protection} first click`;
    return firstClick === "safe" ? String(board) : `${board}, ${start}${gradeText(grade)}`;
  },

  ...fieldTiles({ tileOf, contents: { "false-flag": "mine", empty: "no mine" }, mark: "flag" }),
  solution: (field) => ({
    title: `Where the mines were${field.status === "lost" ? " (@ was hit, and x is a wrong flag)" : ""}`,
    cells: field.solution().map(letterOf).toArray(),
  }),
  counters: (view) => [
    { label: "Mines left", value: String(view.status === "won" ? 0 : view.falseFlags - tally(view).marks) },
  ],
  measure: (field) => (isUntouched(field) ? undefined : measure(field)),
  heading: ({ rows, columns, falseFlags }) => `Minefield: ${rows} by ${columns} (mines: ${falseFlags})`,
  progress(view) {
    const { hidden, marks, falseFound } = tally(view);
    return `${counted(hidden + falseFound - view.falseFlags, "cell")} to reveal, ${marks} of ${view.falseFlags} mines flagged.`;
  },
  goal: () => game.rules[0],
  narrate,
  objection: (reason, at) => `${where(at)} ${OBJECTIONS[reason]}.`,
  nouns: { board: "minefield", move: "move" },
  verdict: ({ status }) =>
    status === "won"
      ? "You cleared the minefield."
      : "That was a mine. The review tells whether it was bad luck.",
};
