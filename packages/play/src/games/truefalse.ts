import { shapeHeaders } from "@digfield/common";
import { DigfieldError, type Seed } from "@digfield/grid";
import {
  centre,
  DIFFICULTIES,
  Field,
  type FieldOptions,
  formatCell,
  MAX_SIDE,
  MIN_SIDE,
  type SavedField,
  tally,
} from "@digfield/truefalse";
import { Batch } from "@digfield/truefalse/batch";
import { createNoGuess } from "@digfield/truefalse/solver";
import { en } from "../locales/en/index.ts";
import type { Messages } from "../locales/messages.ts";
import type { Tile } from "../tile.ts";
import type { Description } from "./definition.ts";
import {
  type FieldDefinition,
  type FieldStyle,
  fieldDefinition,
  fieldMoves,
  gradeOption,
  gradeSetting,
  type OpenCell,
} from "./field-game.ts";
import { choiceSetting, valueSetting } from "./setting-words.ts";
import type { Settings } from "./settings.ts";
import { shapeFrom, shapeSettings, shapeSettingsIn } from "./shape-settings.ts";

function openTile(cell: OpenCell, { truefalse: words }: Messages): Tile {
  const text = formatCell(cell);
  if (cell.kind !== "empty")
    return {
      look: cell.kind,
      open: true,
      text,
      spoken: cell.kind === "true-flag" ? words.trueFlag : words.falseFlag,
    };
  const { falseNearby, trueNearby } = cell;
  const look = falseNearby + trueNearby === 0 ? "clear" : "clue";
  return { look, open: true, text, spoken: words.clue(falseNearby, trueNearby) };
}

const style: FieldStyle = {
  name: "truefalse",
  hidden: "hidden",
  openTile,
  revealedText: (cell, at, messages) =>
    cell.kind === "true-flag"
      ? messages.truefalse.foundTreasure(at)
      : messages.truefalse.revealed(at, openTile(cell, messages).spoken),
};

const SIDES = { least: MIN_SIDE, most: MAX_SIDE, usual: [4, 6, 8, 10] };

function translate(messages: Messages): Description & { title: string } {
  const { truefalse: words, fieldSettings } = messages;
  const { title, summary, rules, legend, sizeGroup } = words;
  const group = words.difficulty.label;
  return {
    title,
    summary,
    rules,
    legend: [
      { tile: openTile({ kind: "empty", falseNearby: 2, trueNearby: 1 }, messages), text: legend.clue },
      { tile: openTile({ kind: "true-flag" }, messages), text: legend.trueFlag },
      { tile: openTile({ kind: "false-flag" }, messages), text: legend.falseFlag },
    ],
    settings: [
      valueSetting("rows", sizeGroup, fieldSettings.rows, MAX_SIDE, SIDES),
      valueSetting("columns", sizeGroup, fieldSettings.columns, MAX_SIDE, SIDES),
      choiceSetting("difficulty", group, words.difficulty, DIFFICULTIES),
      choiceSetting("start", group, words.start, ["random", "safe", "no-guess"]),
      gradeSetting(group, "start", messages),
      ...shapeSettingsIn(messages),
    ],
    moves: fieldMoves(words.play),
    layers: [
      { name: "false-flag", ...words.falseOdds, wanted: false },
      { name: "treasure", ...words.treasureOdds, wanted: true },
    ],
  };
}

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

export const truefalse: FieldDefinition = {
  ...fieldDefinition(style),
  ...translate(en),
  translate,
  example: { difficulty: "hard", start: "no-guess" },
  tileWidth: 3,
  owns: ({ classic }) => !classic,
  deal: (settings, _, { seed, like }) => deal(settings, seed, like),
  batch(settings, seed, games) {
    const { rows, columns, difficulty, start } = settings;
    const options = { rows, columns, difficulty, shape: shapeFrom(settings), seed } as FieldOptions;
    return new Batch({ ...options, ...(start === "safe" && { opening: centre(options) }), games });
  },
  slowStep: ({ start }) => (start === "no-guess" ? "deal" : undefined),
  settingsOf({ rows, columns, difficulty, noGuess, shape }, save: Partial<SavedField>, given) {
    // A save without `noGuess` may still be of a no-guess start, so the caller may say so.
    const grade = (noGuess ? save.grade : given.grade) ?? "any";
    const isNoGuess = noGuess || gradeOption(grade).grade;
    const start = isNoGuess ? "no-guess" : (given.start ?? (save.opening ? "safe" : "random"));
    return { rows, columns, ...(difficulty && { difficulty }), start, grade, ...shapeSettings(shape) };
  },

  solution: (field, messages) => ({
    title: messages.truefalse.solution,
    cells: field
      .solution()
      .map(({ content }) =>
        content === "hole" ? " " : content === "empty" ? "." : formatCell({ kind: content }),
      )
      .toArray(),
  }),
  counters(view, { truefalse: words, figures }) {
    const { marks, trueFound } = tally(view);
    return [
      { label: words.falseFlagsLeft, value: String(view.status === "won" ? 0 : view.falseFlags - marks) },
      { label: words.treasureFound, value: figures.partOf(trueFound, view.trueFlags) },
    ];
  },
  heading({ rows, columns, difficulty, falseFlags, trueFlags, shape }) {
    const level = difficulty ? `difficulty: ${difficulty}, ` : "";
    const totals = `${level}false-flags: ${falseFlags}, true-flags: ${trueFlags}`;
    return `Field: ${rows} by ${columns} (${[totals, ...shapeHeaders(shape)].join(", ")})`;
  },
};
