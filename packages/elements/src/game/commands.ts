import type { Table } from "@digfield/play";
import type { Question } from "./coach.ts";

/** What the keys and the buttons can ask of a game. */
export interface Commands {
  newGame(): void;
  undo(): void;
  redo(): void;
  ask(question: Question): void;
  /** Shows the position after so many moves. */
  seek(played: number): void;
  /** Looks so many moves on or back, or in a solution so many steps. */
  step(by: number): void;
  /** Plays a replay, or pauses it. */
  playOrPause(): void;
  /** Puts the focus on the board. */
  focus(): void;
  /** Changes what is shown of the game, and never the game itself. */
  look(change: (table: Table) => Table): void;
}
