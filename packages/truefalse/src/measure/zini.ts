// Greedy ZiNi. A number's premium is the 3BV that a chord on it would solve, less the clicks that the chord takes.
// The method chords the highest premium while that is not negative, and otherwise clicks the first unsolved cell.
import { type BoardPartition, isZero } from "./regions.ts";

/** Returns the number of clicks that the greedy method takes to clear a board. */
export function zini({ cells, block, openings, isolated }: BoardPartition): number {
  const isMine = (cell: number): boolean => cells[cell].content === "false-flag";
  const openingOf = new Array<number[] | undefined>(cells.length);
  const starting = cells.map((clue, cell) =>
    clue.content === "empty" && !isZero(clue)
      ? block(cell).filter((next) => isolated[next]).length - clue.falseNearby - 2
      : Number.NEGATIVE_INFINITY,
  );
  for (const opening of openings) {
    for (const cell of opening) {
      if (isZero(cells[cell])) openingOf[cell] = opening;
      else starting[cell]++;
    }
  }
  const premiums = new TournamentTree(starting);
  /** Whether each cell is open, or for a mine, flagged. */
  const done = new Uint8Array(cells.length);

  /** Opens a safe cell, or flags a mine. */
  const clear = (cell: number): void => {
    if (done[cell]) return;
    const opening = openingOf[cell];
    for (const reached of opening ?? [cell]) {
      premiums.add(reached, (done[reached] ? 0 : 1) - (opening ? 1 : 0));
      done[reached] = 1;
    }
    if (isolated[cell] || isMine(cell))
      for (const next of block(cell)) premiums.add(next, isolated[cell] ? -1 : 1);
  };

  let clicks = 0;
  for (let first = 0; first < cells.length; ) {
    const best = premiums.best();
    if (premiums.scores[best] >= 0) {
      const chorded = block(best);
      clicks += 1 + chorded.filter((cell) => !done[cell] && (cell === best || isMine(cell))).length;
      chorded.forEach(clear);
    } else if (!done[first] && (isolated[first] || openingOf[first])) {
      clicks++;
      clear(first);
    } else first++;
  }
  return clicks;
}

/** A tournament tree, which finds the highest score in logarithmic time after a change. */
class TournamentTree {
  readonly scores: number[];
  /** The winner of each match. Match `n` is between those of `2n` and `2n + 1`, and the entrants come last. */
  private readonly winners: Int32Array;

  constructor(scores: number[]) {
    this.scores = scores;
    this.winners = new Int32Array(2 * scores.length);
    for (let entrant = 0; entrant < scores.length; entrant++) this.winners[scores.length + entrant] = entrant;
    for (let match = scores.length - 1; match > 0; match--) this.play(match);
  }

  /** Returns the first entrant with the highest score. */
  best(): number {
    return this.winners[1];
  }

  add(entrant: number, points: number): void {
    if (points === 0) return;
    this.scores[entrant] += points;
    for (let match = (this.scores.length + entrant) >> 1; match > 0; match >>= 1) {
      const before = this.winners[match];
      this.play(match);
      // Later matches cannot change if someone else still wins this one.
      if (before !== entrant && this.winners[match] === before) return;
    }
  }

  private play(match: number): void {
    const { scores, winners } = this;
    const first = Math.min(winners[2 * match], winners[2 * match + 1]);
    const second = Math.max(winners[2 * match], winners[2 * match + 1]);
    winners[match] = scores[second] > scores[first] ? second : first;
  }
}
