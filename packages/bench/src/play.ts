import type { Yard, YardView } from "@digfield/bonedig";
import { hint as yardHint } from "@digfield/bonedig/solver";
import type { Position } from "@digfield/grid";
import { type Cell, Field, type FieldOptions, type FieldView } from "@digfield/truefalse";
import { hint } from "@digfield/truefalse/solver";

/** The expert board with flag counts, whose first reveal is not protected. */
export const EXPERT = { rows: 16, columns: 30, falseFlags: 99, trueFlags: 0 };

/** A way to choose the next cell. */
export type Strategy<View> = (view: View) => Position | undefined;

/** How a game ended, and the view before each of its moves. */
export interface Played<View, Game> {
  game: Game;
  views: View[];
}

/** Plays a yard to its end, by hints unless another strategy is passed. */
export function playYard(
  start: Yard,
  strategy: Strategy<YardView> = (view) => yardHint(view)?.position,
): Played<YardView, Yard> {
  return play(start, strategy, (yard, at) => yard.dig(at).game);
}

/** Plays a field to its end, by hints unless another strategy is passed. */
export function playField(
  start: Field,
  strategy: Strategy<FieldView> = (view) => hint(view)?.position,
): Played<FieldView, Field> {
  return play(start, strategy, (field, at) => field.reveal(at).game);
}

/** Returns a game after a first move in the corner that did not lose. Its neighbours are not kept clear, as `opening` would. */
export function fromSafeCorner(options: FieldOptions, seed: number): Field {
  for (let deal = 0; ; deal++) {
    const { game } = Field.create({ ...options, seed: `${seed}/${deal}` }).reveal({ row: 0, column: 0 });
    if (game.status !== "lost") return game;
  }
}

/** Plays any game to its end. */
export function play<View, Game extends { status: string; view(): View }>(
  start: Game,
  strategy: Strategy<View>,
  move: (game: Game, at: Position) => Game,
): Played<View, Game> {
  const views: View[] = [];
  let game = start;
  while (game.status === "playing") {
    const view = game.view();
    const position = strategy(view);
    const next = position ? move(game, position) : game;
    if (next === game) throw new Error("A strategy chose no cell that can be played.");
    views.push(view);
    game = next;
  }
  return { game, views };
}

/** Returns the first cell in reading order with the highest score. Open cells have none. */
export function bestCell(chances: (number | null)[][], score: (chance: number) => number): Position {
  let best = { row: 0, column: 0, score: Number.NEGATIVE_INFINITY };
  for (const [row, cells] of chances.entries()) {
    for (const [column, chance] of cells.entries()) {
      if (chance !== null && score(chance) > best.score + 1e-12) best = { row, column, score: score(chance) };
    }
  }
  return { row: best.row, column: best.column };
}

/** Returns one result for each of the seeds 0, 1, 2 and so on. */
export function overSeeds<T>(count: number, result: (seed: number) => T): T[] {
  return Array.from({ length: count }, (_, seed) => result(seed));
}

/** Returns a field after revealing the safe cells that match, in reading order, up to a number of them. */
export function revealSafeCells(
  field: Field,
  matches: (at: Position, cell: Cell) => boolean,
  most?: number,
): Field {
  const cells = field.solution();
  const targets = cells
    .positions()
    .filter((at) => cells.get(at).content !== "false-flag" && matches(at, cells.get(at)));
  return targets.slice(0, most).reduce((game, at) => game.reveal(at).game, field);
}
