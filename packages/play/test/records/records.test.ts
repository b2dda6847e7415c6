import fc from "fast-check";
import { expect, test } from "vitest";
import { expectError } from "../../../tooling/test/expect.ts";
import { formatFile, judgeLoss, Match, Records, readFile, resultOf } from "../../src/index.ts";
import { beginner, hiddenCells, lost, started, won } from "./games.ts";

const none = Records.create();
const after = (...matches) => matches.reduce((records, match, date) => records.add(match, date), none);
const statistics = (records) => records.of(beginner("any"));
const reloaded = (records) => Records.load(JSON.parse(JSON.stringify(records)));

test("wins, losses and streaks are summed for each game and its settings", () => {
  const expert = lost(beginner("a", { level: "expert" }));
  const games = [won(beginner("a"), 9000), won(beginner("b"), 7000), lost(beginner("c")), expert];
  const records = after(...games, won(beginner("d", { rows: 9, "first-cell": [1, 1] }), 8000));
  expect(statistics(records)).toMatchObject({
    played: 4,
    won: 3,
    lost: 1,
    winRate: 0.75,
    streak: 1,
    bestStreak: 2,
  });
  expect(records.all().map(({ summary, played }) => [summary, played])).toEqual([
    ["beginner", 4],
    ["expert", 1],
  ]);
  expect(statistics(none)).toMatchObject({ played: 0, winRate: null, best: [], mostMissed: null });
});

test("the five fastest wins are kept with their speed and date, and a tie goes to the earlier", () => {
  const games = [9000, 4000, 8000, 4000, 7000, 6000, 9500].map((time, seed) => won(beginner(seed), time));
  const records = after(...games);
  const { best } = statistics(records);
  expect(best.map(({ milliseconds, date }) => [milliseconds, date])).toEqual([
    [4000, 1],
    [4000, 3],
    [6000, 5],
    [7000, 4],
    [8000, 2],
  ]);
  expect(best[0].threeBVPerSecond).toBe(games[1].measures().threeBV / 4);
  expect(games.map((game) => records.rankOf(game))).toEqual([undefined, 1, 5, 2, 4, 3, undefined]);
});

test("where a game cannot be lost, the fewest moves are best", () => {
  const yard = (seed) => Match.create({ game: "bonedig", size: 5, lines: [3, 2], seed });
  const wasteful = yard(1).play("reveal", hiddenCells(yard(1), false)[0], { milliseconds: 0 }).game;
  const [{ best, summary }] = after(won(wasteful, 1000), won(yard(2), 9000), won(yard(3), 5000)).all();
  expect(best.map(({ moves, milliseconds }) => [moves, milliseconds])).toEqual([
    [5, 5000],
    [5, 9000],
    [6, 1000],
  ]);
  expect(summary).toBe("5 × 5, lines 3 2");
});

test.each(["hint", "odds", "solution", "undo"])("a win with %s is kept apart", (help) => {
  const records = after(
    won(beginner("a"), 9000),
    won(beginner("b").withHelp(help), 1),
    won(beginner("c"), 9500),
  );
  expect(statistics(records)).toMatchObject({ played: 2, won: 2, helped: 1, streak: 2 });
  expect(statistics(records).best[0].milliseconds).toBe(9000);
  expect(statistics(after(lost(beginner("a").withHelp(help))))).toMatchObject({ lost: 1, helped: 0 });
});

test("a loss stays one loss when it is undone, repeated, won or played again", () => {
  const loss = lost(beginner("a"));
  const records = reloaded(after(loss));
  const later = [
    loss,
    loss.undo(),
    loss.undo().redo(),
    lost(loss.undo()),
    won(loss.undo(), 5),
    won(loss.retry(), 5),
  ];
  const elsewhere = won(beginner("a", { "first-cell": [5, 5] }), 5);
  for (const match of [...later, won(beginner("a"), 5), elsewhere]) {
    expect(records.add(match)).toBe(records);
    expect(records.abandon(match)).toBe(records);
  }
  expect(statistics(after(won(loss.undo(), 5)))).toMatchObject({
    lost: 1,
    won: 0,
    helped: 0,
    judged: 0,
    best: [],
  });
});

test("a game whose layout the player could know does not count, nor one with no reveal", () => {
  const win = won(beginner("a"), 5000);
  const games = [
    readFile(JSON.stringify(win.save())),
    readFile(formatFile(win, "rawvf")),
    won(readFile(JSON.stringify(beginner("a").save())), 5000),
    Match.load({ ...won(readFile("04 01 00 01 02 00"), 5).save() }),
    won(win.retry(), 1),
    Match.showing(win.view()),
    beginner("a").play("mark", { row: 0, column: 0 }).game,
  ];
  for (const match of games) expect(none.abandon(match)).toBe(none);
});

test("a win with no times, or by the first click, counts but is no best result", () => {
  const instant = started(beginner("a", { mines: 0 }));
  for (const match of [won(beginner("a")), instant])
    expect(after(match).of(match)).toMatchObject({ won: 1, streak: 1, best: [] });
});

test("an abandoned game ends the streak, and finishing it replaces that", () => {
  const left = started(beginner("b"));
  const first = after(won(beginner("a"), 9000), left);
  const records = reloaded(first.abandon(left).abandon(left));
  expect([first.has(left), records.has(left)]).toEqual([false, true]);
  expect(statistics(records)).toMatchObject({ played: 2, abandoned: 1, winRate: 0.5, streak: 0 });
  expect(statistics(records.add(won(left, 5000)))).toMatchObject({
    played: 2,
    abandoned: 0,
    won: 2,
    streak: 2,
  });
  const later = records.add(lost(beginner("c"))).add(won(left, 5000));
  expect(statistics(later)).toMatchObject({ played: 3, abandoned: 0, streak: 1, bestStreak: 1 });
});

test("a judgement may come later, counts once, and leads to a board for practice", () => {
  const match = lost(beginner("a", { "first-click": "opening" }));
  const result = resultOf(match, 5);
  const waiting = reloaded(none.addResult(result));
  const judged = { ...result, loss: judgeLoss(match) };
  const records = waiting.addResult(judged);
  expect([waiting.needsJudging(match), waiting.needsJudging(lost(match.undo()))]).toEqual([true, false]);
  expect([records.needsJudging(match), records.addResult(judged) === records]).toEqual([false, true]);
  expect(records.save()).toEqual(none.add(match, 5).save());

  const missing = (missed, index) => ({
    ...result,
    board: `${index}`.padStart(14, "0"),
    loss: { avoidable: true, missed },
  });
  const results = ["cases", "overlap", "one-clue", "cases", "overlap", undefined].map(missing);
  const [{ mostMissed, avoidable }] = results.reduce((sum, one) => sum.addResult(one), none).all();
  expect([avoidable, mostMissed.technique, mostMissed.losses]).toEqual([6, "overlap", 2]);
  expect(Match.create(mostMissed.practice).summary()).toBe("beginner, no-guess, overlap grade");
});

test("the save stops growing, and keeps its totals and its best result", () => {
  const fastest = won(beginner("a"), 1000);
  const result = resultOf(won(beginner("b"), 2000), 0);
  let records = after(fastest);
  for (let game = 0; game < 2100; game++)
    records = records.addResult({ ...result, board: `${game}`.padStart(14, "0") });
  expect([records.save().finished.length, statistics(records).won, records.rankOf(fastest)]).toEqual([
    2000, 2101, 1,
  ]);
  expect(records.add(fastest)).toBe(records);
});

test("any results leave each board in one count, and adding them again changes nothing", () => {
  const { options } = resultOf(lost(beginner("a")));
  const result = fc.record({
    board: fc.integer({ min: 0, max: 5 }).map((board) => `${board}`.repeat(14)),
    outcome: fc.constantFrom("won", "helped", "lost", "abandoned"),
    loss: fc.constantFrom(undefined, { avoidable: false }, { avoidable: true, missed: "totals" }),
  });
  const sum = (records, results) =>
    results.reduce((so, one) => so.addResult({ ...one, options, date: 0 }), records);
  fc.assert(
    fc.property(fc.array(result), (results) => {
      const records = reloaded(sum(none, results));
      const { played, helped, judged, lost, won, streak, bestStreak } = statistics(records);
      expect(played + helped).toBe(new Set(results.map(({ board }) => board)).size);
      expect(judged <= lost && streak <= bestStreak && bestStreak <= won).toBe(true);
      expect(sum(records, results)).toBe(records);
    }),
  );
});

test("what a caller is given cannot change the records", () => {
  const records = after(won(beginner("a"), 1000));
  const before = JSON.stringify(records);
  records.save().totals.pop();
  records.all()[0].best[0].milliseconds = 1;
  expect(JSON.stringify(records)).toBe(before);
});

test("damaged, foreign and newer records are refused with the cause", () => {
  const saved = after(won(beginner("a"), 1000)).save();
  const [totals] = saved.totals;
  const loading = (change) => () => Records.load({ ...saved, ...change });
  expectError(() => Records.load(beginner("a").save()), "foreign-save", /records\.save\(\)/);
  expectError(loading({ version: 2 }), "newer-save", /version 2/);
  expectError(loading({ totals: [{ ...totals, won: -1 }] }), "invalid-save", /damaged: won must be/);
  expectError(loading({ totals: [{ ...totals, options: { game: "chess" } }] }), "invalid-save", /"chess"/);
  expectError(loading({ totals: [totals, totals] }), "invalid-save", /same game and settings/);
  expectError(loading({ finished: [7] }), "invalid-save", /hash of a board/);
});
