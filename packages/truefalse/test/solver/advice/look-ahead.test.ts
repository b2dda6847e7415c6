import { expect, test } from "vitest";
import { candidatesOf } from "../../../src/solver/advice/guess.ts";
import { hint } from "../../../src/solver/index.ts";
import { positionOf } from "../../../src/solver/model/packing.ts";
import { assessed } from "../assessed.ts";
import { showingsOf, stuckViews, twoMoveScore } from "./plain-play.ts";

/** What leaving the rarest outcomes unplayed may cost. */
const SLACK = 0.005;

const isPastTheEndgame = (view) => {
  const layouts = Math.exp(assessed(view).logLayouts);
  return layouts > 401 && layouts < 1500;
};

test.each([
  { rows: 5, columns: 5, falseFlags: 6, trueFlags: 0 },
  { rows: 4, columns: 5, falseFlags: 5, trueFlags: 1 },
])("on %j the hint is the candidate that plain enumeration scores best", (options) => {
  let firstIsWorse = 0;
  let lastIsWorse = 0;
  for (const view of stuckViews(options, 30, isPastTheEndgame)) {
    const { showings, indexOf } = showingsOf(view);
    const scoreOf = (position) => twoMoveScore(showings, indexOf(position));
    const assessment = assessed(view);
    const scores = candidatesOf(assessment).map((cell) =>
      scoreOf(positionOf(assessment.settled.numbering, cell)),
    );
    const goodEnough = Math.max(...scores) - SLACK;
    expect(scoreOf(hint(view).position)).toBeGreaterThan(goodEnough);
    if (scores[0] < goodEnough) firstIsWorse++;
    if (scores.at(-1) < goodEnough) lastIsWorse++;
  }
  expect(Math.min(firstIsWorse, lastIsWorse)).toBeGreaterThan(2);
});
