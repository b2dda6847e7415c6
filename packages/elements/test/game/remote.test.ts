import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@digfield/grid";
import { defineGame, GAMES, TOOLS } from "@digfield/play";
import { expect } from "vitest";
import { board, button, cell, counters, inBrowser, press, SLOW, settled, status } from "../browser.ts";
import { defineCups } from "./cups.ts";
import { at, covered, OPENED, open, unreachable } from "./remote-server.ts";

const onGame = (page, run, given?) => page.locator("digfield-game").evaluate(run, given);
const buttons = (page) => settled(page).then(() => page.locator(".toolbox button:visible").allInnerTexts());
const drawn = (match) =>
  match.tiles().map((row) => row.map(({ text, mark }) => text || (mark ? "!" : ".")).join(" "));
const slow = (milliseconds) => (reply) => sleep(milliseconds).then(reply);

/** Presses a key on each cell within one task, so that no answer can come between them. */
const quickly = (page, moves) =>
  page.locator("digfield-board").evaluate((board, moves) => {
    for (const [key, { row, column }] of moves)
      board.shadowRoot
        .querySelectorAll('[role="row"]')
        [row].querySelectorAll('[role="gridcell"]')
        [column].dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
  }, moves);

inBrowser("it plays the server's game to the end, and never deals one itself", async () => {
  const { page, server, connect, read } = await open(OPENED);
  await onGame(page, (game) => game.updateComplete);
  expect(await onGame(page, (game) => [game.match, game.shadowRoot.textContent.trim()])).toEqual([
    undefined,
    "",
  ]);
  await connect();
  expect([await board(page), await buttons(page)]).toEqual([drawn(server.referee.match), []]);
  const [[mine, other], [safe]] = [true, false].map((wanted) => covered(server.referee.match, wanted));
  await cell(page, mine).click({ button: "right" });
  await cell(page, mine).click();
  await settled(page);
  await connect();
  await cell(page, safe).click();
  expect([await board(page), (await counters(page))[0]]).toEqual([drawn(server.referee.match), "9"]);
  await press(page, "h", "u", "n", "o", "p");
  await quickly(
    page,
    [other, ...covered(server.referee.match, false).slice(0, 1)].map((to) => ["Enter", to]),
  );
  expect(await status(page)).toContain("You lost");
  expect(await page.locator('[data-look="mine"]').count()).toBeGreaterThan(8);
  expect(await read("heard.join()")).toBe("move,refusal,move,move");
  expect(server.requests.map((request) => request.do).join()).toBe("view,mark,reveal,reveal,reveal,reveal");
  expect(await onGame(page, (game) => game.milliseconds)).toBe(server.referee.match.recording.milliseconds);
});

inBrowser("fast clicks survive slow, dropped, repeated and malformed answers, in order", SLOW, async () => {
  const { page, server, connect, read } = await open(OPENED);
  await connect();
  const mines = covered(server.referee.match, true).slice(0, 4);
  const moves = [...mines, mines[0], mines[1], mines[0]].map((position) => ({ kind: "mark", position }));
  let earlier: unknown;
  const pass = (reply) => {
    earlier = reply();
    return earlier;
  };
  // biome-ignore format: one line for each move
  server.faults.push(
    slow(600),
    unreachable, unreachable, pass,
    (reply) => reply() && unreachable(), pass,
    (reply) => reply() && pass(reply),
    () => earlier, pass,
    (reply) => reply() && "<html>Bad gateway", pass,
    (reply) => ({ ...reply(), changes: { cells: [[99, 0, 1]] } }), pass,
  );
  await quickly(
    page,
    moves.map(({ position }) => ["f", position]),
  );
  expect(await board(page)).toEqual(drawn(server.referee.match));
  expect([server.referee.match.moves().slice(-7), server.faults]).toEqual([moves, []]);
  expect(await read("heard.join()")).toBe(moves.map(() => "move").join());
  expect(await read("[...waits].filter(Boolean)")).toEqual([
    "Waiting for the server…",
    "Connection lost. Trying again…",
  ]);
  await page.locator("[part=wait]").waitFor({ state: "detached" });
});

inBrowser("it says why there is no board, recovers by itself, and resumes after a reload", SLOW, async () => {
  const { page, server, connect } = await open(OPENED, ["undo"]);
  await page.evaluate("element.messages = Digfield.de");
  server.faults.push(unreachable, unreachable, unreachable);
  await connect();
  expect(await page.getByRole("alert").innerText()).toMatch(/^Die Partie ist noch nicht.*Offline/);
  await cell(page, covered(server.referee.match, false)[0]).click();
  const before = await board(page);
  server.ahead = 90_000;
  await page.reload();
  await connect();
  expect([await board(page), (await counters(page))[1]]).toEqual([before, expect.stringMatching(/^1:3\d$/)]);
  const stopped = await onGame(page, (game) => game.pause() ?? [game.paused, game.milliseconds]);
  await sleep(100);
  expect(stopped[0]).toBe(false);
  expect(await onGame(page, (game) => game.milliseconds)).toBeGreaterThan(stopped[1] + 90);
  await button(page, "Undo").click();
  expect(await board(page)).toEqual(drawn(server.referee.match));
  expect(server.referee.match.help).toEqual(["undo"]);
});

inBrowser("it has the tools that both the server and the page offer", SLOW, async () => {
  const { page, server, connect, read } = await open(OPENED, TOOLS);
  await connect();
  const [mine, other] = covered(server.referee.match, true);
  await cell(page, mine).focus();
  server.faults.push(slow(100));
  await quickly(page, [
    ["Enter", covered(server.referee.match, false)[0]],
    ["h", mine],
  ]);
  expect(await status(page)).toContain(server.referee.match.hint().text.slice(0, 20));
  await quickly(page, [["f", other]]);
  await settled(page);
  expect(await page.locator('[data-light="target"]').count()).toBe(1);
  await press(page, "w", "s", "w", "w", "Escape", "Escape", "o");
  expect(await page.locator("[data-odds]").count()).toBeGreaterThan(9);
  await press(page, "o");
  await cell(page, mine).click();
  expect(await buttons(page)).toEqual(["Watch", "New game", "Undo", "Review", "Mine odds"]);
  await press(page, "u", "y", "r");
  expect(await status(page)).toContain(server.referee.match.review().summary);
  await press(page, "Escape");
  expect(await buttons(page)).toEqual(["Watch", "New game", "Review", "Mine odds"]);
  expect(server.referee.match.help).toEqual(["hint", "odds", "solution", "undo"]);
  await quickly(page, [
    ["n", mine],
    ["n", mine],
  ]);
  expect(await board(page)).toEqual(drawn(server.referee.match));
  expect(await read("heard.join()")).toBe("move,hint,move,solution,odds,move,undo,redo,new");
  await onGame(page, (game) => game.setAttribute("tools", "hint"));
  expect(await buttons(page)).toEqual(["Nudge", "Hint"]);
});

inBrowser("it follows another tab, stops when it is removed, and goes back to local play", SLOW, async () => {
  const { page, server, connect, read } = await open(OPENED);
  await connect();
  const [mine, other] = covered(server.referee.match, true);
  const elsewhere = (to) =>
    Object.assign(server, { referee: server.referee.answer({ do: "mark", ...to }).referee });
  elsewhere(mine);
  await cell(page, other).click();
  expect([await status(page), await board(page)]).toEqual([
    "The game has changed in the meantime, so that was not played.",
    drawn(server.referee.match),
  ]);
  elsewhere(other);
  await onGame(page, (game) => game.refresh());
  await expect.poll(() => board(page)).toEqual(drawn(server.referee.match));
  await expect(onGame(page, (game) => game.load({}))).rejects.toThrow("comes only through remote");

  server.faults.push(...new Array(20).fill(unreachable));
  await read("element.refresh(); element.remove()");
  await sleep(600);
  expect(server.faults.splice(0).length).toBeGreaterThanOrEqual(19);
  await read("document.body.append(element)");
  await expect.poll(() => board(page)).toEqual(drawn(server.referee.match));

  await onGame(page, (game) => game.setAttribute("remote", "/play"));
  expect(await page.getByRole("alert").innerText()).toContain("remote must be a function");
  await onGame(page, (game) => game.removeAttribute("remote"));
  await button(page, "Hint").waitFor();
  expect(await onGame(page, (game) => [game.match.isRemote, game.seconds])).toEqual([false, 0]);
});

inBrowser("it plays an own game, once the page has its definition", SLOW, async () => {
  const game = defineGame(defineCups({}));
  const { page, connect, read } = await open({ game }, TOOLS, { before: `(${defineCups})()` });
  await connect();
  expect(await page.getByRole("alert").innerText()).toContain('The game "cups" is not known');
  await read("element.game = cups");
  await cell(page, at(0, 0)).click();
  await settled(page);
  await press(page, "h");
  expect(await status(page)).toBe("Try the <b>last</b>.");
  await press(page, "o");
  expect(await board(page)).toEqual(["o 33% 33% 33%"]);
  await cell(page, at(0, 1)).click();
  expect(await status(page)).toContain("You won");
  await press(page, "r");
  expect(await status(page)).toMatch(/A guess\..*All luck\./);
});

inBrowser.each(GAMES)(
  "$title ends as on the server, whatever is pressed and however fast",
  SLOW,
  async ({ name }) => {
    const { page, server, connect } = await open({ game: name, seed: "careless" }, TOOLS);
    await connect();
    const random = new Random(name);
    const keys = [..."     ffcuuyhgswwor", "PageUp", "Escape", "Escape", "Escape", "p", "t"];
    server.faults.push(
      ...Array.from({ length: 60 }, (_, index) => (index % 20 === 9 ? (reply) => reply() && null : slow(5))),
    );
    for (let burst = 0; burst < 25; burst++) {
      const pressed = () => [keys[random.below(keys.length)], at(random.below(9), random.below(9))];
      await quickly(page, [
        ...Array.from({ length: 6 }, pressed),
        ...(burst % 8 === 3 ? [["n", at(0, 0)]] : []),
      ]);
      await sleep(random.below(30));
    }
    await settled(page);
    const { match } = server.referee;
    expect(server.requests.length).toBeGreaterThan(15);
    expect(await onGame(page, (game) => [game.match.view(), game.match.moves()])).toEqual([
      match.view(),
      match.moves(),
    ]);
  },
);
