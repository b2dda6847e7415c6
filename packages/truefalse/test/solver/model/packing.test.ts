import { expect, test } from "vitest";
import {
  ANY,
  cellAt,
  EMPTY,
  emptiesIn,
  FALSE,
  falsesIn,
  flagCounts,
  flagsIn,
  isUnresolved,
  numberingOf,
  positionOf,
  resolvedIn,
  roomIn,
  TRUE,
  tallyAround,
  truesIn,
} from "../../../src/solver/model/packing.ts";

const unpacked = (counts) => [falsesIn(counts), truesIn(counts), emptiesIn(counts)];
const numbering = numberingOf(3, 4);

test("every pair of counts comes back as it went in", () => {
  for (let falses = 0; falses <= 8; falses++) {
    for (let trues = 0; trues <= 8; trues++)
      expect(unpacked(flagCounts(falses, trues))).toEqual([falses, trues, 0]);
  }
});

test("an index converts back to its position, and its offsets reach the eight neighbours", () => {
  const around = numbering.offsets.map((offset) => positionOf(numbering, cellAt(numbering, 0, 3) + offset));
  expect(around.map(({ row, column }) => `${row},${column}`).join(" ")).toBe(
    "-1,2 -1,3 -1,4 0,2 0,4 1,2 1,3 1,4",
  );
});

test("a domain is resolved when it has one content", () => {
  expect([1, 2, 3, 4, 5, 6, 7].filter((domain) => !isUnresolved(domain))).toEqual([EMPTY, FALSE, TRUE]);
});

test.each([
  [
    [FALSE, FALSE, TRUE, EMPTY, EMPTY, EMPTY, ANY, FALSE | EMPTY],
    [2, 1, 3],
    [2, 1, 2],
  ],
  [Array(8).fill(ANY), [0, 0, 0], [8, 8, 8]],
  [Array(8).fill(EMPTY), [0, 0, 8], [0, 0, 0]],
])("a tally of %j keeps its six counts apart", (neighbours, resolved, room) => {
  const cell = cellAt(numbering, 1, 1);
  const domains = Array(numbering.size).fill(TRUE);
  for (const [side, offset] of numbering.offsets.entries()) domains[cell + offset] = neighbours[side];
  const tally = tallyAround(domains, numbering.stride, cell);
  expect([unpacked(resolvedIn(tally)), unpacked(roomIn(tally))]).toEqual([resolved, room]);
  expect(flagsIn(resolvedIn(tally))).toBe(flagCounts(resolved[0], resolved[1]));
});
