import { type Match, nthSeed, type Seed } from "@digfield/play";

/** The seeds of a run's boards: `S`, `S/2`, `S/3` and so on. With no seed, each is `undefined`. */
export class SeedSeries {
  /** The number of the last board that was dealt. */
  private dealt = 1;

  /** @param first - The current board. If it was resumed from this series, the series continues after it. */
  constructor(
    private readonly seed: Seed | undefined,
    first: Match,
  ) {
    if (seed === undefined) return;
    const own = first.save().seed ?? "";
    const number = Number(/\/([1-9]\d{0,14})$/.exec(own)?.[1] ?? 1);
    if (nthSeed(seed, number) === own) this.dealt = number;
  }

  /** The seed of the next board. It does not change until that board is started. */
  get next(): Seed | undefined {
    return nthSeed(this.seed, this.dealt + 1);
  }

  /** Advances the series for a new board, unless that board was dealt from another seed. */
  advance(board: Match): void {
    if (this.seed !== undefined && board.save().seed === this.next) this.dealt++;
  }
}
