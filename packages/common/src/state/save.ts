import { checkWhole, isRecord } from "../checks/arguments.ts";
import { DigfieldError, describe, mustBe } from "../error.ts";
import { seedText } from "../seed.ts";

/** The name of a save format, and its latest version. Each format has its own version numbers. */
export interface Format {
  name: string;
  latest: number;
}

/** A save whose common fields are checked. */
export interface Envelope extends Record<string, unknown> {
  moves: unknown[];
}

/**
 * Checks the fields that all saves share, and calls `restore` to rebuild the game. Any error from `restore`, except
 * `limit-exceeded`, is rethrown as `invalid-save`.
 */
export function loadSave<Game>(
  saved: unknown,
  { name: format, latest }: Format,
  restore: (save: Envelope, seed: string | undefined) => Game,
): Game {
  if (!isRecord(saved)) throw mustBe("A save", "the object that save() returns", saved, "foreign-save");
  if (saved.format !== format) {
    const found =
      saved.format === undefined ? "it names no format" : `its format is ${describe(saved.format)}`;
    throw new DigfieldError("foreign-save", `This is not a "${format}" save: ${found}.`);
  }
  const { version, moves, seed } = saved;
  if (Number.isInteger(version) && (version as number) > latest) {
    const problem = `This save has format version ${version}, and this release reads up to ${latest}.`;
    throw new DigfieldError("newer-save", `${problem} A newer Digfield opens it.`);
  }
  return reportingDamage(() => {
    checkWhole("version", version, 1);
    if (!Array.isArray(moves)) throw mustBe("moves", "an array", moves);
    return restore(saved as Envelope, seed === undefined ? seed : seedText(seed));
  });
}

/** Runs code that reads a save. Any `DigfieldError` from it, except `limit-exceeded`, is rethrown as `invalid-save`. */
export function reportingDamage<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DigfieldError) || error.code === "limit-exceeded") throw error;
    throw new DigfieldError("invalid-save", `This save is damaged: ${error.message}`);
  }
}

/** Returns the error for a saved move that the rules refuse. */
export function refusedMoveError(index: number, reason: string): DigfieldError {
  return new DigfieldError("invalid-save", `Move ${index + 1} cannot be played (${reason}).`);
}
