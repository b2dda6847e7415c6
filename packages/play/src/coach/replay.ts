// Earlier positions of a match, each with its message.
import type { Review } from "../engines/engine.ts";
import type { Match } from "../match.ts";
import { type Highlight, highlight } from "../tile.ts";
import type { Explanation } from "./explanation.ts";

/** The explanation while no hint, solution or review is open. */
export const NO_EXPLANATION: Explanation = { message: "", highlights: [] };

export function moveLabel(move: number, match: Match): string {
  return match.messages.table.move(move, match.played);
}

/** Returns the position after `played` moves, seeking from the one `near` it. A review explains the next move. */
export function replayAt(
  match: Match,
  near: Match,
  played: number,
  review?: Review,
): { shown: Match; explanation: Explanation; message?: string } {
  // Seeking to a match's own position returns that match, whose narration may describe an undo and not the move.
  const sought = (played === near.played ? near.undo() : near).seek(played);
  const shown = played === match.played ? match : sought;
  if (!review) {
    const message =
      played === 0 ? match.messages.match.atStart : `${moveLabel(played, match)} ${sought.narration()}`;
    return { shown, explanation: NO_EXPLANATION, message };
  }
  const move = review.moves[played];
  const highlights = highlightsOf(move);
  return { shown, explanation: { message: `${moveLabel(played + 1, match)} ${move.text}`, highlights } };
}

/** Returns the cells to highlight for a reviewed move. The cell that was played comes first. */
function highlightsOf(move: Review["moves"][number]): Highlight[] {
  return [
    ...highlight("played", [move.position]),
    ...highlight("culprit", "culprits" in move ? move.culprits : []),
    // The better cell may be the one with the wrong mark, and a cell's last highlight is the one drawn.
    ...highlight("target", move.better ? [move.better.position] : []),
  ];
}
