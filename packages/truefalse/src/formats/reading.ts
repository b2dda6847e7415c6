import type { Field } from "../field.ts";
import type { FieldView } from "../view.ts";

/** The clicks of a replay, wasted ones included. */
export interface Clicks {
  /** Clicks of the left button alone. */
  left: number;
  /** Clicks of the right button alone. */
  right: number;
  /** Clicks of both buttons, or of the middle one. */
  chords: number;
}

/** The result of {@link read}: a position, a board or a replay. */
export type Reading =
  | {
      /** A position: what a player sees, without the locations of the mines. */
      kind: "position";
      /** The name of the file's format. */
      format: string;
      /** The position. */
      view: FieldView;
    }
  | {
      /** A board, with the locations of its mines. */
      kind: "board";
      /** The name of the file's format. */
      format: string;
      /** The game, with its first reveal made if the file names one. */
      game: Field;
    }
  | {
      /** A recorded game. */
      kind: "replay";
      /** The name of the file's format. */
      format: string;
      /** The game at the end of the recording. */
      game: Field;
      /** When each of the game's `moves()` was made, in milliseconds from the first reveal. */
      times: number[];
      /** How long the game took, in milliseconds. */
      milliseconds: number;
      /** The clicks that it took. */
      clicks: Clicks;
    };
