// What a hint and a solution do when a custom board's bound is reached, at any point of their work.
import { expect, test, vi } from "vitest";
import { analyze, createNoGuess, hint, solve } from "../../../src/solver/index.ts";
import { customBound } from "../../../src/solver/model/standard.ts";

vi.mock("../../../src/solver/model/standard.ts", { spy: true });

const BOUNDS = Array.from({ length: 16 }, (_, power) => 100 * 2 ** power);

/** The view from which a board's solution takes its first step of a technique. */
function viewBefore(field, technique) {
  const { steps } = solve(field);
  const finds = steps
    .slice(
      0,
      steps.findIndex((step) => step.technique === technique),
    )
    .flatMap(({ finds }) => finds);
  const safe = finds.filter(({ can }) => !can.includes("false-flag"));
  return safe.reduce((game, { position }) => game.reveal(position).game, field).view();
}

test.each(["overlap", "suppose", "cases"])(
  "a hint that needs %s is safe however few steps its proof has",
  (grade) => {
    const view = viewBefore(createNoGuess({ difficulty: "hard", grade, seed: 1 }), grade);
    const { falseFlag } = analyze(view);
    const reasons = BOUNDS.map((steps) => {
      customBound.mockReturnValueOnce(steps);
      const advice = hint(view);
      expect(falseFlag[advice.position.row][advice.position.column]).toBe(0);
      expect(advice.steps.at(-1).finds.map(({ position }) => position)).toContainEqual(advice.position);
      return advice.steps.at(-1).reason.type;
    });
    expect(reasons[0]).toBe("no-layout");
    expect(reasons.at(-1)).not.toBe("no-layout");
  },
);

test("a solution that passes its bound is refused, and never ends early with a guess", () => {
  const field = createNoGuess({ difficulty: "hard", grade: "suppose", seed: 1 });
  const answers = BOUNDS.map((steps) => {
    customBound.mockReturnValueOnce(steps);
    try {
      return JSON.stringify(solve(field));
    } catch ({ code }) {
      return code;
    }
  });
  expect([...new Set(answers)]).toEqual(["limit-exceeded", JSON.stringify(solve(field))]);
});
