import { expect } from "vitest";
import { board, button, cell, counters, host, inBrowser, press, SCRIPT, SLOW, status } from "../browser.ts";
import { defineCups } from "./cups.ts";

const at = (column) => ({ row: 0, column });
const onGame = (page, run, given?) => page.locator("digfield-game").evaluate(run, given);
const open = (attributes = "") =>
  host(
    `<digfield-game ${attributes}></digfield-game><script>document.querySelector("digfield-game").game = cups</script>`,
    {
      before: defineCups,
    },
  );

inBrowser("an own game is played, hinted, saved and reviewed", async () => {
  const page = await open();
  await cell(page, at(0)).click();
  expect([await board(page), await counters(page)]).toEqual([["o . . ."], ["1", "0:00"]]);
  await press(page, "h");
  expect(await status(page)).toBe("Try the <b>last</b>.");
  await press(page, "o");
  expect(await board(page)).toEqual(["o 33% 33% 33%"]);
  const saved = await onGame(page, (game) => JSON.stringify(game.match.save()));
  await press(page, "o", "n");
  expect(await board(page)).toEqual([". . . ."]);
  await onGame(page, (game, saved) => game.load(JSON.parse(saved)), saved);
  await cell(page, at(1)).click();
  expect(await status(page)).toContain("You won");
  await button(page, "Review").click();
  expect(await status(page)).toMatch(/A guess\..*All luck\./);
});

inBrowser("its settings are attributes and properties, also before registration", SLOW, async () => {
  const page = await host(
    `<digfield-game title="grand"></digfield-game>
    <script>Object.assign(document.querySelector("digfield-game"), { cups: 3, game: cups })</script>
    <script src="${SCRIPT}"></script>`,
    { before: defineCups, script: "data:text/javascript," },
  );
  const settings = await onGame(page, async (game) => {
    const seen = [];
    for (const change of [
      () => {},
      () => game.setAttribute("cups", "6"),
      () => Object.assign(game, { cups: 5 }),
      () => game.removeAttribute("title"),
      () => Object.assign(game, { game: { ...cups, deal: () => ({ cups: 2, coin: 0, lifted: [] }) } }),
    ]) {
      change();
      await game.updateComplete;
      seen.push(`${Object.values(game.match.settings)},${game.match.tiles()[0].length}`);
    }
    const { match } = game;
    await Object.assign(game, { cups: "5", game: game.game }).updateComplete;
    return [...seen, match === game.match];
  });
  expect(settings).toEqual(["3,grand,3", "6,grand,6", "5,grand,5", "5,plain,5", "5,plain,2", true]);
  await onGame(page, (game) => game.setAttribute("cups", "40"));
  expect(await page.getByRole("alert").innerText()).toMatch(/cups.*40/);
  await onGame(page, (game) => Object.assign(game, { game: "bonedig" }).updateComplete);
  expect(await board(page)).toHaveLength(10);
});

inBrowser("each look has a colour of its own, which ::part overrides", SLOW, async () => {
  const page = await open();
  for (const column of [0, 1]) await cell(page, at(column)).click();
  const colours = () =>
    page.getByRole("gridcell").evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor));
  expect(new Set(await colours()).size).toBe(3);
  await page.addStyleTag({ content: "digfield-game::part(coin) { background: rgb(1, 2, 3) }" });
  expect((await colours())[1]).toBe("rgb(1, 2, 3)");
});

inBrowser("a fault in a definition is named in place of the board", SLOW, async () => {
  const page = await open();
  const start = (member, after) =>
    onGame(
      page,
      (game, [member, after]) => {
        const faulty = (state, ...rest) => {
          if ((state.lifted?.length ?? 0) >= after) throw new Error("<i>broken</i>");
          return cups[member]?.(state, ...rest) ?? [];
        };
        return Object.assign(game, { game: { ...cups, [member]: after < 0 ? undefined : faulty } })
          .updateComplete;
      },
      [member, after],
    );
  const alert = () => page.getByRole("alert").innerText();
  await start("tiles", -1);
  expect(await alert()).toContain('The game "cups" lacks tiles');
  for (const [member, after, ...keys] of [
    ["deal", 0],
    ["status", 0],
    ["tiles", 0],
    ["goal", 0],
    ["play", 0, "Enter"],
    ["status", 1, "Enter"],
    ["tiles", 1, "Enter"],
    ["counters", 1, "Enter"],
    ["hint", 0, "h"],
    ["odds", 0, "o"],
    ["review", 0, "ArrowRight", "Enter", "r"],
  ]) {
    await start(member, after);
    if (keys.length > 0) await cell(page, at(0)).focus();
    for (const key of keys) await page.keyboard.press(key);
    expect(await alert()).toContain(`In the game "cups", ${member} threw: <i>broken</i>`);
    expect(await page.getByRole("grid").count()).toBe(0);
  }
  expect(await onGame(page, (game) => game.match.save().moves.length)).toBe(1);
  await onGame(page, (game) => game.newGame());
  expect(await board(page)).toEqual([". . . ."]);
});
