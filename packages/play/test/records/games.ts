import { Match } from "../../src/index.ts";

export const beginner = (seed, options = {}) => Match.create({ game: "minesweeper", seed, ...options });

/** Makes the first click, at time 0. */
export const started = (match) => match.play("reveal", { row: 0, column: 0 }, { milliseconds: 0 }).game;

/** The hidden cells that hold a mine, a false-flag, a bone or a ship, or else those that do not. */
export function hiddenCells(match, holding) {
  const tiles = match.tiles();
  return match
    .solution()
    .cells.flatMap((cells, row) => cells.map((content, column) => ({ row, column, content })))
    .filter(({ row, column, content }) => !tiles[row][column].open && /[^.xT0]/.test(content) === holding)
    .map(({ row, column }) => ({ row, column }));
}

/** Plays to a win, with every move after the first at this time. With no time, the moves have none. */
export function won(start, milliseconds) {
  let match = start.length === 0 && start.game.name === "minesweeper" ? started(start) : start;
  const timing = milliseconds === undefined ? undefined : { milliseconds };
  for (const at of hiddenCells(match, !match.game.losable)) match = match.play("reveal", at, timing).game;
  return match;
}

export function lost(start) {
  const match = start.length === 0 ? started(start) : start;
  return match.play("reveal", hiddenCells(match, true)[0], { milliseconds: 1 }).game;
}
