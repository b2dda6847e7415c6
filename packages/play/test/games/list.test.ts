import { describe, expect, test } from "vitest";
import { GAMES, Match, readFile, Table } from "../../src/index.ts";

test("the list is plain JSON that nobody can change", () => {
  expect(JSON.parse(JSON.stringify(GAMES))).toEqual(GAMES);
  expect(() => GAMES[0].settings.pop()).toThrow(TypeError);
});

describe.each(GAMES)("$title", (game) => {
  // The Russian fleet's hints take most of the time.
  const tags = game.name === "battleship" ? ["slow"] : [];
  test("its example is played to the end by hints, and its save comes back as the same game", {
    tags,
  }, () => {
    let table = Table.of(Match.create({ game: game.name, ...game.example, seed: 1 }));
    while (table.match.status === "playing") table = table.play("reveal", table.hint().focus);
    const { match } = table;
    const loaded = readFile(JSON.stringify(match.save()));
    expect([loaded.game, loaded.tiles(), loaded.ending()]).toEqual([game, match.tiles(), match.ending()]);
    expect(match.review().moves).toHaveLength(match.played);
    expect(
      Math.max(
        ...match
          .tiles()
          .flat()
          .map(({ text }) => text.length),
      ),
    ).toBe(game.tileWidth);
  });

  test("each of its layers has odds, and each of its choices deals a board", () => {
    const match = Match.create({ game: game.name, ...game.example, seed: 1 });
    expect(match.odds().map(({ name, chances }) => [name, chances.length])).toEqual(
      game.layers.map(({ name }) => [name, match.tiles().length]),
    );
    for (const { name, choices = [] } of game.settings)
      for (const { value } of choices)
        expect(match.another({ [name]: value, seed: 1 }).settings[name]).toBe(value);
  });
});
