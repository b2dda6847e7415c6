import { checkChoice, checkGame, checkNoShape, pluralize } from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import type { Field } from "../../field.ts";
import { writeMbf } from "./mbf.ts";
import { writeMine } from "./mine.ts";
import { writePttacg } from "./pttacg.ts";
import { writeTatham } from "./tatham.ts";

/** A format that {@link write} supports. */
export type WritableFormat = "mbf" | "mine" | "pttacg" | "tatham";

/** The formats that {@link write} supports. */
export const WRITABLE_FORMATS: readonly WritableFormat[] = /* @__PURE__ */ Object.freeze([
  "mbf",
  "mine",
  "pttacg",
  "tatham",
]);

/** Writes a game's mines as the bytes of an MBF file. */
export function write(game: Field, format: "mbf"): Uint8Array;
/**
 * Writes a game's mines as text. A `.mine` also holds the revealed cells and the correct flags, and Tatham's ID holds
 * the first reveal. A PTTACG link starts at its `?`, so append it to a site's address.
 *
 * @example
 * ```ts
 * import { Field } from "@digfield/truefalse";
 * import { write } from "@digfield/truefalse/formats";
 *
 * const game = Field.fromLayout(["..*", "..."], { classic: true });
 * console.log(write(game, "pttacg")); // ?b=32&m=40
 * ```
 */
export function write(game: Field, format: "mine" | "pttacg" | "tatham"): string;
/** Writes a game's mines for another program. It throws for a field that has treasure or a shape, or is not yet dealt. */
export function write(game: Field, format: WritableFormat): Uint8Array | string;
export function write(game: Field, format: WritableFormat): Uint8Array | string {
  checkGame(game, "Field", ["solution", "chord"]);
  checkChoice("The format", format, WRITABLE_FORMATS);
  checkNoShape(format, game.shape);
  const { rows, columns, falseFlags, trueFlags } = game.view();
  if (trueFlags > 0) {
    const treasure = pluralize(trueFlags, "true-flag");
    throw new DigfieldError(
      "invalid-option",
      `The ${format} format has no treasure, and this field has ${treasure}.`,
    );
  }
  const cells = game.solution().toArray();
  const mines = Uint8Array.from(cells.flat(), ({ content }) => Number(content === "false-flag"));
  if (falseFlags > 0 && !mines.includes(1)) {
    throw new DigfieldError(
      "invalid-option",
      "This field has no mines to write until its first reveal deals them.",
    );
  }
  const map = { rows, columns, mines };
  if (format === "mbf") return writeMbf(map);
  if (format === "mine") return writeMine(cells, falseFlags);
  if (format === "pttacg") return writePttacg(map);
  const first = firstReveal(game);
  // Mines reveals the first click automatically, so a click that lost is omitted.
  return writeTatham(map, first && cells[first.row][first.column].content === "empty" ? first : undefined);
}

function firstReveal(game: Field): Position | undefined {
  const { opening, moves } = game.save();
  return opening ?? moves.find(({ kind }) => kind === "reveal")?.position;
}
