import { mustBe, shapeHeaders } from "@digfield/common";
import { DigfieldError, type Position, type Seed } from "@digfield/grid";
import {
  type Cell,
  Field,
  type FieldOptions,
  LEVELS,
  type Level,
  type Measures,
  measure,
  type SavedField,
  tally,
} from "@digfield/truefalse";
import { Batch } from "@digfield/truefalse/batch";
import { createNoGuess } from "@digfield/truefalse/solver";
import { en } from "../locales/en/index.ts";
import type { Messages } from "../locales/messages.ts";
import type { Description } from "./definition.ts";
import {
  type FieldDefinition,
  type FieldStyle,
  fieldDefinition,
  fieldMoves,
  gradeOption,
  gradeSetting,
  tileOf,
} from "./field-game.ts";
import { choiceSetting, valueSetting } from "./setting-words.ts";
import type { Settings } from "./settings.ts";
import { shapeFrom, shapeSettings, shapeSettingsIn } from "./shape-settings.ts";

/** The most rows or columns that the solver takes. */
const MAX_SIDE = 100;

const style: FieldStyle = {
  name: "minesweeper",
  hidden: "covered",
  openTile: (cell, { minesweeper: words }) =>
    cell.kind === "empty"
      ? { look: "number", open: true, text: String(cell.falseNearby), spoken: words.number(cell.falseNearby) }
      : { look: "mine", open: true, text: "*", spoken: words.mine },
  revealedText: (cell, at, messages) =>
    messages.minesweeper.revealed(at, cell.kind === "empty" ? cell.falseNearby : 0),
};

function translate(messages: Messages): Description & { title: string } {
  const { minesweeper: words, fieldSettings } = messages;
  const { title, summary, rules, legend } = words;
  const [level, firstClick] = [words.level.label, words.firstClick.label];
  const { rows, columns, mines } = LEVELS.beginner;
  const sides = { least: 1, most: MAX_SIDE, usual: [] };
  return {
    title,
    summary,
    rules,
    legend: [
      {
        tile: tileOf({ kind: "empty", falseNearby: 2, trueNearby: 0 }, style, messages),
        text: legend.number,
      },
      { tile: tileOf({ kind: "hidden", marked: true }, style, messages), text: legend.flag },
      { tile: tileOf({ kind: "false-flag" }, style, messages), text: legend.mine },
    ],
    settings: [
      choiceSetting("level", level, words.level, Object.keys(LEVELS) as Level[], (value) => ({
        sets: LEVELS[value],
      })),
      valueSetting("rows", level, fieldSettings.rows, rows, sides),
      valueSetting("columns", level, fieldSettings.columns, columns, sides),
      valueSetting("mines", level, words.mines, mines, { least: 0, most: MAX_SIDE ** 2, usual: [] }),
      choiceSetting("first-click", firstClick, words.firstClick, ["safe", "any", "opening", "no-guess"]),
      gradeSetting(firstClick, "first-click", messages),
      { ...valueSetting("first-cell", firstClick, words.firstCell, []), cell: true },
      ...shapeSettingsIn(messages),
    ],
    moves: fieldMoves(words.play),
    layers: [{ name: "mine", ...words.odds, wanted: false }],
  };
}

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

export const minesweeper: FieldDefinition = {
  ...fieldDefinition(style),
  ...translate(en),
  translate,
  example: { level: "expert", "first-click": "no-guess" },
  clickChords: true,
  playedForSpeed: true,
  owns: ({ classic }) => classic === true,
  deal: (settings, _, { seed, like }) => deal(settings, seed, like),
  batch: (settings, seed, games) => new Batch({ ...optionsOf(settings, seed), games }),
  slowStep(settings) {
    if (settings["first-click"] !== "no-guess") return undefined;
    return "first-cell" in settings ? "deal" : "first-reveal";
  },
  settingsOf(
    { rows, columns, falseFlags: mines, firstClick: protection = "safe", shape },
    save: Partial<SavedField>,
  ) {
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

  solution: (field, messages) => ({
    title: messages.minesweeper.solution(field.status === "lost"),
    cells: field.solution().map(letterOf).toArray(),
  }),
  counters: (view, { minesweeper: words }) => [
    {
      label: words.minesLeft,
      value: String(view.status === "won" ? 0 : view.falseFlags - tally(view).marks),
    },
  ],
  measure: measuresOf,
  heading: ({ rows, columns, falseFlags, shape }) =>
    `Minefield: ${rows} by ${columns} (${[`mines: ${falseFlags}`, ...shapeHeaders(shape)].join(", ")})`,
};
