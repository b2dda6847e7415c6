import { pluralize } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { BONE, type Constraints, countCells, EMPTY } from "../model/constraints.ts";

/** Returns the error for constraints that no layout fits. */
export function impossibleBoard(constraints: Constraints): DigfieldError {
  return new DigfieldError("impossible-board", impossibleText(constraints));
}

function impossibleText(constraints: Constraints): string {
  const { size, lines, touching, announce } = constraints;
  const found = countCells(constraints, BONE);
  const board = `${size} by ${size}${touching ? "" : " without touching"}`;
  const plural = lines.length === 1 ? "" : "s";
  if (!announce) {
    const shown = `${pluralize(found, "found bone")} and ${pluralize(countCells(constraints, EMPTY), "empty cell")}`;
    return `No layout of the line${plural} ${lines.join(", ")} fits this yard of ${board}, with its ${shown}.`;
  }
  const hits = `${pluralize(found, "hit")} outside the sunk ships`;
  if (lines.length === 0) return `Every ship is sunk, so no layout fits this sea, with its ${hits}.`;
  const rule = found > 0 ? " A ship that is hit in every cell must be listed as sunk." : "";
  return `No layout of the ship${plural} afloat (${lines.join(", ")}) fits this sea of ${board}, with its misses and ${hits}.${rule}`;
}
