import type { Position } from "@digfield/grid";
import type { MoveKind } from "@digfield/truefalse";
import type { Address } from "./address.ts";

/** One cell, ready to draw. */
export interface Tile {
  /** The classes that style it. */
  look: string;
  /** What it shows. A pair is a clue. */
  text: string | [number, number];
  /** What it is, in words. */
  spoken: string;
  open: boolean;
  /** Its chance, while odds are shown. `heat` is from 0 to 1. */
  chance?: { text: string; heat: number };
}

/** What a board can show the odds of. */
export type OddsKind = "false-flag" | "treasure" | "bone";

export interface Odds {
  exact: boolean;
  chances: (number | null)[][];
}

/** A cell that the coach points at: one to play, a clue that proves it, or the move under review. */
export interface Light {
  at: Position;
  role: "target" | "proof" | "played";
}

/** Something that the coach has to say of a position. */
export interface Lesson {
  position: Match;
  lights: Light[];
  text: string;
}

/** A game, with a lesson on each move. */
export interface Review {
  lessons: Lesson[];
  summary: string;
}

export interface Counter {
  label: string;
  value: string;
}

/** What came of a player's action. */
export interface Outcome {
  match: Match;
  /** One sentence for the live region. */
  report: string;
}

/** A game of either kind with the address of its board, in the terms that the page draws. It holds no rules. */
export interface Match {
  readonly address: Address;
  readonly title: string;
  /** How to begin. */
  readonly invitation: string;
  readonly status: "playing" | "won" | "lost";
  readonly moveCount: number;
  readonly oddsKinds: readonly OddsKind[];
  act(kind: MoveKind, at: Position): Outcome;
  undo(): Match;
  tiles(): Tile[][];
  counters(): Counter[];
  odds(kind: OddsKind): Odds;
  hint(): Lesson | undefined;
  review(): Review;
  /** A sentence on how a finished game went. */
  verdict(): string;
  save(): unknown;
}

/** The position before each move of a match, oldest first. */
export function positionsOf(match: Match): Match[] {
  const positions = [match];
  for (let moves = match.moveCount; moves > 0; moves--) positions.unshift(positions[0].undo());
  return positions.slice(0, -1);
}

/** Lights for some cells, all in one role. */
export function lit(role: Light["role"], ...cells: Position[]): Light[] {
  return cells.map((at) => ({ at, role }));
}
