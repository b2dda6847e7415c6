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
  act(kind: MoveKind, at: Position): Outcome;
  undo(): Match;
  tiles(): Tile[][];
  counters(): Counter[];
  /** A sentence on how a finished game went. */
  verdict(): string;
  save(): unknown;
}
