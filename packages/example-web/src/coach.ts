import { formatChance } from "@digfield/grid";
import type { Lesson, Light, Match, OddsKind, Review, Tile } from "./match.ts";

/** What the coach lays over the board. */
export interface Coaching {
  odds?: OddsKind;
  /** A hint, or one move of a review. */
  lesson?: Lesson;
  /** The review that the lesson is from. */
  review?: Review;
}

export const ODDS_NAMES: Record<OddsKind, string> = {
  "false-flag": "False-flag odds",
  treasure: "Treasure odds",
  bone: "Bone odds",
};

const ROLES: Record<Light["role"], string> = {
  target: "the cell to play",
  proof: "part of the proof",
  played: "the move under review",
};

/** How many moves of a review come before the one that is shown. */
export function stepOf({ review, lesson }: Coaching): number {
  return review && lesson ? review.lessons.indexOf(lesson) : 0;
}

/** The tiles of a match, or of the position that a lesson is about, with the coach's lights and odds. */
export function coachedTiles(match: Match, { odds: kind, lesson }: Coaching): Tile[][] {
  const position = lesson?.position ?? match;
  const tiles = position.tiles();
  if (kind && position.status === "playing") {
    const { exact, chances } = position.odds(kind);
    // Most risks are small, and a root spreads those over more of the shades. Bones are shaded against the best cell.
    const best = Math.max(...chances.flat().map(Number));
    const heatOf = (chance: number): number => (kind === "bone" ? chance / best : Math.sqrt(chance));
    for (const [row, values] of chances.entries()) {
      for (const [column, chance] of values.entries()) {
        if (chance !== null)
          tiles[row][column] = withChance(tiles[row][column], kind, chance, exact, heatOf(chance));
      }
    }
  }
  for (const { at, role } of lesson?.lights ?? []) {
    const tile = tiles[at.row][at.column];
    tiles[at.row][at.column] = {
      ...tile,
      look: `${tile.look} ${role}`,
      spoken: `${tile.spoken}, ${ROLES[role]}`,
    };
  }
  return tiles;
}

function withChance(tile: Tile, kind: OddsKind, chance: number, exact: boolean, heat: number): Tile {
  // A 0 or a 1 is a proof, even among estimates.
  const proven = chance === 0 || chance === 1;
  const estimated = !exact && !proven;
  const figure = formatChance(chance);
  const words = figure.replace("<", "under ").replace(">", "over ");
  return {
    ...tile,
    look: `${tile.look} odds odds-${kind}${proven ? ` proven-${chance}` : ""}`,
    spoken: `${tile.spoken}, ${kind} chance ${estimated ? "estimated at " : ""}${words}`,
    chance: { text: `${estimated ? "~" : ""}${figure}`, heat },
  };
}
