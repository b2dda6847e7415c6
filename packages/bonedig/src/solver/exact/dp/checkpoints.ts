import { bytesIn, type Layer } from "./layer.ts";

/**
 * The layers that are kept for the backward pass, in order. When they take too much memory, some are dropped and later
 * recomputed from an earlier one. The first and the newest are always kept.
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

  /** Adds a layer, on the way to the one that has passed `goal` stages. */
  push(layer: Layer, goal: number): void {
    const bytes = bytesIn(layer);
    this.kept.push({ layer, bytes });
    this.bytes += bytes;
    while (this.bytes > this.mostBytes && this.kept.length > 2) this.remove(this.cheapestToDrop(goal));
  }

  /** Removes the newest layer, and returns it. */
  pop(): Layer {
    return this.remove(this.kept.length - 1);
  }

  private remove(index: number): Layer {
    const [{ layer, bytes }] = this.kept.splice(index, 1);
    this.bytes -= bytes;
    return layer;
  }

  /** Picks the layer to drop. A gap far from the goal may be wider, as more memory is free when the pass gets there. */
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
