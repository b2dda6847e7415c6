/** How to allocate and reuse one kind of scratch memory. A `Need` says how much a call needs, such as a board's size. */
export interface PoolOptions<Need, Scratch> {
  /** Allocates new memory. */
  make(need: Need): Scratch;
  /** Whether memory from an earlier call can be reused. It is not cleared first. */
  fits(scratch: Scratch, need: Need): boolean;
  /** Whether memory is small enough to keep between calls. */
  isWorthKeeping(scratch: Scratch): boolean;
}

/** Runs `work` with scratch memory that nothing else uses until it returns. */
export type Pool<Need, Scratch> = <Result>(need: Need, work: (scratch: Scratch) => Result) => Result;

/**
 * Returns an object pool that keeps one spare between calls, since allocating typed arrays takes longer than solving a
 * small board. A nested call gets other memory, and the memory of a call that throws is discarded.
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
