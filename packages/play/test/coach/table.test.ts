import { createRequire } from "node:module";
import { Field } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { replay } from "../../../example-web/test/replay.ts";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { Match, readFile, Table } from "../../src/index.ts";

const start = Table.of(Match.load(Field.fromLayout(["....", "....", ".F..", ".T.."]).save()));
const opened = start.play("reveal", at(0, 0));
const lost = opened.play("mark", at(3, 1)).play("reveal", at(2, 1));
const highlights = (table) =>
  table
    .tiles()
    .flatMap((tiles, row) => tiles.flatMap(({ light }, column) => (light ? [[light, at(row, column)]] : [])));

test("a hint highlights its cell and its proof, until a move or a dismissal", () => {
  const { position, steps, text } = opened.match.hint();
  const { clues } = steps.at(-1);
  const hinted = opened.hint();
  expect([hinted.message, hinted.focus]).toEqual([text, position]);
  expect(highlights(hinted)).toEqual(
    [...clues.map((clue) => ["proof", clue]), ["target", position]].sort(
      ([, a], [, b]) => a.row - b.row || a.column - b.column,
    ),
  );
  expect([highlights(hinted.dismiss()), highlights(hinted.play("reveal", position))]).toEqual([[], []]);
  expect(opened.dismiss()).toBe(opened);
});

test("the odds go through each layer and off, and follow the moves", () => {
  const risk = start.nextOdds().play("reveal", at(0, 0));
  expect(risk.tiles()[2].map(({ chance }) => chance?.text)).toEqual(["0%", "100%", undefined, undefined]);
  expect(risk.nextOdds().tiles()[3][1].spoken).toBe("hidden, treasure chance 100%");
  expect(risk.nextOdds().nextOdds().tiles()).toEqual(opened.tiles());
  expect(risk.with(Match.create({ game: "bonedig" })).layer).toBeUndefined();
});

test("an estimate is shown as one, and only a proof is 0% or 100%", () => {
  const table = Table.of(Match.load(Field.fromLayout(["F..."]).save())).nextOdds();
  const [tiles] = table.tiles([{ name: "false-flag", exact: false, chances: [[0.996, 0.004, 0.5, 1]] }]);
  expect(tiles.map(({ chance }) => chance.text)).toEqual(["~>99%", "~<1%", "~50%", "100%"]);
  expect(tiles[0].spoken).toBe("hidden, false-flag chance estimated at over 99%");
});

test("stepping through the moves never changes the game, and ends back in it", () => {
  const back = lost.step(-1).undo();
  expect([back.mode, back.message, back.tiles()]).toEqual([
    "replay",
    "Move 1 of 3. Row 1, column 1 opened 12 cells.",
    opened.tiles(),
  ]);
  expect(back.play("reveal", at(2, 0)).match).toBe(lost.match);
  expect(back.lookAt(-1).message).toBe("This is the start of the game. There is no earlier move.");
  expect([back.redo().redo().mode, back.dismiss().shown]).toEqual(["play", lost.match]);
  expect(lost.undo().step(1).message).toBe("Move 2 of 2. Row 4, column 2 is marked. There is no later move.");
});

test("a review opens at the losing move, with the board as it was before it", () => {
  const { moves, summary } = lost.match.review();
  const review = lost.review();
  expect([review.mode, review.message, review.shown.played]).toEqual([
    "review",
    `Move 3 of 3. ${summary}`,
    2,
  ]);
  expect(highlights(review)).toEqual([
    ["target", moves[2].better.position],
    ["played", at(2, 1)],
  ]);
  expect([review.undo().message, review.undo().match]).toEqual([`Move 2 of 3. ${moves[1].text}`, lost.match]);
  expect(review.step(1).message).toMatch(/^Move 3 of 3.* no later move\.$/);
  expect([review.dismiss().mode, opened.review().mode]).toEqual(["play", "play"]);
});

test("an action that is not possible sets a message", () => {
  expect(
    [start.undo(), start.redo(), lost.hint(), lost.play("mark", at(2, 0))].map(({ message }) => message),
  ).toEqual([
    "There is nothing to undo.",
    "There is nothing to redo.",
    "The game is over, so there is no move to make.",
    "The game is over.",
  ]);
});

test("a review proves the better cell on request, and then returns to the same move", () => {
  const review = lost.play("mark", at(0, 0)).review().showOdds("false-flag");
  const { better } = lost.match.review().moves[2];
  const { steps, position } = review.shown.hint();
  const proof = review.why();
  expect([position, proof.mode, proof.shown, proof.walk?.at]).toEqual([
    better.position,
    "review",
    review.shown,
    1,
  ]);
  expect(proof.message).toContain(steps[0].text);
  for (const table of [proof, review.hint(), review.nudge(), review.solve(), proof.solve().why()]) {
    const back = table.dismiss();
    expect([back.mode, back.walk, back.tiles()]).toEqual(["review", undefined, review.tiles()]);
    expect(back.message).toMatch(/^Move 3 of 3\. That was avoidable/);
  }
  expect(proof.dismiss().dismiss().mode).toBe("play");
});

test("the better cell has its own highlight where a lost chord's wrong mark stood, and that mark is a key move", () => {
  const table = Table.of(Match.load(Field.fromLayout(["....", "....", ".F.."]).save()));
  const review = table.play("reveal", at(0, 0)).play("mark", at(2, 0)).play("chord", at(1, 0)).review();
  expect(highlights(review)).toEqual([
    ["played", at(1, 0)],
    ["target", at(2, 0)],
    ["culprit", at(2, 1)],
  ]);
  expect(review.moments).toEqual([0, 1, 2]);
});

test.each([
  ["the odds", (table) => table.nextOdds().nextOdds().nextOdds()],
  ["a mark", (table) => table.play("mark", at(2, 1))],
  ["a mark that is undone and made again", (table) => table.play("mark", at(2, 1)).undo().redo()],
  ["a refused move", (table) => table.play("reveal", at(0, 0))],
  ["a redo with nothing to make", (table) => table.redo()],
])("a nudge, a hint and its steps stay up through %s", (_, act) => {
  for (const table of [opened.nudge(), opened.hint(), opened.hint().why()]) {
    const after = act(table);
    expect([after.walk, highlights(after)]).toEqual([table.walk, highlights(table)]);
    expect(after.message.slice(-table.message.length - 2)).toBe(`. ${table.message}`);
  }
  expect(act(opened.hint()).why().message).toBe(opened.hint().why().message);
});

test("a replay keeps its place when its review is opened or closed", () => {
  const paused = Table.of(readFile(replay())).lookAt(1);
  const review = paused.review();
  const places = [review, review.review(), review.dismiss(), paused.hint().dismiss()];
  expect(places.map(({ mode, shown }) => [mode, shown.played])).toEqual([
    ["review", 1],
    ["review", 1],
    ["replay", 1],
    ["replay", 1],
  ]);
  expect(paused.dismiss()).toBe(paused);
});

test("the odds of a position are needed once, and then cached for every table that shows it", () => {
  const plain = start.play("reveal", at(0, 0));
  const table = plain.nextOdds();
  expect([plain.needsOdds(), table.needsOdds()]).toEqual([false, true]);
  const answer = table.shown.odds();
  table.odds(answer);
  expect(table.nextOdds().needsOdds()).toBe(false);
  expect(table.nextOdds().odds()).toBe(answer[1]);
  expect(table.play("mark", at(2, 1)).needsOdds()).toBe(true);
});

test("an answer of another kind, or for another game, is rejected", () => {
  const offBoard = { ...opened.match.hint(), position: at(9, 9) };
  expectError(() => opened.hint(offBoard), "invalid-option", /result of hint\(\) for this position/);
  expectError(() => opened.solve(opened.match.review()), "invalid-option", /result of solve\(\)/);
  expectError(() => lost.review(opened.match.review()), "invalid-option", /result of review\(\)/);
});

test("a table takes a match from the CommonJS build", () => {
  const options = { start: "safe", seed: 1 };
  const theirs = createRequire(import.meta.url)("../../dist/index.cjs").Match.create(options);
  const [one, other] = [theirs, Match.create(options)].map((match) => Table.of(match).nextOdds().hint());
  expect([one.tiles(), one.moments, one.shows(theirs)]).toEqual([other.tiles(), [], true]);
});
