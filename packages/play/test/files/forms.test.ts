import { Random } from "@digfield/grid";
import { describe, expect, test } from "vitest";
import { DigfieldError, GAMES, readFile } from "../../src/index.ts";
import { randomMatch, randomText } from "./forms.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1500);
const TEXTS_PER_POSITION = 10;

/** Text does not say how a board was dealt. */
function positionIn(match) {
  const { firstClick, noGuess, ...view } = match.view();
  return [match.game.name, view];
}

function attempt(text) {
  try {
    return positionIn(readFile(text));
  } catch (error) {
    if (error instanceof DigfieldError) return error;
    throw error;
  }
}

function expectEveryFormRead(name, runs) {
  const random = new Random(`${name} ${process.env.FUZZ_SEED ?? 1}`);
  let [sound, read] = [0, 0];
  for (let run = 0; run < runs; run += TEXTS_PER_POSITION) {
    const match = randomMatch(name, random);
    const position = positionIn(match);
    for (let form = 0; form < TEXTS_PER_POSITION; form++) {
      const { text, isDamaged } = randomText(name, match.view(), random);
      const outcome = attempt(text);
      if (outcome instanceof Error) expect(outcome.message, text).toMatch(/line \d/i);
      else expect(outcome, text).toEqual(position);
      if (isDamaged) continue;
      sound++;
      if (!(outcome instanceof Error)) read++;
    }
  }
  expect(read / sound).toBeGreaterThan(name === "minesweeper" ? 0.85 : 0.97);
}

describe.each(GAMES)("a position of $title, in any form, is read as itself or refused", ({ name }) => {
  test("in 200 texts", () => expectEveryFormRead(name, 200));
  test(`in ${RUNS} texts`, { tags: ["slow"] }, () => expectEveryFormRead(name, RUNS));
});
