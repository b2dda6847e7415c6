import { mustBe } from "@digfield/common";
import { formatChance, type Position } from "@digfield/grid";
import type { Messages } from "./locales/messages.ts";

/**
 * One cell, ready to draw. Code that draws tiles does not need to know the game's rules.
 * @category Drawing
 */
export interface Tile {
  /**
   * What kind of cell it is. True/False has `hidden`, `clear`, `clue`, `true-flag` and `false-flag`. BoneDig has
   * `undug`, `empty` and `bone`, Minesweeper `covered`, `number` and `mine`, and Battleship `water`, `miss`, `hit`
   * and `sunk`. A `hole` is no cell, and is left blank. A game from {@link defineGame} has its own, so fall back on `open` for a value that you do not know.
   */
  look: string;
  /** Whether the player has opened it. Once the game is over, a cell that is not open may still show what it held. */
  open: boolean;
  /** The text to draw, such as `3`, `1/0` or `X`. It is empty for a hidden cell. Minesweeper's blank cell has `0`. */
  text: string;
  /** A full description of the cell, for a screen reader. */
  spoken: string;
  /** The player's mark or flag, if any: `made` during play, and `right` or `wrong` once the game is over. */
  mark?: "made" | "right" | "wrong";
  /**
   * Which part of a sunk ship it is: one of its ends, a middle part (`across` or `down`), or the whole ship (`single`).
   */
  piece?: "top" | "bottom" | "left" | "right" | "across" | "down" | "single";
  /** Its probability, while odds are shown. */
  chance?: {
    /** The probability, from 0 to 1. */
    value: number;
    /** The percentage to show. An estimate starts with `~`. */
    text: string;
    /** How strongly to shade the cell, from 0 to 1. */
    heat: number;
    /** Whether it is the probability of something good, such as treasure, and not of a mine. */
    wanted: boolean;
  };
  /**
   * Why the coach highlights the cell, if it does.
   *
   * | value | the cell is |
   * | --- | --- |
   * | `target` | the one to play |
   * | `proof` | a clue that the proof uses |
   * | `area` | in the area that a nudge points to |
   * | `played` | the move under review |
   * | `culprit` | a wrong mark, or the mine that the reviewed move hit |
   * | `supposed` | the one about which the proof makes an assumption |
   * | `group` | in a group whose flags the proof counts |
   * | `clash` | one of those in an edited position that cannot all be right |
   * | `unsure` | one that the player must correct or confirm in the editor |
   */
  light?: "target" | "proof" | "area" | "played" | "culprit" | "supposed" | "group" | "clash" | "unsure";
  /** What the steps of a proof have established about the cell so far. */
  finding?: {
    /** What it holds. `some` means one of two things. The prefix `supposed-` means that this depends on an assumption. */
    holds: "safe" | "danger" | "treasure" | "some" | `supposed-${"safe" | "danger" | "treasure" | "some"}`;
    /** A symbol of one or two characters, followed by `?` if it depends on an assumption. */
    text: string;
    /** Whether the current step found it. */
    fresh: boolean;
  };
}

/**
 * Something whose probability a game can show on each cell, such as a mine or treasure.
 * @category Drawing
 */
export interface Layer {
  /** Its name in code, such as `treasure`. */
  readonly name: string;
  /** The label of its button, such as `Treasure odds`. */
  readonly label: string;
  /** The words that follow "chance of", such as `a bone`. */
  readonly of: string;
  /** Whether the player wants to find it. It is `false` for a mine. */
  readonly wanted: boolean;
}

/**
 * The probabilities of one layer, as plain JSON.
 * @category Drawing
 */
export interface Odds extends Layer {
  /** A heading, such as `Chance of a bone`. It says if the figures are estimates. */
  title: string;
  /** Whether the figures are exact. Even among estimates, a 0 or a 1 is proven. */
  exact: boolean;
  /** Set on a no-guess board, where each figure is the share of the possible layouts, and not a true probability. */
  share?: true;
  /** Set if the estimates are too imprecise to show. Every figure but a proven 0 or 1 is then `null`. */
  rough?: true;
  /** The probability for each cell, as `chances[row][column]`. It is `null` for an open cell. */
  chances: (number | null)[][];
}

/** A cell that the coach highlights, and why. */
export interface Highlight {
  at: Position;
  role: NonNullable<Tile["light"]>;
}

/** Returns highlights for some cells, all with the same role. */
export function highlight(role: Highlight["role"], cells: readonly Position[]): Highlight[] {
  return cells.map((at) => ({ at, role }));
}

/** Returns a copy of the tiles with some of them highlighted. */
export function withHighlights(
  tiles: Tile[][],
  highlights: readonly Highlight[],
  messages: Messages,
): Tile[][] {
  const shown = tiles.map((row) => row.slice());
  for (const { at, role } of highlights) {
    const tile = tiles[at.row][at.column];
    shown[at.row][at.column] = {
      ...tile,
      light: role,
      spoken: `${tile.spoken}, ${messages.spoken.roles[role]}`,
    };
  }
  return shown;
}

/** Throws unless the value is one layer of odds for a board of this size. */
export function checkOdds(odds: Odds, rows: number, columns: number): void {
  if (typeof odds?.name !== "string") throw mustBe("The odds", "one layer of what odds() returns", odds);
  const { chances } = odds;
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) &&
    row.length === columns &&
    row.every((chance) => chance === null || Number.isFinite(chance));
  if (!Array.isArray(chances) || chances.length !== rows || !chances.every(isRow))
    throw mustBe("The chances", `${rows} rows of ${columns} numbers, as on this board`, chances);
}

/** Returns a copy of the tiles with a probability on each hidden one. */
export function withOdds(tiles: Tile[][], odds: Odds, messages: Messages): Tile[][] {
  checkOdds(odds, tiles.length, tiles[0].length);
  const { wanted, exact, share, chances } = odds;
  // Good odds are shaded relative to the best cell. Most risks are small, so a square root spreads them over more shades.
  const best = chances.flat().reduce((most: number, chance) => Math.max(most, chance ?? 0), 0) || 1;
  return tiles.map((cells, row) =>
    cells.map((tile, column) => {
      const value = chances[row][column];
      if (value === null) return tile;
      const estimated = !exact && value !== 0 && value !== 1;
      const figure = formatChance(value);
      const spoken = messages.odds[share ? "share" : "chance"](odds, value, !estimated);
      const heat = wanted ? value / best : Math.sqrt(value);
      return {
        ...tile,
        spoken: `${tile.spoken}, ${spoken}`,
        chance: { value, text: `${estimated ? "~" : ""}${figure}`, heat, wanted },
      };
    }),
  );
}
