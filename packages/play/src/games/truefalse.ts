import { capitalize, pluralize, shapeHeaders } from "@digfield/common";
import { DigfieldError, type Seed } from "@digfield/grid";
import {
  centre,
  DIFFICULTIES,
  Field,
  type FieldOptions,
  formatCell,
  MAX_SIDE,
  MIN_SIDE,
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

function tileOf(cell: RealCell): Tile {
  if (cell.kind === "hidden") {
    const tile: Tile = { look: "hidden", open: false, text: "", spoken: "hidden" };
    return cell.marked ? { ...tile, spoken: "hidden, marked", mark: "made" } : tile;
  }
  const text = formatCell(cell);
  if (cell.kind !== "empty") {
    const spoken = cell.kind === "true-flag" ? "true-flag, treasure" : "false-flag";
    return { look: cell.kind, open: true, text, spoken };
  }
  const { falseNearby, trueNearby } = cell;
  const look = falseNearby + trueNearby === 0 ? "clear" : "clue";
  return { look, open: true, text, spoken: `${falseNearby} false, ${trueNearby} true` };
}

const style: FieldStyle = {
  tileOf,
  revealedText: (cell) => (cell.kind === "true-flag" ? " is treasure!" : `: ${tileOf(cell).spoken}.`),
  words: { danger: "false-flag", empty: "empty", clue: "clue", mark: "mark", marked: "marked" },
  wonText: "You revealed every safe cell, and all the treasure.",
};

const SIDES = { least: MIN_SIDE, most: MAX_SIDE, usual: [4, 6, 8, 10] };

const game: Game = {
  name: "truefalse",
  title: "True/False",
  summary: "Minesweeper with treasure",
  rules: [
    "Reveal every cell without a false-flag (F). True-flags (T) are treasure.",
    "A clue such as 2/1 has 2 false-flags and 1 true-flag among its neighbours.",
  ],
  legend: [
    {
      tile: tileOf({ kind: "empty", falseNearby: 2, trueNearby: 1 }),
      text: "2 false-flags and 1 true-flag touch this cell. A 0/0 opens its neighbours.",
    },
    { tile: tileOf({ kind: "true-flag" }), text: "A true-flag is treasure. Find them all." },
    { tile: tileOf({ kind: "false-flag" }), text: "A false-flag loses the game." },
  ],
  settings: [
    countSetting("rows", "Size", MAX_SIDE, SIDES),
    countSetting("columns", "Size", MAX_SIDE, SIDES),
    {
      name: "difficulty",
      label: "Difficulty",
      summary: "how many flags there are",
      group: "Difficulty",
      default: "easy",
      choices: DIFFICULTIES.map((value) => ({ value, label: capitalize(value) })),
    },
    {
      name: "start",
      label: "Start",
      summary: "all hidden, with the centre opened, or opened so that no guess is ever needed",
      group: "Difficulty",
      default: "random",
      choices: ["random", "safe", "no-guess"].map((value) => ({
        value,
        label: `${capitalize(value)} start`,
      })),
    },
    gradeSetting("Difficulty", "start"),
    ...SHAPE_SETTINGS,
  ],
  example: { difficulty: "hard", start: "no-guess" },
  moves: fieldMoves(style),
  layers: [
    { name: "false-flag", label: "False-flag odds", of: "a false-flag", wanted: false },
    { name: "treasure", label: "Treasure odds", of: "treasure", wanted: true },
  ],
  tileWidth: 3,
  lettered: false,
  clickChords: false,
  playedForSpeed: false,
  printsMap: false,
  solvable: true,
  losable: true,
};

function deal(settings: Settings, seed: Seed | undefined, like?: Field): Field {
  const { rows, columns, difficulty, start, grade } = settings;
  if (difficulty && [rows, columns].some((side) => Number(side) < MIN_SIDE || Number(side) > MAX_SIDE)) {
    const problem = `A difficulty is for boards of ${MIN_SIDE} to ${MAX_SIDE} a side, and this one is ${rows} by ${columns}.`;
    throw new DigfieldError("invalid-option", `${problem} Start a new game to choose a difficulty.`);
  }
  // A save may have been dealt by another program, with flag counts of its own in place of a difficulty.
  const { falseFlags, trueFlags } = (!difficulty && like?.view()) || {};
  const shape = shapeFrom(settings, like);
  const options = { rows, columns, difficulty, falseFlags, trueFlags, shape, seed } as FieldOptions;
  if (start === "no-guess") return createNoGuess({ ...options, ...gradeOption(grade) });
  return Field.create(start === "safe" ? { ...options, opening: centre(options) } : options);
}

export const truefalse: Definition<Field> = {
  game,
  ...fieldDefinition(style),
  owns: ({ classic }) => !classic,
  deal,
  batch(settings, seed, games) {
    const { rows, columns, difficulty, start } = settings;
    const options = { rows, columns, difficulty, shape: shapeFrom(settings), seed } as FieldOptions;
    return new Batch({ ...options, ...(start === "safe" && { opening: centre(options) }), games });
  },
  slowStep: ({ start }) => (start === "no-guess" ? "deal" : undefined),
  settingsOf({ rows, columns, difficulty, noGuess, shape }, save, given) {
    // A save without `noGuess` may still be of a no-guess start, so the caller may say so.
    const grade = (noGuess ? save.grade : given.grade) ?? "any";
    const isNoGuess = noGuess || gradeOption(grade).grade;
    const start = isNoGuess ? "no-guess" : (given.start ?? (save.opening ? "safe" : "random"));
    return { rows, columns, ...(difficulty && { difficulty }), start, grade, ...shapeSettings(shape) };
  },
  describe(settings) {
    const { rows, columns, difficulty, start, grade } = settings;
    const parts = [
      `${rows} × ${columns}${shapeText(settings)}`,
      difficulty,
      start !== "random" && `${start} start`,
    ];
    return parts.filter(Boolean).join(", ") + gradeText(grade);
  },

  solution: (field) => ({
    title: "Where the flags were",
    cells: field
      .solution()
      .map(({ content }) =>
        content === "hole" ? " " : content === "empty" ? "." : formatCell({ kind: content }),
      )
      .toArray(),
  }),
  counters(view) {
    const { marks, trueFound } = tally(view);
    return [
      { label: "False-flags left", value: String(view.status === "won" ? 0 : view.falseFlags - marks) },
      { label: "Treasure found", value: `${trueFound} of ${view.trueFlags}` },
    ];
  },
  heading({ rows, columns, difficulty, falseFlags, trueFlags, shape }) {
    const level = difficulty ? `difficulty: ${difficulty}, ` : "";
    const totals = `${level}false-flags: ${falseFlags}, true-flags: ${trueFlags}`;
    return `Field: ${rows} by ${columns} (${[totals, ...shapeHeaders(shape)].join(", ")})`;
  },
  progress(view) {
    const { hidden, marks, trueFound, falseFound } = tally(view);
    const left = `${pluralize(hidden + falseFound - view.falseFlags, "cell")} to reveal`;
    return `${left}, ${marks} of ${view.falseFlags} marked, ${trueFound} of ${view.trueFlags} treasure found.`;
  },
  goal: () => "Reveal every cell without a false-flag.",
  nouns: { board: "field", move: "move" },
};
