import { NeighbourTable } from "@digfield/grid";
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
  neighboursOf,
  positionOf,
  resolvedIn,
  roomIn,
  TRUE,
  tallyAround,
  truesIn,
} from "../../../src/solver/model/packing.ts";

const unpacked = (counts) => [falsesIn(counts), truesIn(counts), emptiesIn(counts)];
const table = NeighbourTable.of(3, 4);

test("every pair of counts comes back as it went in", () => {
  for (let falses = 0; falses <= 8; falses++) {
    for (let trues = 0; trues <= 8; trues++)
      expect(unpacked(flagCounts(falses, trues))).toEqual([falses, trues, 0]);
  }
});

test("an index converts back to its position, and so do its neighbours", () => {
  const around = neighboursOf(table, cellAt(table, 0, 3)).map((cell) => positionOf(table, cell));
  expect(around.map(({ row, column }) => `${row},${column}`).join(" ")).toBe("0,2 1,2 1,3");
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
  const cell = cellAt(table, 1, 1);
  const domains = Array(table.size).fill(TRUE);
  for (const [side, offset] of table.offsets(cell).entries()) domains[cell + offset] = neighbours[side];
  const tally = tallyAround(domains, table, cell);
  expect([unpacked(resolvedIn(tally)), unpacked(roomIn(tally))]).toEqual([resolved, room]);
  expect(flagsIn(resolvedIn(tally))).toBe(flagCounts(resolved[0], resolved[1]));
});
