import { checkChoice } from "@digfield/common";
import type { MoveKind } from "@digfield/truefalse";

export const MOVE_KINDS: readonly MoveKind[] = ["reveal", "mark", "chord"];

export function checkMoveKind(kind: MoveKind): void {
  checkChoice("The kind of move", kind, MOVE_KINDS);
}
