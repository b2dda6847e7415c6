import { expect, test } from "vitest";
import { EMPTY, UNDUG } from "../../../src/solver/model/site.ts";
import {
  ACROSS,
  DOWN,
  roomFrom,
  spotAt,
  spotsIn,
  startOf,
  strideOf,
  turned,
} from "../../../src/solver/model/spot.ts";

test("each cell and direction is one spot, which gives them back", () => {
  const spots = [];
  for (const [direction, other, stride] of [
    [ACROSS, DOWN, 1],
    [DOWN, ACROSS, 3],
  ]) {
    for (let cell = 0; cell < 9; cell++) {
      const spot = spotAt(3, cell, direction);
      spots.push(spot);
      expect([startOf(3, spot), strideOf(3, spot), turned(3, spot)]).toEqual([
        cell,
        stride,
        spotAt(3, cell, other),
      ]);
    }
  }
  expect(spots).toEqual([...new Array(spotsIn(3)).keys()]);
});

test("a spot's room ends at a blocked cell or the edge", () => {
  const room = roomFrom(2, [UNDUG, UNDUG, EMPTY, UNDUG], (state) => state === UNDUG);
  expect(room).toEqual([2, 1, 0, 1, 1, 2, 0, 1]);
});
