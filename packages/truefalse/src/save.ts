import { checkChoice, checkWhole, type Envelope, mustBe } from "@digfield/common";
import { DigfieldError, type Position, type Shape } from "@digfield/grid";
import { type Cell, TRUE_FLAG } from "./cell.ts";
import { checkRoom, FIRST_CLICKS, type FirstClick } from "./classic.ts";
import { formatLayout, indexOf, parseLayout } from "./layout.ts";
import type { MoveKind, PlayedMove } from "./move.ts";
import { checkOpening, DIFFICULTIES, setupFrom } from "./options.ts";
import type { Deal, Difficulty, Layout, Setup } from "./setup.ts";
import { TECHNIQUES, type Technique } from "./technique.ts";
import { copyShape } from "./view.ts";

export const FORMAT = { name: "digfield-truefalse", latest: 3 } as const;

const MOVE_KINDS: readonly MoveKind[] = ["reveal", "mark", "chord"];

/**
 * A whole game as plain JSON. It contains the solution, so do not show it to the player.
 * @category Saves
 */
export interface SavedField {
  /** The name of the save format. */
  format: "digfield-truefalse";
  /** The version of the format: 3 for a board with a shape, and otherwise 2 for Minesweeper and 1 for True/False. */
  version: 1 | 2 | 3;
  /** The rows, as {@link Field.fromLayout} takes them. They hold no mines until a classic field is dealt. */
  layout: string[];
  /** Each move, oldest first. */
  moves: PlayedMove[];
  /** How many of the first moves came with the board, to open the cells that its file showed. A review skips them. */
  given?: number;
  /** The seed that dealt the flags, where one did. */
  seed?: string;
  /** The difficulty, unless the field has its own flag counts. */
  difficulty?: Difficulty;
  /** The cell that was revealed as part of the deal, if any. */
  opening?: Position;
  /** Set in Minesweeper, and absent in True/False. */
  classic?: true;
  /** The number of mines, unless a classic field came from a layout. */
  mines?: number;
  /** How those mines are dealt. */
  firstClick?: FirstClick | "no-guess";
  /** Set if a field of True/False was dealt to need no guess. */
  noGuess?: true;
  /** The grade that a no-guess field is dealt at, if one was asked for. */
  grade?: Technique;
  /** The first reveal that the layout was dealt for, even if it has been undone. */
  dealtFor?: Position;
  /** The board's shape, unless it is the ordinary square grid. */
  shape?: Shape;
}

/** Builds a save. Fields that do not apply to the game are omitted. */
export function saveOf(
  {
    seed,
    difficulty,
    opening,
    classic,
    firstClick,
    noGuess,
    grade,
    falseFlags,
    dealtFor,
    given,
    table,
  }: Setup,
  cells: Cell[][],
  moves: PlayedMove[],
): SavedField {
  const save: SavedField = {
    format: FORMAT.name,
    version: table.shape ? 3 : classic ? 2 : 1,
    layout: formatLayout(cells),
    moves,
  };
  const standing = given ? commonPrefix(given, moves) : 0;
  if (standing > 0) save.given = standing;
  if (seed !== undefined) save.seed = seed;
  if (difficulty) save.difficulty = difficulty;
  if (opening) save.opening = { ...opening };
  if (classic) save.classic = true;
  if (firstClick) Object.assign(save, { mines: falseFlags, firstClick });
  if (noGuess) save.noGuess = true;
  if (grade && (firstClick || noGuess)) save.grade = grade;
  if (dealtFor) save.dealtFor = { ...dealtFor };
  if (table.shape) save.shape = copyShape(table.shape);
  return save;
}

/** Returns the length of the common prefix of two lists of moves. */
function commonPrefix(one: readonly PlayedMove[], other: readonly PlayedMove[]): number {
  const parting = one.findIndex(({ kind, position: { row, column } }, index) => {
    const move = other[index];
    return kind !== move?.kind || row !== move.position.row || column !== move.position.column;
  });
  return parting < 0 ? one.length : parting;
}

/** Returns the deal and the moves of a save. The moves' positions are checked when they are replayed. */
export function readSave(
  save: Envelope,
  seed: string | undefined,
): Deal & { moves: PlayedMove[]; given: number } {
  const { layout, setup } = readDeal(save, seed);
  const moves = save.moves as PlayedMove[];
  // Only a wrong move is named, because naming each one takes longer than checking it.
  const wrong = moves.findIndex((move) => !MOVE_KINDS.includes(move?.kind));
  if (wrong >= 0) checkChoice(`The kind of move ${wrong + 1}`, moves[wrong]?.kind, MOVE_KINDS);
  const given = save.given === undefined ? 0 : checkWhole("given", save.given, 0);
  return { layout, setup, moves, given };
}

/** Returns the deal of a save, and checks that its fields agree with each other. */
function readDeal(save: Envelope, seed: string | undefined): Deal {
  const isShaped = save.version === 3;
  const classic = isShaped ? save.classic !== undefined : save.version === 2;
  if (classic && save.classic !== true)
    throw mustBe("classic", `true in version ${save.version}`, save.classic);
  if (isShaped !== (save.shape !== undefined))
    throw mustBe("shape", `${isShaped ? "given" : "left out"} in version ${save.version}`, save.shape);
  const { layout, setup } = parseLayout(save.layout, classic, save.shape as Shape | undefined);
  const { rows, columns, table } = setup;
  const opening = checkOpening(save.opening, table);
  if (opening && layout[indexOf(table, opening)] >= TRUE_FLAG) {
    throw new DigfieldError("invalid-save", `There is a ${classic ? "mine" : "flag"} on the opening.`);
  }
  const difficulty =
    save.difficulty == null ? null : checkChoice("difficulty", save.difficulty, DIFFICULTIES);
  if (difficulty) {
    const { falseFlags, trueFlags } = setupFrom({ rows, columns, difficulty, shape: table.shape, seed: "" });
    if (falseFlags !== setup.falseFlags || trueFlags !== setup.trueFlags) {
      const problem = `At ${difficulty} the layout must have ${falseFlags} F and ${trueFlags} T`;
      throw new DigfieldError("invalid-save", `${problem}, not ${setup.falseFlags} and ${setup.trueFlags}.`);
    }
  }
  // Adding properties to a spread copy is slow in V8, and `setup` is not shared yet.
  const dealt = Object.assign(setup, { difficulty, opening, seed });
  if (!classic && save.noGuess === true)
    return { layout, setup: { ...dealt, noGuess: true, grade: gradeOf(save) } };
  const hasDeal = classic && (save.firstClick ?? save.mines ?? save.grade ?? save.dealtFor) !== undefined;
  return { layout, setup: hasDeal ? withFirstClick(save, layout, dealt) : dealt };
}

/** Validates the fields that say how a classic game is dealt, and adds them to its setup. */
function withFirstClick(save: Record<string, unknown>, layout: Layout, setup: Setup): Setup {
  const { table, opening, seed } = setup;
  const firstClick = checkChoice("firstClick", save.firstClick, FIRST_CLICKS);
  const grade = gradeOf(save);
  if (grade && firstClick !== "no-guess")
    throw mustBe("firstClick", '"no-guess" where there is a grade', firstClick);
  const mines = checkWhole("mines", save.mines, 0);
  checkRoom(table, mines);
  if (seed === undefined) throw mustBe("seed", "given beside firstClick", seed);
  const dealtFor = checkOpening(save.dealtFor, table, "dealtFor");
  const laid = opening || dealtFor ? mines : 0;
  if (setup.falseFlags !== laid) throw mustBe("The mines in the layout", `${laid}`, setup.falseFlags);
  if (dealtFor && firstClick !== "any" && layout[indexOf(table, dealtFor)] >= TRUE_FLAG) {
    throw new DigfieldError("invalid-save", "There is a mine on the first reveal.");
  }
  return { ...setup, falseFlags: mines, firstClick, grade, dealtFor };
}

function gradeOf({ grade }: Record<string, unknown>): Technique | undefined {
  return grade === undefined ? undefined : checkChoice("grade", grade, TECHNIQUES);
}
