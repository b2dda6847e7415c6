import type { Move, Position } from "@digfield/grid";

/** What both engines' games have in common. */
export interface Playable<Game, View = unknown> {
  readonly status: "playing" | "won" | "lost";
  undo(): Game;
  view(): View;
  save(): object;
}

/** The chance of one kind of thing in each hidden cell. */
export interface Odds {
  /** What it is the chance of: "a bone". */
  of: string;
  /** Whether a player would like to find it. */
  wanted: boolean;
  exact: boolean;
  chances: (number | null)[][];
}

/** An engine and its solver, in the terms that the commands share. */
export interface Engine<Game, View, Analysis = unknown> {
  /** The game's command. */
  name: string;
  /** The moves, by their names in JSON lines. The first is the one that a hint asks for. */
  kinds: readonly string[];
  move(game: Game, kind: string, at: Position): Move<Game, string>;
  load(saved: unknown): Game;
  parseView(text: string): View;
  analyze(view: View): Analysis;
  hint(view: View): { position: Position; text: string } | undefined;
  review(game: Game): { moves: { text: string }[]; summary: string };
  odds(analysis: Analysis): Odds[];
  /** The text of each cell. */
  cells(view: View): string[][];
  /** The player's grid under its title. */
  board(view: View, colour: boolean): string;
}

/** An engine with the types of its game forgotten, for a command that takes either. */
export type AnyEngine = Engine<Playable<unknown>, unknown>;
