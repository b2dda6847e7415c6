import type { Table } from "@digfield/play";
import type { Question } from "./coach.ts";

/** What the keys and the buttons can ask of a game. */
export interface Commands {
  newGame(): void;
  undo(): void;
  redo(): void;
  ask(question: Question): void;
  /** Puts the focus on the board. */
  focus(): void;
  /** Changes what is shown of the game, and never the game itself. */
  look(change: (table: Table) => Table): void;
}
