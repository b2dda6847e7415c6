import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectError } from "../../../tooling/test/expect.ts";
import { damagedJson, fuzz } from "../../../tooling/test/fuzz.ts";
import { Match, Referee, TOOLS } from "../../src/index.ts";
import { BOARDS, cups, hiddenCells, lights, wire } from "./games.ts";

const OPENED = { game: "minesweeper", seed: "referee", "first-cell": [5, 5] };
const FIXTURE = JSON.parse(
  readFileSync(new URL("../fixtures/save-v1-referee.json", import.meta.url), "utf8"),
);

/** Answers some requests, each with its time, and loads the referee from its save between them. */
function after(referee, ...requests) {
  const answers = [];
  for (const [request, now] of requests) {
    const reply = referee.answer(request, now);
    referee = Referee.load(wire(reply.referee.save()), { game: referee.match.game });
    answers.push(reply.answer);
  }
  return { referee, answers, answer: answers.at(-1) };
}

const [MINE, OTHER_MINE] = hiddenCells(Referee.create(OPENED), true);
const [SAFE] = hiddenCells(Referee.create(OPENED), false);

describe("a move", () => {
  test("that changes one cell of an expert board is answered in under 1 kB", () => {
    let referee = Referee.create({ ...OPENED, level: "expert" });
    const sizes = hiddenCells(referee, false).flatMap((cell) => {
      const reply = referee.answer({ do: "reveal", ...cell });
      referee = reply.referee;
      return reply.answer.changes?.cells.length === 1 ? [JSON.stringify(reply.answer).length] : [];
    });
    expect([referee.match.status, sizes.length > 100]).toEqual(["won", true]);
    expect(Math.max(...sizes)).toBeLessThan(1000);
  });

  test("is played once, however often and however late it arrives", () => {
    const start = after(Referee.create(OPENED), [{ do: "view" }, 0]);
    const first = { do: "mark", ...MINE, revision: start.answer.revision };
    const twice = after(start.referee, [first, 5], [first, 5]);
    expect(twice.answers[1]).toEqual(twice.answers[0]);
    const late = after(
      twice.referee,
      [{ do: "mark", ...OTHER_MINE, revision: twice.answer.revision }, 6],
      [first, 7],
    );
    expect(late.answer).toMatchObject({
      ok: false,
      reason: "stale",
      played: 2,
      view: late.referee.match.view(),
    });
  });

  test.each(["undo", "new"])("that is a repeated %s is played once too", (action) => {
    const marks = [MINE, OTHER_MINE].map((cell) => [{ do: "mark", ...cell }, 0]);
    const { referee, answer } = after(Referee.create(OPENED, { tools: TOOLS }), ...marks);
    const request = [{ do: action, revision: answer.revision }, 1];
    const once = after(referee, request);
    const twice = after(once.referee, request);
    expect([twice.answer, twice.referee.save()]).toEqual([once.answer, once.referee.save()]);
  });

  test("from a client of another board is stale, and does not show this one with the clock stopped", () => {
    const { revision } = Referee.create({ ...OPENED, "first-click": "opening" }).answer({
      do: "view",
    }).answer;
    const { answer } = Referee.create(OPENED).answer({ do: "reveal", ...SAFE, revision });
    expect([answer.reason, answer.view]).toEqual(["stale", undefined]);
  });

  test("is refused once a board has had too many", () => {
    const saved = Referee.create({ game: "minesweeper" }).save();
    const moves = new Array(25_000).fill({ kind: "mark", position: MINE });
    const referee = Referee.load({ ...saved, played: moves.length, match: { ...saved.match, moves } });
    expect(referee.answer({ do: "mark", ...MINE }).answer.reason).toBe("too-many-moves");
  });
});

describe("the clock", () => {
  const clocks = ({ answers }) => answers.map(({ clock }) => [clock.milliseconds, clock.running]);

  test("waits for the first reveal of a blank board", () => {
    const game = after(
      Referee.create({ game: "minesweeper", seed: 1 }),
      [{ do: "view" }, 100],
      [{ do: "mark", row: 0, column: 0 }, 200],
      [{ do: "reveal", row: 4, column: 4 }, 300],
      [{ do: "view" }, 450],
    );
    expect(clocks(game)).toEqual([
      [0, false],
      [0, false],
      [0, true],
      [150, true],
    ]);
  });

  test("starts when an opening is shown, never runs backwards, and counts the time spent on an undone loss", () => {
    const game = after(
      Referee.create(OPENED, { tools: ["undo"] }),
      [{ do: "view" }, 1000],
      [{ do: "view" }, 3000],
      [{ do: "mark", ...OTHER_MINE }, 500],
      [{ do: "reveal", ...MINE }, 4000],
      [{ do: "view" }, 6000],
      [{ do: "undo" }, 8000],
    );
    expect(clocks(game)).toEqual([
      [0, true],
      [2000, true],
      [2000, true],
      [3000, false],
      [3000, false],
      [7000, true],
    ]);
    expect(game.referee.match.recording.times).toEqual([2000, 3000]);
  });
});

describe("the tools", () => {
  test.each(["undo", "redo", "new", "hint", "analyze", "odds", "solution", "review"])(
    "do not include %s by default",
    (action) => {
      expect(Referee.create(OPENED).answer({ do: action }).answer.reason).toBe("not-offered");
    },
  );

  test("are recorded as help", () => {
    const requests = [
      { do: "hint" },
      { do: "analyze" },
      { do: "solution" },
      { do: "mark", ...MINE },
      { do: "undo" },
    ];
    const { referee, answers } = after(
      Referee.create(OPENED, { tools: TOOLS }),
      ...requests.map((one) => [one, 0]),
    );
    expect(answers[0].hint).toEqual(Match.create(OPENED).hint());
    expect(referee.match.help).toEqual(["hint", "odds", "solution", "undo"]);
  });

  test("are only those that the game has", () => {
    expect(Referee.create({ game: lights }, { tools: TOOLS }).tools).toEqual(["undo", "new"]);
    expectError(() => Referee.create({}, { tools: ["hints"] }), "invalid-option", /not "hints"/);
  });
});

describe("a bad request", () => {
  test.each([
    [null, "A request must be a JSON object"],
    ["{", "A request must be a JSON object"],
    [`{"do":"view"${" ".repeat(2000)}}`, "may have 1000 characters"],
    [{ do: "save" }, 'not "save"'],
    [{ do: "constructor" }, 'not "constructor"'],
    [{ do: "reveal", row: "1", column: 1 }, '"row" must be a number'],
    [{ do: "reveal", ...SAFE, milliseconds: 1 }, 'no option "milliseconds"'],
    [{ do: "new", seed: 1 }, 'may not have a "seed"'],
    [{ do: "hint", view: {} }, 'may not have a "view"'],
    [{ do: "hint", played: 1 }, '"played" must be at most 0'],
    [{ do: "undo", revision: "x".repeat(1e6) }, '"revision" must be'],
  ])("is refused by its cause, and changes nothing: %#", (request, cause) => {
    const before = Referee.create(OPENED, { tools: TOOLS });
    const { referee, answer } = before.answer(request);
    expect([answer.reason, referee === before]).toEqual(["bad-request", true]);
    expect(answer.message).toContain(cause);
    expect(answer.message.length).toBeLessThan(200);
  });

  test("never throws", async () => {
    const before = Referee.create(OPENED, { tools: ["undo", "new"] });
    await fuzz(
      damagedJson({ do: "mark", ...MINE }, { do: "view", history: false }, { do: "new", seed: null }),
      (request) => {
        expect(() => before.answer(request, 0)).not.toThrow();
        const reply = before.answer(request, 0);
        expect(reply.answer.ok || reply.referee === before).toBe(true);
        return reply.answer.ok;
      },
    );
  });
});

describe("a save", () => {
  test.each(Object.entries(BOARDS))(
    "of %s gives the same answers, and keeps an undone move",
    (_, options) => {
      let referee = Referee.create({ ...options, seed: "saved" }, { tools: ["undo"] });
      const { name } = referee.match.game.moves[0];
      const requests = [
        { do: name, row: 0, column: 1 },
        { do: "undo" },
        { do: "redo" },
        { do: "undo" },
        { do: name, row: 0, column: 2 },
      ];
      for (const [now, request] of [...requests, { do: "view", history: true }].entries()) {
        const loaded = Referee.load(wire(referee.save()), { game: options.game });
        const reply = referee.answer(request, now);
        expect(wire(loaded.answer(request, now).answer)).toEqual(wire(reply.answer));
        referee = reply.referee;
      }
    },
  );

  test("of version 1 opens, with its rules, its clock and its undone move", () => {
    const referee = Referee.load(FIXTURE);
    expect(referee.save()).toEqual(FIXTURE);
    expect(referee.answer({ do: "hint" }).answer.reason).toBe("not-offered");
    expect(referee.answer({ do: "redo" }, 9000).answer).toMatchObject({
      played: 2,
      clock: { milliseconds: 8000 },
    });
  });

  test("that cannot be opened says why", () => {
    expectError(() => Referee.load(FIXTURE.match), "foreign-save", /digfield-referee/);
    expectError(() => Referee.load({ ...FIXTURE, version: 2 }), "newer-save", /version 2/);
    expectError(() => Referee.load({ ...FIXTURE, played: 3 }), "invalid-save", /played must be/);
    expectError(() => Referee.load(Referee.create({ game: cups }).save()), "foreign-save", /"cups"/);
  });

  test("that is damaged is refused, or plays on", { tags: ["slow"] }, async () => {
    await fuzz(damagedJson(FIXTURE), (saved) => {
      const { answer } = Referee.load(saved).answer({ do: "view", history: true });
      expect(answer.ok).toBe(true);
    });
  });
});
