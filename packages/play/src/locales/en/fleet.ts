// The messages about a player's own fleet in Battleship: placing it, and the enemy's shots at it.
import type { LineFault } from "@digfield/bonedig";
import { pluralize } from "@digfield/common";

/** Why a ship may not lie somewhere. It has the values of `reason` in what `checkLines` returns. */
type Reason = LineFault["reason"];

const FAULTS: Record<Reason, string> = {
  "out-of-bounds": "it would run off the board",
  overlapping: "it would cross another ship",
  touching: "it would touch another ship",
  "wrong-length": "the fleet has no ship of that length",
  "too-many": "every ship of that length is placed",
};

const direction = (down: boolean): string => (down ? "down" : "across");
const ship = (length: number, down: boolean): string =>
  length > 1 ? `ship of ${length}, ${direction(down)}` : "ship of 1";

export const fleet = {
  water: "water",
  ship: (length: number, down: boolean): string => `your ${ship(length, down)}`,
  damaged: (length: number): string => `hit on your ship of ${length}`,
  preview: (length: number, down: boolean, fault: Reason | undefined): string =>
    `${ship(length, down)}, ${fault ? `not here: ${FAULTS[fault]}` : "can go here"}`,
  place: (length: number, down: boolean): string => `Place a ${ship(length, down)}.`,
  holding: (length: number, down: boolean): string => `You are holding a ${ship(length, down)}.`,
  /** `cell` is a name such as `B7`. */
  placed: (length: number, down: boolean, cell: string): string =>
    `The ship of ${length} lies ${length > 1 ? `${direction(down)} from` : "at"} ${cell}.`,
  refused: (fault: Reason): string => `The ship cannot go there: ${FAULTS[fault]}.`,
  ready: "Your fleet is ready.",
  enemyMissed: (cell: string): string => `The enemy fired at ${cell}, and missed.`,
  enemyHit: (cell: string, length: number): string =>
    `The enemy fired at ${cell}, and hit your ship of ${length}.`,
  enemySank: (cell: string, length: number): string =>
    `The enemy fired at ${cell}, and sank your ship of ${length}.`,
  lost: (shots: number): string => `Your fleet was sunk in ${pluralize(shots, "shot")}.`,
};
