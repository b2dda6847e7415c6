import { GAMES, Match } from "@digfield/play";
import { en } from "@digfield/play/locales";
import { Field } from "@digfield/truefalse";
import { createNoGuess } from "@digfield/truefalse/solver";
import { expect, test } from "vitest";
import { formatAddress, parseAddress } from "../src/address.ts";
import { DealRequests } from "../src/deal-requests.ts";

test.each(GAMES)(
  "a link to $title survives punctuation, and is refused wherever it is cut",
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

const deals = new DealRequests(
  { deal: async (options) => Match.create(options) },
  () => {},
  () => en,
);
const linksTo = (matches) => Promise.all(matches.map((match) => deals.linkTo(match)));

test.each(GAMES)("a dealt board of $title has a link, before and after a move", async ({ name, example }) => {
  for (const match of [
    Match.create({ game: name, seed: 3 }),
    Match.create({ game: name, ...example, seed: 3 }),
  ]) {
    const played = match.play("reveal", { row: 1, column: 1 }).game;
    const link = formatAddress(match);
    const withCell = name === "minesweeper" ? link.replace("&game", "&first-cell=2%2C2&game") : link;
    expect(await linksTo([match, played, played.undo()])).toEqual([link, withCell, link]);
  }
});

test("a board that its address would not deal has no link", async () => {
  const { seed, ...seedless } = Match.create({ game: "bonedig" }).save();
  const fields = [
    Field.create({ falseFlags: 7, trueFlags: 1, seed: 1 }),
    createNoGuess({ falseFlags: 7, trueFlags: 1, seed: 1 }),
    createNoGuess({ opening: { row: 0, column: 0 }, seed: 1 }),
  ];
  const opened = [seedless, ...fields.map((field) => field.save())].map((save) => Match.load(save));
  expect(await linksTo([...opened, Match.showing(fields[0].view())])).toEqual(new Array(5).fill(null));
});

test.each([
  { "first-click": "safe" },
  { "first-click": "opening" },
  { "first-click": "any" },
  { "first-click": "no-guess" },
  { grade: "overlap" },
])("with %j, a link that is made after the first click gives everyone the same mines", async (settings) => {
  let match = Match.create({ game: "minesweeper", ...settings, seed: "daily" });
  for (const at of [0, 4, 8].map((row) => ({ row, column: 8 - row }))) {
    // Each click but the first comes after an undo.
    match = match.undo().play("reveal", at).game;
    const opened = Match.create(parseAddress(await deals.linkTo(match)));
    expect(opened.play("reveal", { row: 2, column: 1 }).game.save().layout).toEqual(match.save().layout);
  }
});
