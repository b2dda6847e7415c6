/** What a game's errors call its board, a line, one cell of a line, and such a cell once it is found. */
export interface Nouns {
  board: string;
  line: string;
  cell: string;
  hit: string;
}

export const YARD_NOUNS: Nouns = { board: "yard", line: "line", cell: "bone", hit: "bone" };
export const SEA_NOUNS: Nouns = { board: "sea", line: "ship", cell: "cell", hit: "hit" };

/** A yard that announces its sunk lines is a game of Battleship. */
export function nounsOf({ announce }: { announce: boolean }): Nouns {
  return announce ? SEA_NOUNS : YARD_NOUNS;
}
