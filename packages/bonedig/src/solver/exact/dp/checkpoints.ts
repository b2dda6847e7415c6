import { bytesIn, type Layer } from "./layer.ts";

/**
 * The layers that are kept for the pass back, in order. When they take too much memory some are let go, to be made
 * again from the one before. The first and the newest are always kept.
 */
export class Checkpoints {
  private readonly kept: { layer: Layer; bytes: number }[] = [];
  private readonly mostBytes: number;
  private bytes = 0;

  constructor(mostBytes: number) {
    this.mostBytes = mostBytes;
  }

  /** The layer that is furthest on. */
  get newest(): Layer {
    return this.kept[this.kept.length - 1].layer;
  }

  /** Keeps a layer, on the way to the one that has passed `goal` stops. */
  push(layer: Layer, goal: number): void {
    const bytes = bytesIn(layer);
    this.kept.push({ layer, bytes });
    this.bytes += bytes;
    while (this.bytes > this.mostBytes && this.kept.length > 2) this.remove(this.cheapestToDrop(goal));
  }

  /** Lets go of the newest layer, and gives it. */
  pop(): Layer {
    return this.remove(this.kept.length - 1);
  }

  private remove(index: number): Layer {
    const [{ layer, bytes }] = this.kept.splice(index, 1);
    this.bytes -= bytes;
    return layer;
  }

  /** A gap far from the goal may be wider, as there is more memory to spare by the time the pass back gets there. */
  private cheapestToDrop(goal: number): number {
    const { kept } = this;
    let best = 1;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 1; index < kept.length - 1; index++) {
      const from = kept[index - 1].layer.passed;
      const loss = (kept[index + 1].layer.passed - from) / Math.sqrt(goal - from) / kept[index].bytes;
      if (loss < least) [best, least] = [index, loss];
    }
    return best;
  }
}
