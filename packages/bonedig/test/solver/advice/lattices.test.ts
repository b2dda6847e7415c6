import { expect, test } from "vitest";
import { addLatticeBonus } from "../../../src/solver/advice/lattices.ts";

/** The bonus of each cell in tenths, on a map where `o` is a cell that no placement covers. */
function bonusOn(map, length) {
  const rows = map.split(" ");
  const placementsOver = [...rows.join("")].map((sign) => (sign === "o" ? 0 : 1));
  const bonus = placementsOver.map(() => 0);
  addLatticeBonus(rows.length, length, placementsOver, 0.9, bonus);
  const digits = bonus.map((value) => Math.round(10 * value)).join("");
  return rows.map((_, row) => digits.slice(row * rows.length, (row + 1) * rows.length)).join(" ");
}

test.each([
  ["the colour that was begun", 2, "o.o. .o.o o... ....", "0000 0000 0090 0909"],
  ["the other colour", 2, ".o.o o.o. .o.. ....", "0000 0000 0009 9090"],
  [
    "falling diagonals",
    3,
    "o..o.. .o..o. ..o..o o..o.. .o.... ......",
    "000000 000000 000000 000000 000090 009009",
  ],
  [
    "rising diagonals",
    3,
    "..o..o .o..o. o..o.. ..o..o ....o. ......",
    "000000 000000 000000 000000 090000 900900",
  ],
])("the bonus goes to %s", (_, length, map, bonus) => expect(bonusOn(map, length)).toBe(bonus));

test("lattices that are as far along share the bonus", () => {
  const bonus = Array(36).fill(0);
  addLatticeBonus(6, 3, Array(36).fill(1), 0.6, bonus);
  expect(bonus).toEqual(Array(36).fill(expect.closeTo(0.2, 12)));
});
