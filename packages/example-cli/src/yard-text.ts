import { formatCell, type Yard, type YardView } from "@digfield/bonedig";
import { formatBoard } from "@digfield/grid";
import { counted } from "@digfield/grid/internal";
import picocolors from "picocolors";

/** The player's grid under its title (B9). The title carries the lines, so that it can be pasted back. */
export function yardText({ cells, lines, bonesLeft, digs }: YardView, colour: boolean): string {
  const { bold, dim, yellow } = picocolors.createColors(colour);
  const bones = lines.reduce((total, length) => total + length);
  const title = `Yard: ${bones - bonesLeft} of ${counted(bones, "bone")} found in ${counted(digs, "dig")} (lines: ${lines.join(" ")})`;
  const board = formatBoard(
    cells.map((row) => row.map(formatCell)),
    {
      paint: (text, { row, column }) => {
        const cell = cells[row][column];
        return cell === "bone" ? bold(yellow(text)) : cell === "undug" ? dim(text) : text;
      },
    },
  );
  return `${title}\n${board}`;
}

/** The number of bones buried in each cell (B10). */
export function mapText(yard: Yard): string {
  return `Map of the bones\n${formatBoard(yard.solution().map(String).toArray())}`;
}
