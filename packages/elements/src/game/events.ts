import type { Editor, Help, Match } from "@digfield/play";

/** The `detail` of a `digfield-change` event, which fires when the player changes the game. */
export interface GameChange {
  /** What the player did: a move, an undo, a redo or a new game. */
  cause: "move" | "undo" | "redo" | "new";
  /** The game after the change. Check its `status` to see whether it has ended. */
  match: Match;
  /** The elapsed time, in whole seconds. */
  seconds: number;
  /** The elapsed time, in whole milliseconds. */
  milliseconds: number;
}

/** The `detail` of a `digfield-edit` event, which fires when the player changes the position in the editor, opens it or closes it. */
export interface GameEdit {
  /** What the player did. After `close`, the element shows its `match` again. */
  cause: "edit" | "undo" | "redo" | "open" | "close";
  /** The editor after the change. Its `format()` is the text for a link. */
  editor: Editor;
}

/** The `detail` of a `digfield-help` event, which fires each time that the player uses a hint, the odds or the solution. */
export interface GameHelp {
  /** The kind of help: `hint`, `odds` or `solution`. An undo fires `digfield-change` instead. */
  help: Help;
  /** The game, with that help recorded. Store it if you keep games, so that a reload does not forget the help. */
  match: Match;
}

/** The `detail` of a `digfield-refusal` event, which fires when the rules do not allow the player's move. */
export interface GameRefusal {
  /** The explanation that was shown to the player. */
  message: string;
}
