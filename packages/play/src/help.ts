import { checkChoice, mustBe } from "@digfield/common";

/**
 * A kind of help that a player can have. `hint` includes a nudge, `solution` includes {@link Match.autoplay}, and
 * `retry` means that the player had seen the board before.
 * @category Matches
 */
export type Help = "hint" | "odds" | "solution" | "undo" | "retry";

const HELP: readonly Help[] = ["hint", "odds", "solution", "undo", "retry"];

export const NO_HELP: readonly Help[] = Object.freeze([]);

/** Returns the kinds of help with one more, in a fixed order. It returns the same list if that kind is already there. */
export function withHelp(used: readonly Help[], help: Help): readonly Help[] {
  if (used.includes(checkChoice("The kind of help", help, HELP))) return used;
  return Object.freeze(HELP.filter((kind) => kind === help || used.includes(kind)));
}

/** Validates the `help` of a save. */
export function helpOf(saved: unknown): readonly Help[] {
  if (!Array.isArray(saved)) throw mustBe("help", "an array", saved);
  return saved.reduce(withHelp, NO_HELP);
}
