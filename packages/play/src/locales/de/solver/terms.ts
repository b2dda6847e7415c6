import type { FieldView } from "@digfield/truefalse";

/** The words of Minesweeper or of True/False. Every noun is feminine, so they share their articles. */
export interface Terms {
  /** Whether there are true-flags, so that a clue has two numbers and a safe cell need not be empty. */
  hasTreasure: boolean;
  /** The flag that loses the game. Its plural adds an "n". */
  danger: string;
  /** What a player puts on a cell. */
  mark: string;
  marks: string;
  /** The number of flags on the whole board. */
  totals: string;
}

const TRUE_FALSE: Terms = {
  hasTreasure: true,
  danger: "Falsch-Flagge",
  mark: "Markierung",
  marks: "Markierungen",
  totals: "Flaggenzahl",
};

const MINESWEEPER: Terms = {
  hasTreasure: false,
  danger: "Mine",
  mark: "Fahne",
  marks: "Fahnen",
  totals: "Minenzahl",
};

/** Returns True/False's terms if the board has true-flags, and otherwise Minesweeper's, as the solver does. */
export function termsOf({ trueFlags }: FieldView): Terms {
  return trueFlags > 0 ? TRUE_FALSE : MINESWEEPER;
}
