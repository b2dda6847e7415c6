import { checkGame, effortOf } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { Field } from "../field.ts";
import type { FieldView } from "../view.ts";
import { gameSteps, MoveChooser } from "./advice/guess/chooser.ts";
import { withWorkspace } from "./exact/workspace.ts";
import { bestFirstCell, isProtected } from "./first-click.ts";
import type { GuessOptions } from "./hint.ts";
import { type CellIndex, cellAt, FALSE, positionOf } from "./model/packing.ts";
import { outcomeOf, type Puzzle, puzzleOf, recordReveal } from "./model/puzzle.ts";
import { settingsOf } from "./model/standard.ts";

/**
 * Plays a game to its end, using only what a player can see, and returns the finished game. It reveals every safe cell
 * and then guesses as {@link hint} would, so the two win the same boards. A protected first click is made where
 * a hint would make it. Marks are ignored, and are removed from the cells that it reveals. A finished
 * game is returned unchanged.
 *
 * On a custom or shaped board, the whole game has one work limit, which `effort` multiplies. Near that limit, each guess is
 * simply the safest cell. Past it, each guess uses only the clues around one cell.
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
  checkGame(game, "Field", ["view", "reveal"]);
  const effort = effortOf(options);
  if (game.status !== "playing") return game;
  let view = game.view();
  // One puzzle lasts the whole game, so that nothing is proven twice.
  const puzzle = puzzleOf(view);
  const { table } = puzzle;
  const first = isProtected(view, puzzle) ? bestFirstCell(view, puzzle) : undefined;

  return withWorkspace(table, (workspace) => {
    const chooser = new MoveChooser(workspace, puzzle, gameSteps(settingsOf(view, table), effort), effort);
    const choose = (): Position[] => chooser.next(view).map((cell) => positionOf(table, cell));
    for (let targets = first ? [first] : choose(); ; targets = choose()) {
      const { field, revealed } = revealAll(game, targets);
      if (field.status !== "playing") return field;
      game = field;
      view = field.view();
      learn(puzzle, view, revealed);
    }
  });
}

/** Reveals each target that is still hidden. Returns the new field and all the cells that were revealed. */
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

/** Records the revealed cells, which include all those proven safe, and removes proven false-flags from `hidden`. */
function learn(puzzle: Puzzle, view: FieldView, revealed: Position[]): void {
  const { table, domains } = puzzle;
  for (const { row, column } of revealed)
    recordReveal(puzzle, cellAt(table, row, column), outcomeOf(view.cells[row][column]));
  const hidden: CellIndex[] = [];
  for (const cell of puzzle.hidden) {
    if (domains[cell] === FALSE) puzzle.falseFlags--;
    else if (domains[cell] & FALSE) hidden.push(cell);
  }
  puzzle.hidden = hidden;
}
