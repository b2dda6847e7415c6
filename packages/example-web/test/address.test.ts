import { GAMES, Match } from "@digfield/play";
import { Field } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { formatAddress, hasAddress, parseAddress } from "../src/address.ts";

test.each(GAMES)(
  "a link to $title outlasts punctuation, and is refused wherever it is cut",
  ({ name, example }) => {
    const match = Match.create({ game: name, ...example, seed: "a.b)" });
    const link = formatAddress(match);
    for (const added of ["", ".", ")", ").", ",", "!", "%22", ">", "…"])
      expect(Match.create(parseAddress(link + added)).save()).toEqual(match.save());
    for (let length = 1; length < link.length; length++)
      expect(() => parseAddress(link.slice(0, length))).toThrow(/its end may be missing/);
  },
);

test.each(["abc", "abc.", "abc)", ".", "a b&c"])("a link that ends with the seed %j keeps it", (seed) => {
  const options = { game: "truefalse", rows: 6, columns: 8, difficulty: "hard", seed };
  expect(parseAddress(`#${new URLSearchParams(options)}`)).toEqual(options);
});

test.each(GAMES)("a dealt board of $title has a link, before and after a move", ({ name, example }) => {
  for (const match of [
    Match.create({ game: name, seed: 3 }),
    Match.create({ game: name, ...example, seed: 3 }),
  ]) {
    const played = match.play("reveal", { row: 1, column: 1 }).game;
    expect([match, played, played.undo()].map(hasAddress)).toEqual([true, true, true]);
  }
});

test("a board that its address would not deal has no link", () => {
  const noGuess = Match.create({ rows: 6, columns: 8, difficulty: "hard", start: "no-guess", seed: 1 });
  const { seed, ...seedless } = Match.create({ game: "bonedig" }).save();
  const custom = Field.create({ falseFlags: 7, trueFlags: 1, seed });
  const opened = [noGuess.save(), seedless, custom.save()].map((save) => Match.load(save));
  expect([...opened, Match.showing(noGuess.view())].map(hasAddress)).toEqual([false, false, false, false]);
});
