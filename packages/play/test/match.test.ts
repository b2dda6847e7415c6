import { Yard } from "@digfield/bonedig";
import { centre, Field } from "@digfield/truefalse";
import { createNoGuess } from "@digfield/truefalse/solver";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { GAMES, Match } from "../src/index.ts";

const example = () => Match.load(Field.fromLayout(["....", "....", ".F..", ".T.."]).save());

test("settings and a seed deal the engine's own board, as values or as text", () => {
  const options = { rows: 6, columns: 8, difficulty: "hard", seed: "abc" };
  const saveOf = (more) => Match.create({ ...options, ...more }).save();
  expect(saveOf({ rows: " 6", game: "truefalse" })).toEqual(Field.create(options).save());
  expect(saveOf({ start: "safe" })).toEqual(Field.create({ ...options, opening: centre(options) }).save());
  expect(saveOf({ start: "no-guess" })).toEqual(createNoGuess(options).save());
  expect(Match.create({ game: "bonedig", seed: 1 }).save()).toEqual(Yard.create({ seed: 1 }).save());
  expect(Match.create({ game: "bonedig", size: "7", lines: "5, 2", seed: 1 }).save()).toEqual(
    Yard.create({ size: 7, lines: [5, 2], seed: 1 }).save(),
  );
});

test("T12: with no options it is True/False on 10 by 10 at easy", () => {
  expect(Match.create().view()).toEqual(Field.create().view());
});

test.each([
  [null, /options must be an object/],
  [{ game: "chess" }, /game must be bonedig/],
  [{ size: 5 }, /no option "size"/],
  [{ rows: "4.5" }, /rows must be a whole number from 4 to 10, not "4.5"/],
  [{ start: "easy" }, /random, safe or no-guess/],
  [{ game: "bonedig", lines: "4,x" }, /lengths such as 4,3,3,2/],
  [{ game: "bonedig", lines: [0] }, /length of a line/],
  [{ seed: {} }, /seed must be/],
])("the options %j are refused by name", (options, message) => {
  expectError(() => Match.create(options), "invalid-option", message);
});

test("T11: another board keeps the settings that it is not given, and a save's own flag counts", () => {
  const match = Match.create({ rows: 5, difficulty: "hard", start: "no-guess" });
  expect(match.another({ columns: 4, seed: 1 }).save()).toEqual(
    createNoGuess({ rows: 5, columns: 4, difficulty: "hard", seed: 1 }).save(),
  );
  const custom = Match.load(Field.create({ rows: 12, falseFlags: 9, trueFlags: 2 }).save());
  expect(custom.another().view()).toMatchObject({ rows: 12, falseFlags: 9, trueFlags: 2 });
  expectError(
    () => custom.another({ difficulty: "hard" }),
    "invalid-option",
    /difficulty is for .* is 12 by 10/,
  );
});

test("a save records its game and settings, and what it leaves out may be given", () => {
  const { noGuess, ...save } = createNoGuess({ rows: 5, seed: 1 }).save();
  expect(Match.load({ ...save, noGuess }).summary()).toBe("5 × 10, easy, no-guess start");
  const graded = Match.create({ difficulty: "hard", grade: "overlap", seed: 1 });
  expect(Match.load(graded.save(), { start: "safe" }).settings).toEqual(graded.settings);
  expect(Match.load(save).settings).toEqual({
    rows: 5,
    columns: 10,
    difficulty: "easy",
    start: "safe",
    grade: "any",
    neighbours: "square",
    wrap: "false",
  });
  expect(Match.load(save, { start: "no-guess", rows: 9 }).summary()).toBe("5 × 10, easy, no-guess start");
  expectError(() => Match.load(save, { game: "bonedig" }), "foreign-save");
});

describe.each(GAMES)("$title", ({ name, moves }) => {
  const move = fc.tuple(fc.constantFrom(...moves.map(({ kind }) => kind)), fc.nat(8), fc.nat(8));

  test("undo, redo and seek return the very positions that were played through", () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.array(move, { minLength: 5, maxLength: 20 }),
        fc.array(fc.nat()),
        (seed, tries, stops) => {
          let match = Match.create({ game: name, seed });
          const seen = [match];
          for (const [kind, row, column] of tries) {
            const result = match.play(kind, at(row, column));
            if (result.ok) seen.push(result.game);
            match = result.game;
          }
          match = Match.load(match.save(), match.settings);
          for (const stop of stops) {
            match = match.seek(stop % seen.length);
            const { played } = match;
            expect([match.length, match.moves(), match.view()]).toEqual([
              seen.length - 1,
              seen[played].moves(),
              seen[played].view(),
            ]);
            expect(match.seek(match.length).save()).toEqual(seen.at(-1).save());
            expect(match.undo().view()).toEqual(seen[Math.max(played - 1, 0)].view());
            expect(match.redo().view()).toEqual((seen[played + 1] ?? match).view());
            if (played + 1 < seen.length)
              expect(match.redo().narration()).toContain(seen[played + 1].narration());
          }
        },
      ),
      { numRuns: 30 },
    );
  });

  test("logging or serialising a match exposes no secret", () => {
    const [one, other] = ["seed-one", "seed-two"].map((seed) => Match.create({ game: name, seed }));
    const told = (match) => JSON.stringify([match, { ...match }, match.tiles(), match.narration()]);
    expect(told(one)).toBe(told(other));
  });
});

test("a new move drops what was undone, and a refused one does not", () => {
  const back = example().play("mark", at(0, 0)).game.play("mark", at(0, 1)).game.undo();
  expect(back.play("reveal", at(0, 0)).game.redo().played).toBe(2);
  const other = back.play("mark", at(3, 3)).game;
  expect([other.length, other.redo() === other, back.redo().moves()[1].position]).toEqual([
    2,
    true,
    at(0, 1),
  ]);
  expectError(() => other.seek(3), "invalid-option", /from 0 to 2/);
});

test("each move and each refusal is put into words", () => {
  const said = (match, kind, position) => {
    const move = match.play(kind, position);
    return move.ok ? move.game.narration() : `${move.reason}: ${move.message}`;
  };
  expect(
    [at(0, 0), at(1, 1), at(3, 1), at(2, 1), at(4, 0), null].map((cell) => said(example(), "reveal", cell)),
  ).toEqual([
    "Row 1, column 1 opened 12 cells.",
    "Row 2, column 2: 1 false, 0 true.",
    "Row 4, column 2 is treasure!",
    "Row 3, column 2 is a false-flag.",
    "out-of-bounds: Row 5, column 1 is outside the field. Use whole numbers: rows 1 to 4 and columns 1 to 4.",
    "out-of-bounds: null is outside the field. Use whole numbers: rows 1 to 4 and columns 1 to 4.",
  ]);
  expect(said(Match.create({ game: "bonedig" }), "mark", at(0, 0))).toBe(
    "no-such-move: BoneDig has no marks.",
  );
  expectError(() => example().play("save", at(0, 0)), "invalid-option", /reveal, mark or chord/);
});

test("only a finished game's tiles show what stayed hidden, and which marks were wrong", () => {
  const marked = Match.load(Field.fromLayout(["FFF.T"]).save())
    .play("mark", at(0, 1))
    .game.play("mark", at(0, 3)).game;
  const lost = marked.play("reveal", at(0, 0)).game;
  expect(lost.tiles()[0].map(({ text, open, mark }) => [text, open, mark])).toEqual([
    ["F", true, undefined],
    ["F", false, "right"],
    ["F", false, undefined],
    ["", false, "wrong"],
    ["T", false, undefined],
  ]);
  expect([lost.ending().title, marked.ending(), lost.undo().tiles()]).toEqual([
    "You lost",
    undefined,
    marked.tiles(),
  ]);
});

test("a win mentions the losses that were undone, and a load can carry them over", () => {
  const start = Match.create({ rows: 4, columns: 4, difficulty: "hard", seed: 1 });
  const cells = start
    .solution()
    .cells.flatMap((line, row) => line.map((text, column) => ({ text, at: { row, column } })));
  const lose = (match) => match.play("reveal", cells.find(({ text }) => text === "F").at).game;
  const win = (match) =>
    cells.filter(({ text }) => text !== "F").reduce((game, { at }) => game.play("reveal", at).game, match);
  const title = (match) => win(match).ending().title;
  const lost = lose(start);
  expect([start, lost.undo(), lost.undo().redo().seek(0), lose(lost.undo()).undo()].map(title)).toEqual([
    "You won",
    "You won after undoing a loss",
    "You won after undoing a loss",
    "You won after undoing 2 losses",
  ]);
  expect([lose(lost.undo()).ending().title, lost.another().losses]).toEqual(["You lost", 0]);
  expect(title(Match.load(lost.save()).undo())).toBe("You won after undoing a loss");
  expect(Match.load(win(lost.undo()).save()).ending().title).toBe("You won after undoing a loss");
  expect(title(Match.load(start.save(), { losses: 3 }))).toBe("You won after undoing 3 losses");
  expect(() => Match.load(start.save(), { losses: -1 })).toThrow(/losses must be/);
});
