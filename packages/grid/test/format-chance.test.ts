import { expect, test } from "vitest";
import { formatChance } from "../src/index.ts";

test("only certainty is written as 0% or 100%", () => {
  const chances = [0, 1e-300, 0.004, 0.01, 0.125 - 1e-15, 0.125, 0.99, 0.996, 1 - 2 ** -53, 1];
  expect(chances.map(formatChance).join(" ")).toBe("0% <1% <1% 1% 13% 13% 99% >99% >99% 100%");
});
