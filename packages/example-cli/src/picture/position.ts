import { formatPosition, type Position } from "@digfield/grid";
import { Editor, type EditorFault, type Match, type PictureFormat } from "@digfield/play";
import { type PictureCell, readPicture } from "@digfield/truefalse/picture";
import { decodePicture } from "./decode.ts";
import { UnsettledPicture } from "./unsettled.ts";

const CHARACTERS = { hidden: ".", flag: "F", mine: "@" };

const CORRECT = "Correct the text that digfield analyze prints, and analyze that.";

/** Reads the position in a picture's file. Throws {@link UnsettledPicture} if there can be no odds for it yet. */
export function matchInPicture(bytes: Uint8Array, format: PictureFormat, mines: number | undefined): Match {
  const { cells, unsure } = readPicture(decodePicture(bytes, format));
  const editor = Editor.of({ cells, mines }, { unsure });
  // Clues that may be misread prove nothing by clashing.
  const faults = editor.faults(unsure.length > 0 ? undefined : editor.clash());
  if (faults.length === 0 && editor.match) return editor.match;
  const suggestedMines = fittingSuggestion(editor);
  throw new UnsettledPicture({
    cells,
    unsure,
    mines: mines ?? null,
    suggestedMines,
    faults: faults.map((fault) => ({ ...fault, text: adviceOn(fault, cells, suggestedMines) })),
    text: textOf(cells, mines),
  });
}

/** Returns the mines of the standard level of this size, unless the board shows that it has another number. */
function fittingSuggestion(editor: Editor): number | null {
  const mines = editor.suggestedMines;
  return mines === undefined || editor.configure({ mines }).clash()?.cause === "totals" ? null : mines;
}

/** The editor's own sentences speak of marks and rings on a board, which a terminal does not show. */
function adviceOn(fault: EditorFault, cells: PictureCell[][], suggestedMines: number | null): string {
  const count = fault.cells.length;
  switch (fault.reason) {
    case "unsure":
      return `${count === 1 ? "1 cell is" : `${count} cells are`} in doubt, so there are no odds: ${named(fault.cells, cells)}. ${CORRECT}`;
    case "clues":
      return `No layout fits the board as it was read, because of ${named(fault.cells, cells)}. ${CORRECT}`;
    case "no-total":
      return suggestedMines === null
        ? "The number of mines, flagged or not, is not read from a picture. Give it with --mines."
        : `The number of mines, flagged or not, is not read from a picture. The standard level of this size has ${suggestedMines}: if this is one, add --mines ${suggestedMines}.`;
    default:
      return fault.text;
  }
}

/** Names cells with what they were read as. Those that were read alike are listed together. */
function named(positions: Position[], cells: PictureCell[][]): string {
  const valueAt = ({ row, column }: Position): PictureCell => cells[row][column];
  const namesOf = (value: PictureCell): string[] =>
    positions.filter((at) => valueAt(at) === value).map((at) => formatPosition(at));
  return [...new Set(positions.map(valueAt))]
    .map((value) => `${namesOf(value).join("; ")} (read as ${value})`)
    .join("; ");
}

/** The headers say what the characters are, so that no correction can change how the rest is read. */
function textOf(cells: PictureCell[][], mines: number | undefined): string {
  const rows = cells.map((row) =>
    row.map((cell) => (typeof cell === "number" ? cell : CHARACTERS[cell])).join(" "),
  );
  const total = mines === undefined ? [] : [`mines: ${mines}`];
  return [...total, `hidden: ${CHARACTERS.hidden}`, `flag: ${CHARACTERS.flag}`, ...rows].join("\n");
}
