/** How to make and reuse one kind of scratch memory. A `Need` says how much a call wants, such as a board's size. */
export interface PoolOptions<Need, Scratch> {
  /** Makes new memory. */
  make(need: Need): Scratch;
  /** Whether memory that an earlier call used will do. It is lent as that call left it. */
  fits(scratch: Scratch, need: Need): boolean;
  /** Whether memory is small enough to hold on to between calls. */
  isWorthKeeping(scratch: Scratch): boolean;
}

/** Runs `work` with scratch memory that is its own until it returns. */
export type Pool<Need, Scratch> = <Result>(need: Need, work: (scratch: Scratch) => Result) => Result;

/**
 * Making typed arrays takes longer than solving a small board, so a lender keeps one spare between calls. It holds
 * nothing that is lent out: a call within a call gets other memory, and a call that throws never gives its own back.
 */
export function createPool<Need, Scratch>(plan: PoolOptions<Need, Scratch>): Pool<Need, Scratch> {
  let spare: Scratch | undefined;
  return (need, work) => {
    const scratch = spare !== undefined && plan.fits(spare, need) ? spare : plan.make(need);
    spare = undefined;
    const result = work(scratch);
    if (plan.isWorthKeeping(scratch)) spare = scratch;
    return result;
  };
}
