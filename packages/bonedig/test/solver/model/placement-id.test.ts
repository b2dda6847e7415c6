import { expect, test } from "vitest";
import { EMPTY, UNDUG } from "../../../src/solver/model/constraints.ts";
import {
  ACROSS,
  DOWN,
  placementAt,
  placementCount,
  roomFrom,
  startOf,
  strideOf,
  turned,
} from "../../../src/solver/model/placement-id.ts";

test("each cell and direction has its own placement id, which decodes to them", () => {
  const placements = [];
  for (const [direction, other, stride] of [
    [ACROSS, DOWN, 1],
    [DOWN, ACROSS, 3],
  ]) {
    for (let cell = 0; cell < 9; cell++) {
      const placement = placementAt(3, cell, direction);
      placements.push(placement);
      expect([startOf(3, placement), strideOf(3, placement), turned(3, placement)]).toEqual([
        cell,
        stride,
        placementAt(3, cell, other),
      ]);
    }
  }
  expect(placements).toEqual([...new Array(placementCount(3)).keys()]);
});

test("a placement's room ends at a blocked cell or the edge", () => {
  const room = roomFrom(2, [UNDUG, UNDUG, EMPTY, UNDUG], (state) => state === UNDUG);
  expect(room).toEqual([2, 1, 0, 1, 1, 2, 0, 1]);
});
