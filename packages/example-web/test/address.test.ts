import { GAMES, Match } from "@digfield/play";
import { expect, test } from "vitest";
import { formatAddress, parseAddress } from "../src/address.ts";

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
