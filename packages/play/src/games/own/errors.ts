import { DigfieldError, describe } from "@digfield/common";

/** Returns the error for a member of a definition that is missing, or is not what it should be. */
export function memberError(game: unknown, member: string, allowed: string, value: unknown): DigfieldError {
  const whose = typeof game === "string" ? `The game ${describe(game)}` : "A game's definition";
  const problem =
    value === undefined
      ? `lacks ${member}, which must be ${allowed}`
      : `has a wrong ${member}: it must be ${allowed}, not ${describe(value)}`;
  return new DigfieldError("invalid-game", `${whose} ${problem}.`);
}

/** Returns the error for a function of a definition that returned something else than it should. */
export function resultError(game: string, member: string, allowed: string, value: unknown): DigfieldError {
  return new DigfieldError(
    "invalid-game",
    `In the game ${describe(game)}, ${member} must return ${allowed}, not ${describe(value)}.`,
  );
}

/** Returns the error for a function of a definition that threw. */
export function thrownError(game: string, member: string, cause: unknown): DigfieldError {
  const what = cause instanceof Error ? cause.message : describe(cause);
  return Object.assign(
    new DigfieldError("invalid-game", `In the game ${describe(game)}, ${member} threw: ${what}`),
    { cause },
  );
}
