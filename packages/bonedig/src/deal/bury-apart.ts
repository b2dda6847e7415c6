// Deals lines that may not touch (S3). As in bury.ts, rejection sampling makes every legal layout equally likely. The
// Russian fleet takes about 4,000 attempts. A fleet too crowded for that is placed by a backtracking search, and then
// shuffled by a Markov chain.
//
// A seed must keep its board, so the numbers of attempts and the order of the random draws must never change.

import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import type { Placement } from "../layout.ts";
import { bonesIn } from "../options.ts";
import { type Box, boxAt, boxOf, placementInBox } from "./box.ts";
import { dropSteps } from "./costs.ts";
import { type Packing, pack } from "./pack.ts";

const UNIFORM_TRIES = 200_000;
const SHUFFLE_MOVES = 200_000;
const MAX_REMOVED = 3;

/** Places lines, given longest first, so that no two touch. Returns the placements, or the reason for failing. */
export function buryApart(size: number, lengths: number[], random: Random, budget: Budget): Packing {
  if (!hasRoom(size, lengths)) return "cannot-fit";
  for (let attempt = 0; attempt < UNIFORM_TRIES; attempt++) {
    const boxes: Box[] = [];
    if (dropAll(boxes, lengths, size, random, budget)) return boxes.map((box) => placementInBox(box, size));
  }
  const packed = pack(size, lengths, random, 1, budget);
  return typeof packed === "string" ? packed : shuffleLayout(packed, size, random, budget);
}

/**
 * Applies two quick tests that can prove that the lines do not fit. With a margin below and to its right, a line is a
 * block of 2 by `length + 1` in a yard one cell bigger. And no two lines can share a square of 2 by 2.
 */
function hasRoom(size: number, lengths: number[]): boolean {
  const squares = (length: number): number => Math.ceil(length / 2);
  return (
    2 * (bonesIn(lengths) + lengths.length) <= (size + 1) ** 2 &&
    bonesIn(lengths.map(squares)) <= squares(size) ** 2
  );
}

/**
 * Shuffles a layout by the Metropolis method. Each move places a few lines again at random, and is rejected if one
 * touches another. A move is as likely as its reverse, so the reachable layouts approach a uniform distribution.
 */
export function shuffleLayout(
  placements: Placement[],
  size: number,
  random: Random,
  budget: Budget,
  moves = SHUFFLE_MOVES,
): Placement[] {
  let boxes = placements.map((placement) => boxOf(placement, size));
  for (let move = 0; move < moves; move++) {
    const moved = boxes.slice();
    budget.steps -= dropSteps(boxes.length);
    const removed: number[] = [];
    for (let count = random.below(Math.min(MAX_REMOVED, boxes.length)); count >= 0; count--) {
      const index = random.below(moved.length);
      removed.push(moved[index].length);
      moved[index] = moved[moved.length - 1];
      moved.pop();
    }
    if (dropAll(moved, removed, size, random, budget)) boxes = moved;
  }
  return boxes.map((box) => placementInBox(box, size));
}

/** Adds a box of each length at random. Returns false as soon as one touches another. */
function dropAll(boxes: Box[], lengths: number[], size: number, random: Random, budget: Budget): boolean {
  for (const length of lengths) {
    budget.steps -= dropSteps(boxes.length);
    const drawn = random.below(2 * size * (size - length + 1));
    const down = drawn % 2 === 1;
    const lane = (drawn >> 1) % size;
    const offset = Math.floor((drawn >> 1) / size);
    const box = down ? boxAt(offset, lane, length, true) : boxAt(lane, offset, length, false);
    for (const { top, left, bottom, right } of boxes)
      if (box.top <= bottom && top <= box.bottom && box.left <= right && left <= box.right) return false;
    boxes.push(box);
  }
  return true;
}
