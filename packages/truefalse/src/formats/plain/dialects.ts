// What each character of a position may mean. There is no standard, and one character can mean opposite things.

/** What a character that is no digit stands for. `hit` is a mine that was revealed. */
export type Meaning = "hidden" | "zero" | "flag" | "hit";

/** The meaning of some characters, in lower case. */
export type Legend = Map<string, Meaning>;

/** How messages describe each meaning. */
export const WORDS: Record<Meaning, string> = {
  hidden: "a hidden cell",
  zero: "a 0",
  flag: "a flag",
  hit: "a mine that was hit",
};

const SYMBOLS: [characters: string, meanings: Meaning[]][] = [
  ["#hu?❓❔", ["hidden"]],
  [".-_·□■▢▓█⬜⬛🟦🟩🟫🔲🔳◻◼◽◾", ["hidden", "zero"]],
  ["x", ["hidden", "flag", "hit"]],
  ["f!m*🚩⛳⚑", ["flag"]],
  ["💣", ["flag", "hit"]],
  ["@💥", ["hit"]],
  ["0", ["zero"]],
];

/** Every meaning that a character can have, outside the known dialects. */
export const MEANINGS: ReadonlyMap<string, Meaning[]> = new Map(
  SYMBOLS.flatMap(([characters, meanings]) => [...characters].map((each) => [each, meanings] as const)),
);

/** What the numbers in an array mean. The negative ones are a batch's own, and other tools write 10 and 11. */
export const NUMBERS: Legend = new Map([
  ["-1", "hidden"],
  ["-2", "hit"],
  ["10", "hidden"],
  ["11", "flag"],
]);

/**
 * The notations of known programs, with Digfield's first. Where the rules leave a choice, one that has all of a board's characters is
 * preferred.
 */
export const DIALECTS: Legend[] = [
  // Digfield
  { hidden: ".", zero: "0", flag: "!f", hit: "@" },
  // mrgriscom/minesweepr, where * is a mine that is known
  { hidden: "x", zero: ".", flag: "*" },
  // stoufa/Minesweeper-Solver, and zvikabh/minesweeper-riddle-solver
  { hidden: ".?", zero: "0", flag: "!" },
  // Dadagum/MineSweeperHinter, where X is a mine that is known
  { hidden: "#?", zero: "0", flag: "mx" },
  // Simon Tatham's Mines
  { hidden: "?", zero: "-", flag: "*", hit: "!" },
  // JSMinesweeper, where ? and M are mines that the player cannot see
  { hidden: "h?m", zero: "0", flag: "f" },
  // Metasweeper, where # is a wrong flag
  { hidden: "u?", zero: "0", flag: "f#", hit: "x@" },
  // As people write in forums
  { hidden: "?", zero: ".", flag: "f!*" },
].map(
  (dialect) =>
    new Map(
      Object.entries(dialect).flatMap(([meaning, characters]) =>
        [...characters].map((each) => [each, meaning as Meaning] as const),
      ),
    ),
);

/** Whether a character can be a cell. */
export function isSymbol(character: string): boolean {
  return /^[1-8]$/.test(character) || MEANINGS.has(character);
}
