import { DigfieldError, type Position } from "@digfield/grid";
import { checkChoice } from "@digfield/grid/internal";
import { type Cell, TRUE_FLAG } from "./cell.ts";
import { formatLayout, indexIn, type Layout, parseLayout } from "./layout.ts";
import { checkOpening, DIFFICULTIES, type Difficulty, type Setup, setupFrom } from "./options.ts";
import type { MoveKind } from "./rules.ts";

export const FORMAT = { name: "digfield-truefalse", latest: 1 } as const;

/**
 * A move that was made.
 * @category Game
 */
export interface PlayedMove {
  /** What was done. */
  kind: MoveKind;
  /** The cell that it was done to. */
  position: Position;
}

/**
 * A whole game as plain JSON. It tells where the flags are, so keep it from the player.
 * @category Saves
 */
export interface SavedField {
  /** Which game this is. */
  format: "digfield-truefalse";
  /** The version of the format. */
  version: 1;
  /** The rows, as {@link Field.fromLayout} takes them. */
  layout: string[];
  /** Each move, oldest first. */
  moves: PlayedMove[];
  /** The seed that dealt the flags, where one did. */
  seed?: string;
  /** The difficulty, unless the field has its own flag counts. */
  difficulty?: Difficulty;
  /** The cell that was revealed as part of the deal, if any. */
  opening?: Position;
}

/** Writes a save. What a game does not have is left out. */
export function saveOf(
  { seed, difficulty, opening }: Setup,
  cells: Cell[][],
  moves: PlayedMove[],
): SavedField {
  const save: SavedField = { format: FORMAT.name, version: 1, layout: formatLayout(cells), moves };
  if (seed !== undefined) save.seed = seed;
  if (difficulty) save.difficulty = difficulty;
  if (opening) save.opening = { ...opening };
  return save;
}

/** Reads the deal from a save, and checks that its parts agree. */
export function dealOf(save: Record<string, unknown> & Pick<Setup, "seed">): {
  layout: Layout;
  setup: Setup;
} {
  const { layout, setup } = parseLayout(save.layout);
  const { rows, columns } = setup;
  const opening = checkOpening(save.opening, rows, columns);
  if (opening && layout[indexIn(columns, opening.row, opening.column)] >= TRUE_FLAG) {
    throw new DigfieldError("invalid-save", "There is a flag on the opening.");
  }
  const difficulty =
    save.difficulty == null ? null : checkChoice("difficulty", save.difficulty, DIFFICULTIES);
  if (difficulty) {
    const { falseFlags, trueFlags } = setupFrom({ rows, columns, difficulty, seed: "" });
    if (falseFlags !== setup.falseFlags || trueFlags !== setup.trueFlags) {
      const problem = `At ${difficulty} the layout must have ${falseFlags} F and ${trueFlags} T`;
      throw new DigfieldError("invalid-save", `${problem}, not ${setup.falseFlags} and ${setup.trueFlags}.`);
    }
  }
  return { layout, setup: { ...setup, difficulty, opening, seed: save.seed } };
}
