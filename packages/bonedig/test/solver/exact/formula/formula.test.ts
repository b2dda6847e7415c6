import { expect, test } from "vitest";
import { Formula } from "../../../../src/solver/exact/formula/formula.ts";
import { newPlacementList } from "../../../../src/solver/exact/formula/placement-list.ts";
import { UNDUG } from "../../../../src/solver/model/constraints.ts";
import { kindsOf } from "../../../../src/solver/model/kind.ts";
import { roomFrom } from "../../../../src/solver/model/placement-id.ts";
import { enumerate, viewOf } from "../../enumerate.ts";

const SIZE = 4;
const room = roomFrom(SIZE, new Array(SIZE * SIZE).fill(UNDUG), () => true);
// One formula takes every case, so a table that outlived its count would show.
const formula = new Formula(SIZE);

function listOf(kind) {
  const placements = [...room.keys()].filter((placement) => room[placement] >= kind.length);
  const list = { ...newPlacementList(SIZE), ...kind, count: placements.length };
  list.placements.set(placements);
  return list;
}

test.each(["3 2", "2 2", "4 3 2", "3 3 2", "2 2 2", "4 3 3 2", "3 3 2 2", "4 2 2 2", "3 3 3 3"])(
  "the formula counts the lines %s as enumeration does",
  (text) => {
    const lines = text.split(" ").map(Number);
    expect(formula.count(kindsOf(lines).map(listOf))).toBe(enumerate(viewOf(SIZE, lines)).layouts);
  },
);
