import { formatChance, formatPosition, type Position } from "@digfield/grid";
import { capital } from "@digfield/grid/internal";
import type { Proof } from "../advice/proof.ts";
import { positionOf } from "../model/packing.ts";
import type { Puzzle } from "../model/puzzle.ts";
import { explain } from "./proof.ts";
import type { Terms } from "./terms.ts";

/** What ends the text of a hint whose cell is marked. */
export function unmarkFirst({ mark }: Terms): string {
  return ` Your ${mark} must come off it first.`;
}

/** The text of a hint that is proven safe. */
export function safeText(puzzle: Puzzle, proof: Proof): string {
  return `${capital(formatPosition(positionOf(puzzle.numbering, proof.cell)))} is safe. ${explain(puzzle, proof)}`;
}

/** The text of a hint that is a guess, where the safest cell's risk is `lowest`. */
export function guessText(
  position: Position,
  risk: number,
  lowest: number,
  exact: boolean,
  { danger }: Terms,
): string {
  const why = exact ? "No cell can be proven safe" : "No safe cell turned up";
  const chance = `its ${exact ? "" : "estimated "}risk of a ${danger} is ${formatChance(risk)}`;
  const safer =
    formatChance(lowest) === formatChance(risk)
      ? ""
      : ` Another cell risks only ${formatChance(lowest)}, but this one should tell you more.`;
  return `${why}, so this is a guess. Try ${formatPosition(position)}: ${chance}.${safer}`;
}
