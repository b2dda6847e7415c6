import { defineGame, GAMES, Match, Table } from "@digfield/play";
import { de } from "@digfield/play/locales";
import { expect, test } from "vitest";
import { isProxy, reactive, ref } from "vue";
import { LIGHTS } from "../../../play/test/games/lights.ts";

const AT = { row: 1, column: 1 };

/** Plays, and returns all that a page would read. `hold` wraps each object as a page's state would. */
function playWith(hold, game) {
  const start = hold(Match.create(hold({ game: hold(game), seed: 1 }))).withMessages(hold(de));
  const match = hold(hold(start).play("reveal", hold({ ...AT })).game);
  const table = hold(Table.of(match));
  const loaded = hold(Match.load(hold(match.save()), hold({ game: match.game }))).withMessages(
    match.messages,
  );
  return JSON.stringify([
    [match.game, match.settings, match.narration(), match.counters(), match.tiles(), match.view()],
    [hold(match.undo()).redo().save(), loaded.narration(), match.another(hold({ seed: 2 })).save()],
    [table.shows(match), table.shows(table.match), table.tiles()],
    game.tools.includes("hint") && [match.hint(), match.odds()],
  ]);
}

test.each([...GAMES, defineGame(LIGHTS)])("$title is the same behind Vue's proxies", (game) => {
  expect(isProxy(ref(Match.create({ game })).value)).toBe(true);
  expect(playWith((value) => ref(value).value, game)).toBe(playWith((value) => value, game));
});

test("a game can be defined from reactive state", () => {
  const [plain, held] = [LIGHTS, reactive(LIGHTS)].map((definition) => defineGame(definition));
  expect(playWith(reactive, held)).toBe(playWith((value) => value, plain));
});
