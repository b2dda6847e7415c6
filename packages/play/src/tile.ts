import { mustBe } from "@digfield/common";
import { formatChance, type Position } from "@digfield/grid";

/**
 * One cell, ready to draw. Whatever draws tiles needs to know no rule.
 * @category Drawing
 */
export interface Tile {
  /**
   * What kind of cell it is. True/False has `hidden`, `clear`, `clue`, `true-flag` and `false-flag`. BoneDig has
   * `undug`, `empty` and `bone`, Minesweeper `covered`, `number` and `mine`, and Battleship `water`, `miss`, `hit`
   * and `sunk`. A later game may bring more, so draw one that you do not know by `open`.
   */
  look: string;
  /** Whether the player has opened it. After the end, a cell that is not open may still show what it held. */
  open: boolean;
  /** What it shows, such as `1/0` or `X`. A covered cell shows nothing. */
  text: string;
  /** All that it shows, in words for a screen reader. */
  spoken: string;
  /** The player's mark, if it has one. After the end a mark is right or wrong. */
  mark?: "made" | "right" | "wrong";
  /** Which part it is of something that lies over several cells, such as a sunk ship: an end, the middle or all. */
  piece?: "top" | "bottom" | "left" | "right" | "across" | "down" | "single";
  /** Its chance, while odds are shown. */
  chance?: {
    /** From 0 to 1. */
    value: number;
    /** The figure to show. An estimate starts with `~`. */
    text: string;
    /** How deep to shade it, from 0 to 1. */
    heat: number;
    /** Whether it is the chance of something that the player would like to find. */
    wanted: boolean;
  };
  /**
   * Set where the coach points: at a cell to play, a clue that proves it, a place to look, the move under review, what
   * went wrong in that move or a wrong mark, a cell that a proof supposes something of, or a group whose flags it counts.
   */
  light?: "target" | "proof" | "area" | "played" | "culprit" | "supposed" | "group";
  /** What the steps of a proof have found of it so far. */
  finding?: {
    /** What it is known to hold, where `some` is one of two things. After `supposed-`, it holds that only if a supposition is true. */
    holds: "safe" | "danger" | "treasure" | "some" | `supposed-${"safe" | "danger" | "treasure" | "some"}`;
    /** The same in a character or two, and then `?` if it is only supposed. */
    text: string;
    /** Whether the step that is shown found it. */
    fresh: boolean;
  };
}

/**
 * Something that a game can show the odds of.
 * @category Drawing
 */
export interface Layer {
  /** Its name in code: `treasure`. */
  readonly name: string;
  /** The label of its button: `Treasure odds`. */
  readonly label: string;
  /** What it is the chance of: `a bone`. */
  readonly of: string;
  /** Whether a player would like to find it. */
  readonly wanted: boolean;
}

/**
 * The odds of one layer, as plain JSON.
 * @category Drawing
 */
export interface Odds extends Layer {
  /** A heading, which says if these are estimates: `Chance of a bone`. */
  title: string;
  /** Whether they are exact. A 0 or a 1 is a proof either way. */
  exact: boolean;
  /** Set on a no-guess board, where each figure is a share of the possible layouts and not a chance. */
  share?: true;
  /** Set where an estimate is too rough to show. Only a proven cell then has a figure. */
  rough?: true;
  /** The chance in each cell, and `null` in an open one. */
  chances: (number | null)[][];
}

/** A cell that the coach points at. */
export interface Light {
  at: Position;
  role: NonNullable<Tile["light"]>;
}

const ROLES: Record<Light["role"], string> = {
  target: "the cell to play",
  proof: "part of the proof",
  area: "a place to look",
  played: "the move under review",
  culprit: "what went wrong",
  supposed: "the start of a supposition",
  group: "part of the group that is counted",
};

/** Lights for some cells, all in one role. */
export function lit(role: Light["role"], cells: readonly Position[]): Light[] {
  if (!Array.isArray(cells)) throw mustBe(`The cells of the ${role}`, "an array of positions", cells);
  return cells.map((at) => ({ at, role }));
}

/** The same tiles, with some of them lit. */
export function withLights(tiles: Tile[][], lights: readonly Light[]): Tile[][] {
  const shown = tiles.map((row) => row.slice());
  for (const { at, role } of lights) {
    const tile = tiles[at.row][at.column];
    shown[at.row][at.column] = { ...tile, light: role, spoken: `${tile.spoken}, ${ROLES[role]}` };
  }
  return shown;
}

/** Refuses a value that is not one layer of odds for a board of this size. */
export function checkOdds(odds: Odds, rows: number, columns: number): void {
  if (typeof odds?.name !== "string") throw mustBe("The odds", "one layer of what odds() gives", odds);
  const { chances } = odds;
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) &&
    row.length === columns &&
    row.every((chance) => chance === null || Number.isFinite(chance));
  if (!Array.isArray(chances) || chances.length !== rows || !chances.every(isRow))
    throw mustBe("The chances", `${rows} rows of ${columns} numbers, as on this board`, chances);
}

/** The same tiles, with a chance on each covered one. */
export function withOdds(tiles: Tile[][], odds: Odds): Tile[][] {
  checkOdds(odds, tiles.length, tiles[0].length);
  const { name, wanted, exact, share, chances } = odds;
  // What is wanted is shaded against the best cell. Most risks are small, and a root spreads those over more shades.
  const best = chances.flat().reduce((most: number, chance) => Math.max(most, chance ?? 0), 0) || 1;
  return tiles.map((cells, row) =>
    cells.map((tile, column) => {
      const value = chances[row][column];
      if (value === null) return tile;
      const estimated = !exact && value !== 0 && value !== 1;
      const figure = formatChance(value);
      const words = figure.replace("<", "under ").replace(">", "over ");
      const spoken = share
        ? `${name} in ${estimated ? "an estimated " : ""}${words} of the possible layouts`
        : `${name} chance ${estimated ? "estimated at " : ""}${words}`;
      const heat = wanted ? value / best : Math.sqrt(value);
      return {
        ...tile,
        spoken: `${tile.spoken}, ${spoken}`,
        chance: { value, text: `${estimated ? "~" : ""}${figure}`, heat, wanted },
      };
    }),
  );
}
