import { expect, test } from "vitest";
import { Formula } from "../../../src/solver/formula/formula.ts";
import { newSpotList } from "../../../src/solver/formula/spot-list.ts";
import { kindsOf } from "../../../src/solver/model/kind.ts";
import { UNDUG } from "../../../src/solver/model/site.ts";
import { roomFrom } from "../../../src/solver/model/spot.ts";
import { enumerate, viewOf } from "../enumerate.ts";

const SIZE = 4;
const room = roomFrom(SIZE, new Array(SIZE * SIZE).fill(UNDUG), () => true);
// One formula takes every case, so a table that outlived its count would show.
const formula = new Formula(SIZE);

function listOf(kind) {
  const spots = [...room.keys()].filter((spot) => room[spot] >= kind.length);
  const list = { ...newSpotList(SIZE), ...kind, count: spots.length };
  list.spots.set(spots);
  return list;
}

test.each(["3 2", "2 2", "4 3 2", "3 3 2", "2 2 2", "4 3 3 2", "3 3 2 2", "4 2 2 2", "3 3 3 3"])(
  "the formula counts the lines %s as enumeration does",
  (text) => {
    const lines = text.split(" ").map(Number);
    expect(formula.count(kindsOf(lines).map(listOf))).toBe(enumerate(viewOf(SIZE, lines)).layouts);
  },
);
