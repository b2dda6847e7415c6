import fc from "fast-check";
import { expect, test } from "vitest";
import { bestDig } from "../../../src/solver/advice/best-dig.ts";
import { BONE, EMPTY, positionOf, UNDUG } from "../../../src/solver/model/constraints.ts";

/** The best dig on a map of chances in tenths. A dug cell is `o` or `X`, and its number must count for nothing. */
function bestOn(map) {
  const signs = [...map.replaceAll(" ", "")];
  const cells = signs.map((sign) => ({ o: EMPTY, X: BONE })[sign] ?? UNDUG);
  const constraints = { size: Math.sqrt(signs.length), lines: [], cells };
  const chances = signs.map((sign, cell) => (cells[cell] === UNDUG ? sign / 10 : 1));
  const { row, column } = positionOf(constraints, bestDig(constraints, chances));
  return [row, column];
}

test.each([
  ["the best chance, in the first cell", "911 111 111", [0, 0]],
  ["the best chance, in the last cell", "111 111 119", [2, 2]],
  ["the best chance, however much it spoils", "808 898 888", [1, 1]],
  ["never a dug cell", "Xo1 X2o 1oX", [1, 1]],
  ["the first of equals", "505 000 505", [0, 0]],
  ["the equal that spoils least, though it is neither first nor last", "505 300 515", [0, 2]],
  ["the equal with two fair neighbours over that with one good one", "950 003 039", [2, 2]],
  ["an equal beside dug cells, which a miss cannot spoil", "510 00X 0o5", [2, 2]],
])("the best dig is %s", (_, map, position) => expect(bestOn(map)).toEqual(position));

test("on any map, the best dig comes first by chance, then by what it spoils, then in reading order", () => {
  // Quarters make many ties, and their squares add up with no rounding.
  const shown = fc.record({
    state: fc.constantFrom(UNDUG, UNDUG, UNDUG, EMPTY, BONE),
    chance: fc.constantFrom(0, 0.25, 0.5, 0.75),
  });
  const size = 4;
  fc.assert(
    fc.property(fc.array(shown, { minLength: size * size, maxLength: size * size }), (seen) => {
      const constraints = { size, lines: [], cells: seen.map(({ state }) => state) };
      const undug = seen
        .map((each, cell) => ({ ...each, ...positionOf(constraints, cell), cell }))
        .filter(({ state }) => state === UNDUG);
      fc.pre(undug.length > 0);
      const spoils = (dig) =>
        undug
          .filter(({ row, column }) => Math.abs(row - dig.row) + Math.abs(column - dig.column) === 1)
          .reduce((sum, { chance }) => sum + chance * chance, 0);
      const [best] = undug.toSorted((a, b) => b.chance - a.chance || spoils(a) - spoils(b));
      const chances = seen.map(({ chance }) => chance);
      expect(bestDig(constraints, chances)).toBe(best.cell);
    }),
    { numRuns: 500 },
  );
});
