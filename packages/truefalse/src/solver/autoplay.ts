import { effortOf, mustBe } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { Field } from "../field.ts";
import type { FieldView } from "../view.ts";
import { gameSteps, MoveChooser } from "./advice/guess/chooser.ts";
import { withWorkspace } from "./exact/workspace.ts";
import { bestFirstCell, isProtected } from "./first-click.ts";
import type { GuessOptions } from "./hint.ts";
import { type CellIndex, cellAt, FALSE, positionOf } from "./model/packing.ts";
import { outcomeOf, type Puzzle, puzzleOf, recordReveal } from "./model/puzzle.ts";

/**
 * Plays a game to its end from views alone. It reveals every safe cell, and then guesses as {@link hint} would, so
 * the two win the same boards. Where the first click is protected, it starts in the corner, or a little way in if that
 * click is sure to spread. Marks count for nothing, and one comes off where its cell is to be revealed. A game that
 * is over comes back as it is.
 *
 * On a custom board the whole game has one bound on work, which the `effort` multiplies. Near it, a guess is the safest
 * cell, and past it, the safest by the clues around one place.
 *
 * @example
 * ```ts
 * import { autoplay, createNoGuess } from "@digfield/truefalse/solver";
 *
 * console.log(autoplay(createNoGuess({ level: "expert", seed: "bot" })).status); // won
 * ```
 * @category Solver
 */
export function autoplay(game: Field, options?: GuessOptions): Field {
  if (typeof game?.view !== "function" || typeof game.reveal !== "function")
    throw mustBe("The game", "a Field", game);
  const effort = effortOf(options);
  if (game.status !== "playing") return game;
  let view = game.view();
  // One puzzle lasts the whole game, so that nothing is proven twice.
  const puzzle = puzzleOf(view);
  const { numbering } = puzzle;
  const first = isProtected(view, puzzle) ? bestFirstCell(view) : undefined;

  return withWorkspace(numbering, (workspace) => {
    const chooser = new MoveChooser(workspace, puzzle, gameSteps(view, effort), effort);
    const choose = (): Position[] => chooser.next(view).map((cell) => positionOf(numbering, cell));
    for (let targets = first ? [first] : choose(); ; targets = choose()) {
      const { field, revealed } = revealAll(game, targets);
      if (field.status !== "playing") return field;
      game = field;
      view = field.view();
      learn(puzzle, view, revealed);
    }
  });
}

/** Reveals each target that an earlier one's spread has not, and lists all the cells that this opens. */
function revealAll(field: Field, targets: Position[]): { field: Field; revealed: Position[] } {
  const revealed: Position[] = [];
  for (const target of targets) {
    let move = field.reveal(target);
    if (!move.ok && move.reason === "marked") move = field.mark(target).game.reveal(target);
    if (!move.ok) continue;
    field = move.game;
    for (const position of move.changed) revealed.push(position);
  }
  return { field, revealed };
}

/** Takes in the cells that were revealed, which include all that were known to be safe, and drops known false-flags. */
function learn(puzzle: Puzzle, view: FieldView, revealed: Position[]): void {
  const { numbering, domains } = puzzle;
  for (const { row, column } of revealed)
    recordReveal(puzzle, cellAt(numbering, row, column), outcomeOf(view.cells[row][column]));
  const hidden: CellIndex[] = [];
  for (const cell of puzzle.hidden) {
    if (domains[cell] === FALSE) puzzle.falseFlags--;
    else if (domains[cell] & FALSE) hidden.push(cell);
  }
  puzzle.hidden = hidden;
}
