import { capitalize, mustBe, pluralize, shapeHeaders } from "@digfield/common";
import { DigfieldError, type Position, type Seed } from "@digfield/grid";
import {
  type Cell,
  Field,
  type FieldOptions,
  LEVELS,
  type Measures,
  measure,
  tally,
} from "@digfield/truefalse";
import { Batch } from "@digfield/truefalse/batch";
import { createNoGuess } from "@digfield/truefalse/solver";
import type { Tile } from "../tile.ts";
import type { Definition } from "./definition.ts";
import {
  countSetting,
  type FieldStyle,
  fieldDefinition,
  fieldMoves,
  gradeOption,
  gradeSetting,
  gradeText,
  type RealCell,
} from "./field-game.ts";
import type { Game } from "./game.ts";
import type { Settings } from "./settings.ts";
import { SHAPE_SETTINGS, shapeFrom, shapeSettings, shapeText } from "./shape-settings.ts";

/** The most rows or columns that the solver takes. */
const MAX_SIDE = 100;

const FIRST_CLICKS = {
  safe: "Safe first click",
  any: "Unprotected first click",
  opening: "First click opens an area",
  "no-guess": "No guess ever needed",
};

function tileOf(cell: RealCell): Tile {
  if (cell.kind === "hidden") {
    const tile: Tile = { look: "covered", open: false, text: "", spoken: "hidden" };
    return cell.marked ? { ...tile, spoken: "hidden, flagged", mark: "made" } : tile;
  }
  if (cell.kind !== "empty") return { look: "mine", open: true, text: "*", spoken: "the mine that was hit" };
  const mines = cell.falseNearby;
  return { look: "number", open: true, text: String(mines), spoken: mines ? String(mines) : "clear" };
}

const style: FieldStyle = {
  tileOf,
  revealedText: (cell) => ` touches ${pluralize(cell.kind === "empty" ? cell.falseNearby : 0, "mine")}.`,
  words: { danger: "mine", empty: "no mine", clue: "number", mark: "flag", marked: "flagged" },
  wonText: "You cleared the minefield.",
};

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
      text: "2 mines touch this cell. A cell that touches no mine opens its neighbours.",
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
        label: capitalize(value),
        sets: { rows, columns, mines },
      })),
    },
    countSetting("rows", "Level", LEVELS.beginner.rows, { least: 1, most: MAX_SIDE, usual: [] }),
    countSetting("columns", "Level", LEVELS.beginner.columns, { least: 1, most: MAX_SIDE, usual: [] }),
    countSetting("mines", "Level", LEVELS.beginner.mines, { least: 0, most: MAX_SIDE ** 2, usual: [] }),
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
    ...SHAPE_SETTINGS,
  ],
  example: { level: "expert", "first-click": "no-guess" },
  moves: fieldMoves(style),
  layers: [{ name: "mine", label: "Mine odds", of: "a mine", wanted: false }],
  tileWidth: 1,
  lettered: false,
  clickChords: true,
  playedForSpeed: true,
  printsMap: false,
  solvable: true,
  losable: true,
};

/** Converts `first-cell` to the engine's `opening` option. */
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

function optionsOf(settings: Settings, seed: Seed | undefined, like?: Field): FieldOptions {
  const { rows, columns, mines, "first-click": firstClick } = settings;
  const board = {
    rows,
    columns,
    mines,
    seed,
    opening: openingOf(settings),
    shape: shapeFrom(settings, like),
  };
  return (firstClick === "no-guess" ? board : { ...board, firstClick }) as FieldOptions;
}

function deal(settings: Settings, seed: Seed | undefined, like?: Field): Field {
  const options = optionsOf(settings, seed, like);
  if (settings["first-click"] !== "no-guess") return Field.create(options);
  return createNoGuess({ ...options, ...gradeOption(settings.grade) });
}

/** Converts a position to the `first-cell` setting, which counts from 1. */
function firstCell(at: Position | undefined): Settings {
  return at ? { "first-cell": Object.freeze([at.row + 1, at.column + 1]) } : {};
}

/** Returns whether no cell is open yet, in which case the mines may not have been placed. */
function isUntouched(field: Field): boolean {
  return field.view().cells.every((row) => row.every(({ kind }) => kind === "hidden" || kind === "hole"));
}

/** The measures of each position. A finished game's counters, ending and recording all ask for them at every render. */
const measured = /* @__PURE__ */ new WeakMap<Field, Measures>();

function measuresOf(field: Field): Measures | undefined {
  const measures = measured.get(field) ?? (isUntouched(field) ? undefined : measure(field));
  if (!measures) return undefined;
  measured.set(field, measures);
  return { ...measures };
}

function letterOf({ content, revealed, marked }: Cell): string {
  if (content === "hole") return " ";
  if (content === "false-flag") return revealed ? "@" : "*";
  return marked ? "x" : ".";
}

export const minesweeper: Definition<Field> = {
  game,
  ...fieldDefinition(style),
  owns: ({ classic }) => classic === true,
  deal,
  batch: (settings, seed, games) => new Batch({ ...optionsOf(settings, seed), games }),
  slowStep(settings) {
    if (settings["first-click"] !== "no-guess") return undefined;
    return "first-cell" in settings ? "deal" : "first-reveal";
  },
  settingsOf({ rows, columns, falseFlags: mines, firstClick: protection = "safe", shape }, save) {
    // The mines of a given layout do not move, so nothing protects its first click.
    const { layout, firstClick = layout ? "any" : protection, grade = "any" } = save;
    const opening = save.firstClick && save.opening;
    return {
      rows,
      columns,
      mines,
      "first-click": firstClick,
      grade,
      ...firstCell(opening),
      ...shapeSettings(shape),
    };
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
  describe(settings) {
    const { level, rows, columns, mines, grade, "first-click": firstClick } = settings;
    const board =
      (level ?? `${rows} × ${columns} with ${pluralize(Number(mines), "mine")}`) + shapeText(settings);
    const protection = firstClick === "any" ? "unprotected" : firstClick;
    const start = firstClick === "no-guess" ? firstClick : `${protection} first click`;
    return firstClick === "safe" ? board : `${board}, ${start}${gradeText(grade)}`;
  },

  solution: (field) => ({
    title: `Where the mines were${field.status === "lost" ? " (@ was hit, and x is a wrong flag)" : ""}`,
    cells: field.solution().map(letterOf).toArray(),
  }),
  counters: (view) => [
    { label: "Mines left", value: String(view.status === "won" ? 0 : view.falseFlags - tally(view).marks) },
  ],
  measure: measuresOf,
  heading: ({ rows, columns, falseFlags, shape }) =>
    `Minefield: ${rows} by ${columns} (${[`mines: ${falseFlags}`, ...shapeHeaders(shape)].join(", ")})`,
  progress(view) {
    const { hidden, marks, falseFound } = tally(view);
    return `${pluralize(hidden + falseFound - view.falseFlags, "cell")} to reveal, ${marks} of ${view.falseFlags} mines flagged.`;
  },
  goal: () => game.rules[0],
  nouns: { board: "minefield", move: "move" },
};
