// What Minesweeper and True/False share. They differ mostly in their tiles and words, which a `FieldStyle` supplies.

import type { Position } from "@digfield/grid";
import {
  type Cell,
  type CellView,
  type Field,
  type FieldView,
  type PlayedMove,
  tally,
} from "@digfield/truefalse";
import { analyze, hint, review, TECHNIQUES, type Technique } from "@digfield/truefalse/solver";
import { fieldEngine } from "../engines/field.ts";
import type { Messages } from "../locales/messages.ts";
import type { FieldMessages, FieldProgress } from "../locales/parts.ts";
import type { Tile } from "../tile.ts";
import type { Definition } from "./definition.ts";
import type { GameMove } from "./game.ts";
import { MOVE_KINDS } from "./move-kinds.ts";
import { choiceSetting } from "./setting-words.ts";
import type { Setting, SettingValue } from "./settings.ts";

/** A cell of a view that has been revealed. */
export type OpenCell = Exclude<CellView, { kind: "hidden" | "hole" }>;

/** How a game draws a field and describes it. */
export interface FieldStyle {
  name: "minesweeper" | "truefalse";
  /** The look of a hidden cell. */
  hidden: string;
  openTile(cell: OpenCell, messages: Messages): Tile;
  /** Returns the sentence about one safe cell that was revealed. */
  revealedText(cell: OpenCell, at: Position, messages: Messages): string;
}

export type FieldDefinition = Definition<Field, FieldView>;

/** Returns the parts of a game's definition that follow from its style. */
export function fieldDefinition(style: FieldStyle): Omit<FieldDefinition, "title" | "deal"> {
  const { name } = style;
  return {
    name,
    engine: fieldEngine,
    play: (field, kind, at) => field[kind](at),
    status: (field) => field.status,
    view: (field) => field.view(),
    shape: (field) => field.shape,
    tiles: ({ cells }, messages) => cells.map((row) => row.map((cell) => tileOf(cell, style, messages))),
    finalTiles(field, messages) {
      const { cells } = field.view();
      return field
        .solution()
        .map(
          (cell, { row, column }) =>
            exposedTile(cell, style, messages) ?? tileOf(cells[row][column], style, messages),
        )
        .toArray();
    },
    narrate: (view, move, changed, messages) => narrate(style, view, move, changed, messages),
    refusalText(reason, at, messages) {
      const words = messages[name].play;
      return reason === "marked"
        ? words.isMarked(at)
        : reason === "cannot-chord"
          ? words.cannotChord(at)
          : words.alreadyOpen(at);
    },
    goal: (_, messages) => messages[name].goal,
    progress: (view, messages) => messages[name].progress(progressOf(view)),
    endingText: ({ status }, messages) => (status === "won" ? messages[name].won : messages[name].play.lost),
    describe: (settings, messages) => messages[name].describe(settings),
    boardName: (messages) => messages[name].board,
    hint: (view) => hint(view),
    odds(view) {
      const { exact, falseFlag, trueFlag } = analyze(view);
      // A no-guess deal favours some layouts, so the share of layouts with a mine in a cell is not its probability.
      return { chances: [falseFlag, trueFlag], exact, share: view.noGuess && !view.firstClick };
    },
    review: (field) => review(field),
  };
}

export function tileOf(cell: CellView, style: FieldStyle, messages: Messages): Tile {
  if (cell.kind === "hole") return { look: "hole", open: false, text: "", spoken: messages.match.hole };
  if (cell.kind !== "hidden") return style.openTile(cell, messages);
  const words = messages[style.name].play;
  const tile: Tile = { look: style.hidden, open: false, text: "", spoken: words.hidden };
  return cell.marked ? { ...tile, spoken: words.hiddenMarked, mark: "made" } : tile;
}

export function fieldMoves({ moves }: FieldMessages): GameMove[] {
  return MOVE_KINDS.map((kind) => ({ kind, name: kind, ...moves[kind] }));
}

function progressOf(view: FieldView): FieldProgress {
  const { falseFlags, trueFlags } = view;
  const { hidden, marks, trueFound, falseFound } = tally(view);
  return { safeLeft: hidden + falseFound - falseFlags, marks, falseFlags, trueFound, trueFlags };
}

function narrate(
  style: FieldStyle,
  { cells }: FieldView,
  move: PlayedMove,
  changed: Position[],
  messages: Messages,
): string {
  const words = messages[style.name].play;
  const { kind, position: at } = move;
  const holding = (content: string): Position[] =>
    changed.filter(({ row, column }) => cells[row][column].kind === content);
  const [fatal] = holding("false-flag");
  if (fatal) return words.hit(fatal);
  if (kind === "chord" || changed.length > 1)
    return words.opened(at, changed.length, holding("true-flag").length);
  const cell = cells[at.row][at.column];
  return cell.kind === "hidden"
    ? words.toggled(at, cell.marked)
    : style.revealedText(cell as OpenCell, at, messages);
}

/** Returns the tile that a finished game shows for a cell that stayed hidden with a flag or a mark (M6). */
function exposedTile(
  { content, revealed, marked }: Cell,
  style: FieldStyle,
  messages: Messages,
): Tile | undefined {
  if (revealed || content === "hole" || (content === "empty" && !marked)) return undefined;
  const tile = tileOf(content === "empty" ? { kind: "hidden", marked } : { kind: content }, style, messages);
  const verdict = marked ? (content === "false-flag" ? "right" : "wrong") : undefined;
  const spoken = messages[style.name].play.exposed(content, verdict);
  return { ...tile, open: false, spoken, ...(verdict && { mark: verdict }) };
}

/** Returns the `grade` setting. Choosing a grade sets the setting named `start` to `no-guess`. */
export function gradeSetting(group: string, start: string, { fieldSettings }: Messages): Setting {
  return choiceSetting("grade", group, fieldSettings.grade, ["any", ...TECHNIQUES], (value) =>
    value === "any" ? undefined : { needs: { [start]: "no-guess" } },
  );
}

/** Converts the `grade` setting to the engine's option. */
export function gradeOption(grade: SettingValue | undefined): { grade?: Technique } {
  return grade === undefined || grade === "any" ? {} : { grade: grade as Technique };
}
