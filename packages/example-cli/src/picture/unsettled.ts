import { DigfieldError, type EditorFault } from "@digfield/play";
import type { PictureCell, Position } from "@digfield/truefalse/picture";

/** What is known of a picture that has no odds yet. `digfield analyze --json` prints it. */
export interface PictureFacts {
  cells: PictureCell[][];
  unsure: Position[];
  mines: number | null;
  suggestedMines: number | null;
  faults: EditorFault[];
  /** The board as it was read, to correct and read again. */
  text: string;
}

/** A board was found in a picture, but the user must correct it or give its total. */
export class UnsettledPicture extends DigfieldError {
  readonly facts: PictureFacts;

  constructor(facts: PictureFacts) {
    super("invalid-file", facts.faults.map(({ text }) => text).join(" "));
    this.facts = facts;
  }
}
