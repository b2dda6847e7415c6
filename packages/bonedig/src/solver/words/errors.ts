import { counted } from "@digfield/common";
import { formatLine, type Line } from "../../line.ts";

/** What is known of a yard that no layout fits. Sunk lines and their cells are left out. */
interface Impossible {
  size: number;
  lines: readonly number[];
  touching: boolean;
  announce: boolean;
}

/** Says that no layout fits a yard with so many found bones and empty cells. */
export function impossibleText(yard: Impossible, found: number, empty: number): string {
  const { size, lines } = yard;
  const board = `${size} by ${size}${yard.touching ? "" : " without touching"}`;
  const plural = lines.length === 1 ? "" : "s";
  if (!yard.announce) {
    const shown = `${counted(found, "found bone")} and ${counted(empty, "empty cell")}`;
    return `No layout of the line${plural} ${lines.join(", ")} fits this yard of ${board}, with its ${shown}.`;
  }
  const hits = `${counted(found, "hit")} outside the sunk ships`;
  if (lines.length === 0) return `Every ship is sunk, so no layout fits this sea, with its ${hits}.`;
  const rule = found > 0 ? " A ship that is hit in every cell must be listed as sunk." : "";
  return `No layout of the ship${plural} afloat (${lines.join(", ")}) fits this sea of ${board}, with its misses and ${hits}.${rule}`;
}

/** Says that a hit lies beside a sunk ship, where ships may not touch. */
export function touchedText(ship: Line): string {
  return `The sunk ship at ${formatLine(ship)} touches another hit, and ships may not touch.`;
}
