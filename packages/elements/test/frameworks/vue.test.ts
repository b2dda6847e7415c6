import { expect } from "vitest";
import { button, cell, inBrowser, SLOW, settled } from "../browser.ts";
import { MANUAL, onGame, openApp, project, renderOnServer } from "./project.ts";

const FILES = { "vite.config.js": MANUAL["vite.config.js"], "Game.vue": MANUAL["Game.vue"] };

const SERVER = `
  import { createSSRApp } from "vue";
  import { renderToString } from "vue/server-renderer";
  import Game from "./Game.vue";
  process.stdout.write(await renderToString(createSSRApp(Game, { seed: "abc" })));`;

const clientOf = (create) => `
  import { ${create}, h, ref } from "vue";
  import Game from "./Game.vue";
  window.seed = ref("abc");
  ${create}(() => h(Game, { seed: seed.value })).mount("main");`;

inBrowser.each(["createApp", "createSSRApp"])(
  "the manual's component plays in Vue, by %s",
  SLOW,
  async (create) => {
    const root = project({ ...FILES, "server.js": SERVER, "client.js": clientOf(create) });
    const html = create === "createSSRApp" ? await renderOnServer(root, "server.js") : "";
    const page = await openApp(root, "client.js", html);
    for (const column of [0, 1]) await cell(page, { row: 0, column }).click();
    await page.getByText("2 played").waitFor();
    const state = ({ match }) => [match.settings, match.save().seed, match.played];
    const settings = { size: 6, lines: [4, 3], "no-touch": "true" };
    expect(await onGame(page, state)).toEqual([settings, "abc", 2]);
    await page.evaluate('seed.value = "xyz"');
    expect(await onGame(page, state)).toEqual([settings, "xyz", 0]);
  },
);

/** Opens a page on which `show(props)` renders a tag. The props are deeply reactive, so each object in them is a proxy. */
function openTag(tag) {
  const client = `
    import "@digfield/elements/vue";
    import * as play from "@digfield/play";
    import { de } from "@digfield/play/locales";
    import { createApp, h, nextTick, ref } from "vue";
    import { LIGHTS } from "../../../play/test/games/lights.ts";
    const props = ref({});
    const show = (next) => ((props.value = next), nextTick());
    Object.assign(window, play, { de, LIGHTS, props, show });
    createApp(() => h("${tag}", { ...props.value })).mount("main");`;
  return openApp(project({ "client.js": client }), "client.js");
}

inBrowser("a bare switch is on, and a setting that becomes undefined takes its default", SLOW, async () => {
  const page = await openTag("digfield-game");
  for (const [props, expected] of [
    [
      { game: "minesweeper", wrap: "", mines: 20 },
      { wrap: "true", mines: 20 },
    ],
    [{ game: "minesweeper" }, { wrap: "false", mines: 10 }],
    [
      { game: "minesweeper", wrap: true, rows: 5 },
      { wrap: "true", rows: 5 },
    ],
    [{ game: "battleship", "no-touch": "" }, { "no-touch": "true" }],
    [{ game: "battleship", "no-touch": false }, { "no-touch": "false" }],
    [{}, { difficulty: "easy", wrap: "false" }],
  ]) {
    await page.evaluate(`show(${JSON.stringify(props)})`);
    expect(await onGame(page, ({ match, message }) => match?.settings ?? message)).toMatchObject(expected);
  }
});

inBrowser(
  "a game and a catalogue may be reactive, and tools that become undefined are all offered",
  SLOW,
  async () => {
    const page = await openTag("digfield-game");
    await page.evaluate('show({ game: LIGHTS, messages: de, tools: ["undo"], seed: 1 })');
    await cell(page, { row: 0, column: 0 }).click();
    await page.evaluate('show({ ...props.value, messages: { ...de }, tools: "" })');
    const state = ({ match }) => [match.game.name, match.messages.locale, match.played];
    const newGame = button(page, "Neues Spiel");
    expect([await onGame(page, state), await newGame.count()]).toEqual([["lights", "de", 1], 0]);
    await page.evaluate("show({ ...props.value, tools: undefined })");
    expect([await onGame(page, state), await newGame.count()]).toEqual([["lights", "de", 1], 1]);
  },
);

inBrowser("the board takes reactive tiles and a shape, and a switch that is false is off", SLOW, async () => {
  const page = await openTag("digfield-board");
  const board = page.locator("digfield-board");
  for (const on of [true, false]) {
    await page.evaluate(
      `show({ tiles: Match.create().tiles(), shape: { neighbours: "hex" }, "click-chords": ${on} })`,
    );
    expect(await board.evaluate(({ clickChords }) => clickChords)).toBe(on);
  }
  expect(await page.locator('[data-hex] [role="gridcell"]').count()).toBe(100);
});

inBrowser("proxies reach the worker, and a match that is handed back is not loaded again", SLOW, async () => {
  const page = await openTag("digfield-game");
  await page.evaluate(
    'show({ game: "minesweeper", "first-click": "no-guess", "first-cell": [2, 3], seed: 1 })',
  );
  expect([
    await onGame(page, ({ match }) => match.settings["first-cell"]),
    await page.evaluate("answers"),
  ]).toEqual([[2, 3], 1]);
  await page.evaluate(`show({
    match: Match.create({ neighbours: "hex", start: "safe", seed: 1 }),
    "onDigfield-change": ({ detail }) => (props.value.match = detail.match),
  })`);
  await page.locator('[part~="covered"]').first().click({ button: "right" });
  await button(page, "Hint").click();
  await settled(page);
  await page.evaluate("show({ ...props.value })");
  expect(await onGame(page, ({ match }) => [match.shape.neighbours, match.help])).toEqual(["hex", ["hint"]]);
  expect(
    await page.evaluate(
      "[props.value.match.played === document.querySelector('digfield-game').match.played, answers]",
    ),
  ).toEqual([true, 2]);
});
