// The types that a catalogue's messages take, or that several of its sections have.
import type { Position } from "@digfield/grid";

export type { Settings, SettingValue } from "../games/settings.ts";

/** The messages about play that Minesweeper and True/False each have, in their own terms. */
export interface FieldMessages {
  /** Each kind of move, with a label for a button and what it does. */
  moves: Record<"reveal" | "mark" | "chord", Record<"label" | "summary", string>>;
  /** The spoken text of a hidden cell. */
  hidden: string;
  /** The spoken text of a hidden cell with a mark. */
  hiddenMarked: string;
  /** The spoken text of a cell that stayed hidden in a finished game. The verdict is on its mark, if it has one. */
  exposed(content: "false-flag" | "true-flag" | "empty", verdict?: "right" | "wrong"): string;
  /** A move revealed the false-flag here. */
  hit(at: Position): string;
  /** A move opened several cells, some perhaps with treasure. */
  opened(at: Position, cells: number, treasure: number): string;
  /** A mark was put on a cell, or taken off it. */
  toggled(at: Position, isMarked: boolean): string;
  /** A move was refused because its cell is open. */
  alreadyOpen(at: Position): string;
  /** A reveal was refused because its cell is marked. */
  isMarked(at: Position): string;
  /** A chord was refused. */
  cannotChord(at: Position): string;
  /** The sentence that ends a lost game. */
  lost: string;
}

/** How far a game of Minesweeper or True/False has come. */
export type FieldProgress = Record<"safeLeft" | "marks" | "falseFlags" | "trueFound" | "trueFlags", number>;
