import { formatBoard } from "@digfield/grid";
import { counted } from "@digfield/grid/internal";
import { type CellView, type Field, type FieldView, formatCell, tally } from "@digfield/truefalse";
import picocolors from "picocolors";

/** The title of a board. It carries the flag totals, so that a pasted board can be read back. */
export function fieldTitle({ rows, columns, difficulty, falseFlags, trueFlags }: FieldView): string {
  const level = difficulty ? `difficulty: ${difficulty}, ` : "";
  return `Field: ${rows} by ${columns} (${level}false-flags: ${falseFlags}, true-flags: ${trueFlags})`;
}

/** A cell's text, centred in three columns. */
export function cellText(cell: CellView): string {
  return formatCell(cell).padEnd(2).padStart(3);
}

/** Colours a cell's text. Hidden cells are light grey, `0/0` cells green and other clues dark grey (T13). */
export function paintCell(text: string, cell: CellView, colour: boolean): string {
  const { bgWhite, bgGreen, bgBlackBright, bgYellow, bgRed, black, red, whiteBright } =
    picocolors.createColors(colour);
  if (cell.kind === "hidden") return bgWhite(cell.marked ? red(text) : black(text));
  if (cell.kind === "true-flag") return bgYellow(black(text));
  if (cell.kind === "false-flag") return bgRed(whiteBright(text));
  return cell.falseNearby + cell.trueNearby === 0 ? bgGreen(black(text)) : bgBlackBright(whiteBright(text));
}

/** The player's grid under its title. */
export function fieldText(view: FieldView, colour: boolean): string {
  const board = formatBoard(
    view.cells.map((row) => row.map(cellText)),
    {
      paint: (text, { row, column }) => paintCell(text, view.cells[row][column], colour),
    },
  );
  return `${fieldTitle(view)}\n${board}`;
}

/** How far the player has come. */
export function progressText(view: FieldView): string {
  const { hidden, marks, trueFound } = tally(view);
  const left = `${counted(hidden - view.falseFlags, "cell")} to reveal`;
  return `${left}, ${marks} of ${view.falseFlags} marked, ${trueFound} of ${view.trueFlags} treasure found.`;
}

/** The letter of each flag, and no text for an empty cell. */
export function flagLetters(field: Field): string[][] {
  return field
    .solution()
    .map(({ content }) => (content === "empty" ? "" : formatCell({ kind: content })))
    .toArray();
}

/** Where everything was, for the end of a game. */
export function flagsText(field: Field): string {
  return `Where the flags were\n${formatBoard(flagLetters(field).map((row) => row.map((letter) => ` ${letter || "."} `)))}`;
}
