import { checkChoice, checkRecord, checkType } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { SavedField } from "@digfield/truefalse";
import { hint, load, review, TECHNIQUES, type Technique } from "@digfield/truefalse/solver";
import type { Match } from "../match.ts";
import { checkMatch } from "../match-state.ts";

/**
 * The solver's judgement of a losing move.
 * @category Records
 */
export interface Loss {
  /** Whether a cell was provably safe, or clearly a better guess. A review of the game says the same. */
  avoidable: boolean;
  /** If a cell was provably safe, the hardest technique in the easiest proof of one. */
  missed?: Technique;
}

/**
 * Judges the move that lost a game. It analyses only the last position, but that can be slow on a large board, so a
 * page should call it in a worker. Throws `invalid-option` unless the match is a lost game with its moves.
 * @category Records
 */
export function judgeLoss(match: Match): Loss {
  checkMatch(match);
  if (match.status !== "lost")
    throw new DigfieldError("invalid-option", "Only a lost game has a loss to judge.");
  const { format, version, classic, layout, opening, difficulty, shape, moves } = match.save() as SavedField;
  // A review skips the moves that were given with a layout.
  const field = load({
    format,
    version,
    classic,
    layout,
    opening,
    difficulty,
    shape,
    moves,
    given: moves.length - 1,
  });
  const { better } = review(field).moves[moves.length - 1];
  const steps = better?.risk === 0 ? hint(field.undo().view())?.steps : undefined;
  const missed = TECHNIQUES.findLast((technique) => steps?.some((step) => step.technique === technique));
  return { avoidable: better !== null, ...(missed && { missed }) };
}

/** Validates a judgement, and returns a copy of it. */
export function parseLoss(loss: Loss): Loss {
  checkRecord("loss", loss);
  const { avoidable, missed } = loss;
  checkType("loss.avoidable", avoidable, "boolean");
  if (!avoidable || missed === undefined) return { avoidable };
  return { avoidable, missed: checkChoice("loss.missed", missed, TECHNIQUES) };
}
