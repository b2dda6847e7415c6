import { TOOLS } from "@digfield/play";
import { expect } from "vitest";
import { button, cell, inBrowser, SLOW, settled } from "../browser.ts";
import { MANUAL, onGame, openApp, project, renderOnServer } from "./project.ts";

const appOf = (wrapper) => `
  import { StrictMode } from "react";
  import { Game } from "./game.tsx";
  export const app = (seed) => <${wrapper}><Game seed={seed} /></${wrapper}>;`;

const SERVER = `
  import { renderToString } from "react-dom/server";
  import { app } from "./app.tsx";
  process.stdout.write(renderToString(app("abc")));`;

const clientOf = (start) => `
  import { createRoot, hydrateRoot } from "react-dom/client";
  import { app } from "./app.tsx";
  const main = document.querySelector("main");
  ${start};
  window.show = (seed) => root.render(app(seed));`;

const CREATE = clientOf('const root = createRoot(main); root.render(app("abc"))');
const HYDRATE = clientOf('const root = hydrateRoot(main, app("abc"))');

/** Plays the manual's component. Each move renders it again, with a new array of lines. */
async function expectToPlay(page) {
  for (const column of [0, 1]) await cell(page, { row: 0, column }).click();
  await page.getByText("2 played").waitFor();
  const state = ({ match }) => [match.settings, match.save().seed, match.played];
  expect(await onGame(page, state)).toEqual([{ size: 6, lines: [4, 3] }, "abc", 2]);
  await page.evaluate('show("xyz")');
  await expect.poll(() => onGame(page, state)).toEqual([{ size: 6, lines: [4, 3] }, "xyz", 0]);
  // The worker has come through a bundler that knows nothing of it.
  await button(page, "Hint").click();
  await settled(page);
  expect(await page.evaluate("answers")).toBe(1);
}

inBrowser.each(["", "StrictMode"])(
  "the manual's component plays in React, inside <%s>",
  SLOW,
  async (wrapper) => {
    const root = project({ "game.tsx": MANUAL["game.tsx"], "app.tsx": appOf(wrapper), "client.js": CREATE });
    await expectToPlay(await openApp(root, "client.js"));
  },
);

inBrowser("it plays when it is rendered on a server and hydrated", SLOW, async () => {
  const root = project({
    "game.tsx": MANUAL["game.tsx"],
    "app.tsx": appOf("StrictMode"),
    "server.js": SERVER,
    "client.js": HYDRATE,
  });
  const html = await renderOnServer(root, "server.js");
  expect(html).toContain("played");
  await expectToPlay(await openApp(root, "client.js", html));
});

inBrowser("a tag with only text and numbers can itself be rendered on a server", SLOW, async () => {
  const root = project({
    "game.tsx": `import "@digfield/elements/react";
      export const Game = ({ seed }) => <digfield-game game="bonedig" size={6} lines="4,3" seed={seed} />;`,
    "app.tsx": appOf("StrictMode"),
    "server.js": SERVER,
    "client.js": HYDRATE,
  });
  const page = await openApp(root, "client.js", await renderOnServer(root, "server.js"));
  await cell(page, { row: 0, column: 0 }).click();
  expect(await onGame(page, ({ match }) => [match.settings, match.played])).toEqual([
    { size: 6, lines: [4, 3] },
    1,
  ]);
});

const forPreact = (source) =>
  `/** @jsxImportSource preact */\n${source.replace("elements/react", "elements/preact").replace('"react"', '"preact/hooks"')}`;

inBrowser("it plays in Preact, where a switch or the tools that become undefined are off", SLOW, async () => {
  const root = project({
    "game.tsx": forPreact(MANUAL["game.tsx"]),
    "client.js": `import { h, render } from "preact";
      import { Game } from "./game.tsx";
      const main = document.querySelector("main");
      window.show = (seed) => render(h(Game, { seed }), main);
      window.showWrap = (wrap) => render(h("digfield-game", { wrap }), main);
      window.showTools = (tools) => render(h("digfield-game", { tools }), main);
      show("abc");`,
  });
  const page = await openApp(root, "client.js");
  await expectToPlay(page);
  for (const [tools, offered] of [
    [["hint"], 1],
    [undefined, 0],
    [TOOLS, 1],
  ]) {
    await page.evaluate(`showTools(${JSON.stringify(tools)})`);
    expect(await page.getByRole("button", { name: "Hint" }).count()).toBe(offered);
  }
  for (const wrap of [true, undefined, true, false, undefined]) {
    await page.evaluate(`showWrap(${wrap})`);
    expect(await onGame(page, ({ match }) => match.settings.wrap)).toBe(String(wrap === true));
  }
});
