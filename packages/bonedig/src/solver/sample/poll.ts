// The samplers work apart, so how far they disagree shows how far their mean may be off. That holds even for chains
// that are each stuck in a corner of their own, which one chain's ups and downs would never show.

/** The chance that some square is further off than the stated error. */
const RISK = 0.05;

/** A batch of draws, or a chain. */
export interface Sampler {
  /** Samples for so many rounds, and returns the steps that they took. */
  run(rounds: number): number;
  /** Writes the share of its layouts in which each square was covered. */
  readShares(shares: Float64Array): void;
}

/** What the samplers say together. */
export interface Poll {
  /** For each square, the mean share of the time that it was covered. */
  shares: Float64Array;
  /** No share is further than this from the truth, at 95%. */
  error: number;
}

/** Sums up samplers that have all run for as long. */
export function poll(samplers: Sampler[], squares: number): Poll {
  const shares = new Float64Array(squares);
  const spreads = new Float64Array(squares);
  const own = new Float64Array(squares);
  for (const [index, sampler] of samplers.entries()) {
    sampler.readShares(own);
    for (let square = 0; square < squares; square++) {
      const gap = own[square] - shares[square];
      shares[square] += gap / (index + 1);
      spreads[square] += gap * (own[square] - shares[square]);
    }
  }
  let [low, high] = [0, 1];
  for (let halving = 0; halving < 12; halving++) {
    const error = (low + high) / 2;
    if (isRisky(error, spreads, samplers.length)) low = error;
    else high = error;
  }
  return { shares, error: high };
}

/**
 * Whether the squares' chances of being off by more than `error` add up to too much. Each is a bound on the tail of
 * Student's t. It takes only arithmetic and a square root, which give the same bits on every machine.
 */
function isRisky(error: number, spreads: Float64Array, samplers: number): boolean {
  let risk = 0;
  for (let square = 0; square < spreads.length && risk <= RISK; square++) {
    const base = spreads[square] / (spreads[square] + samplers * error * error);
    let tail = samplers % 2 === 0 ? Math.sqrt(base) : 1;
    for (let power = 2; power < samplers; power += 2) tail *= base;
    risk += tail;
  }
  return risk > RISK;
}
