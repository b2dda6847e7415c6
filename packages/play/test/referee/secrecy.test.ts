import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defineGame, Referee, TOOLS } from "../../src/index.ts";
import { BOARDS, CUPS, hiddenCells, wire } from "./games.ts";

const SEED = "the-secret-seed";
const TWINS = 24;
const ACTIONS = ["view", "undo", "redo", "hint", "analyze", "odds", "review", "mark", "chord", "mark"];

const steps = fc.array(
  fc.record({
    action: fc.oneof(fc.constant("first"), fc.constantFrom(...ACTIONS)),
    row: fc.nat(4),
    column: fc.nat(5),
    isStale: fc.nat(9).map((roll) => roll === 0),
  }),
  { minLength: 6, maxLength: 14 },
);

function requestOf({ action, row, column, isStale }, { game }) {
  const name = action === "first" ? game.moves[0].name : action;
  const isMove = ["first", "mark", "chord"].includes(action);
  return {
    do: name,
    ...(isMove && { row: game.name === "cups" ? 0 : row, column }),
    ...(action === "view" && { history: true }),
    ...(isStale && { revision: "old" }),
  };
}

/**
 * Sends the same requests to many boards. Those that have looked the same all along must get the same answers, until
 * they are over for good. Returns the number of answers that were compared.
 */
function compareTwins(options, tools, script, batch) {
  let twins = Array.from({ length: TWINS }, (_, index) => {
    const referee = Referee.create({ ...options, seed: `${SEED} ${batch} ${index}` }, { tools });
    return { referee, seen: JSON.stringify(referee.match.view()) };
  });
  let compared = 0;
  for (const [index, step] of script.entries()) {
    const answers = new Map();
    twins = twins.flatMap((twin) => {
      const { referee, answer } = twin.referee.answer(requestOf(step, twin.referee.match), 1000 * index);
      const [text, seen] = [JSON.stringify(answer), twin.seen + JSON.stringify(referee.match.view())];
      expect(text).not.toContain(SEED);
      const { status } = referee.match;
      // A loss that can be undone is over for good only once its review has been given.
      if (status === "won" || (status === "lost" && (!tools.includes("undo") || answer.review))) {
        expect(referee.answer({ do: "undo" }).answer.ok).toBe(false);
        return [];
      }
      if (answers.has(seen)) {
        expect(text).toBe(answers.get(seen));
        compared++;
      }
      answers.set(seen, text);
      return [{ referee, seen }];
    });
  }
  return compared;
}

describe.each(Object.entries(BOARDS).filter(([name]) => name !== "truefalse, no-guess"))(
  "%s",
  (name, options) => {
    test.each([
      ["no tool", []],
      ["every tool", TOOLS],
    ])(
      "layouts that look the same get the same answers, with %s",
      name === "minesweeper" ? {} : { tags: ["slow"] },
      (_, tools) => {
        let compared = 0;
        const property = fc.property(steps, fc.nat(), (script, batch) => {
          compared += compareTwins(options, tools, script, batch);
        });
        fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 8) });
        expect(compared).toBeGreaterThan(100);
      },
    );
  },
);

describe("a loss", () => {
  const options = { game: "minesweeper", seed: SEED, "first-cell": [5, 5] };
  const lose = (tools) => {
    const referee = Referee.create(options, { tools });
    return referee.answer({ do: "reveal", ...hiddenCells(referee, true)[0] });
  };

  test("that is final shows the layout, but not the seed", () => {
    const { referee, answer } = lose([]);
    expect(answer.final.deal.layout).toEqual(referee.match.save().layout);
    expect(JSON.stringify(answer)).not.toContain(SEED);
  });

  test("cannot be undone once its review has shown the layout, even after a load", () => {
    const lost = lose(["undo", "review"]);
    expect([lost.answer.final, lost.referee.isFinal]).toEqual([undefined, false]);
    const reviewed = Referee.load(wire(lost.referee.answer({ do: "review" }).referee.save()));
    expect(reviewed.answer({ do: "undo" }).answer.reason).toBe("final");
  });

  test("gives no hint on an earlier position through the review tool while it can be undone", () => {
    expect(lose(["undo", "review"]).referee.answer({ do: "hint", played: 0 }).answer.reason).toBe(
      "not-offered",
    );
  });

  test("is followed by a board that neither the client nor the old seed chose", () => {
    const { referee } = lose(["new"]);
    const seeds = [1, 2].map(() => referee.answer({ do: "new" }).referee.match.save().seed);
    expect(new Set([SEED, ...seeds]).size).toBe(3);
  });
});

test("a solution shows only the cells that its steps open", () => {
  const referee = Referee.create(
    { game: "minesweeper", level: "expert", seed: SEED, "first-cell": [1, 1] },
    { tools: ["solution"] },
  );
  const { solution, moves, ...rest } = referee.answer({ do: "solution" }).answer;
  expect([solution.won, rest.final, rest.played]).toEqual([false, undefined, 0]);
  const found = solution.steps.flatMap(({ finds }) => finds.map(({ position }) => position));
  for (const { position } of moves) expect(found).toContainEqual(position);
});

test("what a faulty definition throws goes to the server, and not to the client", () => {
  const play = ({ order }) => {
    throw new Error(`Cannot lift from ${order}.`);
  };
  const referee = Referee.create({ game: defineGame({ ...CUPS, play }) });
  expect(() => referee.answer({ do: referee.match.game.moves[0].name, row: 0, column: 0 })).toThrow(
    "Cannot lift from",
  );
});

test("a referee that is logged or sent by mistake shows only the view", () => {
  const referee = Referee.create({ game: "bonedig", seed: SEED });
  expect(wire(referee)).toEqual({ match: referee.match.view(), tools: [], isFinal: false });
});
