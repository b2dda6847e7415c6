import { expect, test } from "vitest";
import { meanOf, shareOf } from "../../src/self-play/interval.ts";

test("the intervals are Wilson's and Student's", () => {
  const ends = ({ low, high }) => [low, high].map((end) => Number(end.toFixed(3)));
  expect([shareOf(5, 10), shareOf(0, 10), shareOf(10, 10)].map(ends)).toEqual([
    [0.237, 0.763],
    [0, 0.278],
    [0.722, 1],
  ]);
  // The samples 41 to 45, and then 40 and 42.
  expect([meanOf(215, 9255, 5), meanOf(82, 3364, 2)].map(ends)).toEqual([
    [41.037, 44.963],
    [28.294, 53.706],
  ]);
});
