// What Minesweeper and True/False share. They differ mostly in their words, which a `FieldStyle` supplies.
import { capitalize, pluralize } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { Cell, CellView, Field, FieldView, PlayedMove } from "@digfield/truefalse";
import { TECHNIQUES, type Technique } from "@digfield/truefalse/solver";
import { fieldEngine } from "../engines/field.ts";
import type { Tile } from "../tile.ts";
import { where } from "./cell-names.ts";
import type { Definition } from "./definition.ts";
import type { GameMove } from "./game.ts";
import type { Setting, SettingValue } from "./settings.ts";

/** A cell of a view that is not a hole. */
export type RealCell = Exclude<CellView, { kind: "hole" }>;

/** How a game draws a field and names its parts. */
export interface FieldStyle {
  tileOf(cell: RealCell): Tile;
  /** Returns the rest of a sentence about one safe cell that was revealed, to follow the cell's name. */
  revealedText(cell: Exclude<RealCell, { kind: "hidden" }>): string;
  /** The game's words for a false-flag, an empty cell, a clue, a mark and a marked cell. */
  words: Record<"danger" | "empty" | "clue" | "mark" | "marked", string>;
  /** The sentence that ends a game that was won. */
  wonText: string;
}

type SharedParts = "engine" | "shape" | "tiles" | "finalTiles" | "narrate" | "refusalText" | "endingText";

/** Returns the parts of a game's definition that follow from its style. */
export function fieldDefinition(style: FieldStyle): Pick<Definition<Field>, SharedParts> {
  const { danger, clue, mark, marked } = style.words;
  const refusals: Record<string, string> = {
    "already-open": "is already revealed",
    marked: `is ${marked}. Take the ${mark} off to reveal it`,
    "cannot-chord": `cannot be chorded. A chord needs a ${clue} with all its ${danger}s ${marked}, and a cell left to reveal`,
  };
  const tileOf = (cell: CellView): Tile =>
    cell.kind === "hole" ? { look: "hole", open: false, text: "", spoken: "hole" } : style.tileOf(cell);
  return {
    engine: fieldEngine,
    shape: (field) => field.shape,
    tiles: ({ cells }) => cells.map((row) => row.map(tileOf)),
    finalTiles(field) {
      const { cells } = field.view();
      return field
        .solution()
        .map((cell, { row, column }) => exposedTile(cell, style) ?? tileOf(cells[row][column]))
        .toArray();
    },
    narrate: (view, move, changed) => narrate(style, view, move, changed),
    refusalText: (reason, at) => `${where(at)} ${refusals[reason]}.`,
    endingText: ({ status }) =>
      status === "won" ? style.wonText : `The review shows whether hitting that ${danger} was bad luck.`,
  };
}

export function fieldMoves({ words: { danger, clue, mark, marked } }: FieldStyle): GameMove[] {
  const markSummary = `${mark} a cell as a ${danger}, or take its ${mark} off`;
  const chordSummary = `reveal the other neighbours of a ${clue} whose ${danger}s are all ${marked}`;
  return [
    { kind: "reveal", name: "reveal", label: "Reveal", summary: "reveal a cell" },
    { kind: "mark", name: "mark", label: capitalize(mark), summary: markSummary },
    { kind: "chord", name: "chord", label: "Chord", summary: chordSummary },
  ];
}

function narrate(style: FieldStyle, { cells }: FieldView, move: PlayedMove, changed: Position[]): string {
  const { kind, position: at } = move;
  const holding = (content: string): Position[] =>
    changed.filter(({ row, column }) => cells[row][column].kind === content);
  const [fatal] = holding("false-flag");
  if (fatal) return `${where(fatal)} is a ${style.words.danger}.`;
  if (kind === "chord" || changed.length > 1) {
    const treasure = holding("true-flag").length;
    return `${where(at)} opened ${pluralize(changed.length, "cell")}${treasure ? `, ${treasure} with treasure` : ""}.`;
  }
  const cell = cells[at.row][at.column] as RealCell;
  if (cell.kind === "hidden")
    return `${where(at)} is ${cell.marked ? "" : "no longer "}${style.words.marked}.`;
  return where(at) + style.revealedText(cell);
}

/** Returns the tile that a finished game shows for a cell that stayed hidden with a flag or a mark (M6). */
function exposedTile({ content, revealed, marked }: Cell, { tileOf, words }: FieldStyle): Tile | undefined {
  if (revealed || content === "hole" || (content === "empty" && !marked)) return undefined;
  const tile = {
    ...tileOf(content === "empty" ? { kind: "hidden", marked } : { kind: content }),
    open: false,
  };
  const held = { "false-flag": words.danger, "true-flag": "true-flag", empty: words.empty }[content];
  if (!marked) return { ...tile, spoken: `${held}, not revealed` };
  const mark = content === "false-flag" ? "right" : "wrong";
  return { ...tile, mark, spoken: `${held}, ${mark} ${words.mark}` };
}

/** Returns the setting for a number of rows, columns or mines. */
export function countSetting(name: string, group: string, initial: number, range: Setting["range"]): Setting {
  return { name, label: capitalize(name), summary: `the number of ${name}`, group, default: initial, range };
}

/** Returns the `grade` setting. Choosing a grade sets the setting named `start` to `no-guess`. */
export function gradeSetting(group: string, start: string): Setting {
  const graded = TECHNIQUES.map((value) => ({
    value,
    label: `${capitalize(value)} grade`,
    needs: { [start]: "no-guess" },
  }));
  return {
    name: "grade",
    label: "Grade",
    summary: "deal a no-guess board whose hardest step is of this technique",
    group,
    default: "any",
    choices: [{ value: "any", label: "Any grade" }, ...graded],
  };
}

/** Converts the `grade` setting to the engine's option. */
export function gradeOption(grade: SettingValue | undefined): { grade?: Technique } {
  return grade === undefined || grade === "any" ? {} : { grade: grade as Technique };
}

/** Returns the words that a grade adds to a board's description. */
export function gradeText(grade: SettingValue | undefined): string {
  return gradeOption(grade).grade ? `, ${grade} grade` : "";
}
