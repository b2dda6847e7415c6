import { Field, formatCell } from "@digfield/truefalse";

/** The board that most tests play, by its link, by its tag and through the engine. */
const OPTIONS = { rows: 6, columns: 8, difficulty: "medium", seed: "abc" };
export const LINK = "#game=truefalse&rows=6&columns=8&difficulty=medium&seed=abc";
export const TAG =
  '<digfield-game game="truefalse" rows="6" columns="8" difficulty="medium" seed="abc"></digfield-game>';
export const field = Field.create(OPTIONS);
const cells = field.solution();

const where = (test) => cells.positions().filter((at) => test(cells.get(at)));
export const falseFlags = where(({ content }) => content === "false-flag");
export const [treasure] = where(({ content }) => content === "true-flag");
export const [zero] = where(
  ({ content, falseNearby, trueNearby }) => content === "empty" && falseNearby + trueNearby === 0,
);
export const [one] = where(({ content, falseNearby }) => content === "empty" && falseNearby === 1);
export const flagByOne = cells.neighbours(one).find((at) => cells.get(at).content === "false-flag");

export const rowsOf = (game) => game.view().cells.map((row) => row.map(formatCell).join(" "));

/** The reveals that win the board. */
export const winning = where(({ content }) => content !== "false-flag")
  .reduce((game, at) => game.reveal(at).game, field)
  .moves()
  .map(({ position }) => position);
