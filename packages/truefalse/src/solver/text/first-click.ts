import { capital } from "@digfield/common";
import { formatPosition, type Position } from "@digfield/grid";

/** The text of a hint or a step that makes a protected first click. */
export function firstClickText(position: Position): string {
  return `The first click is always safe. ${capital(formatPosition(position))} is a good place to start.`;
}
