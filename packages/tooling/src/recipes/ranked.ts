import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Recipe } from "../recipe.ts";
import { run } from "../shell.ts";

const SERVER = ["--import=tsx", "server.ts"];
const NAME = "<img src=x onerror=a()>');DROP TABLE x--";
const COLUMNS = 16;

/** Reads a player's game from the database, as only the server's owner can. */
const READ_GAME = `
  import { Referee } from "@digfield/play";
  import { gameOf, today } from "./store.ts";
  const { match } = Referee.load(JSON.parse(gameOf(today(), process.argv[1])));
  const cells = match.solution().cells.flatMap((letters, row) => letters.map((letter, column) => ({ row, column, letter })));
  let rest = match;
  const safe = cells.filter((cell) => cell.letter !== "*" && rest !== (rest = rest.play("reveal", cell).game));
  const { seed, times } = match.save();
  console.log(JSON.stringify({ seed, times, safe, mines: cells.filter(({ letter }) => letter === "*") }));
`;

interface Cell {
  row: number;
  column: number;
}

interface Stored {
  seed: string;
  times: number[];
  /** The clicks that win. */
  safe: Cell[];
  mines: Cell[];
}

const stored = ({ folder }: Recipe, name: string): Stored =>
  JSON.parse(run(folder, ["node", "--import=tsx", "--input-type=module", "--eval", READ_GAME, name]));

const click = (page: Page, { row, column }: Cell, button: "left" | "right" = "left"): Promise<void> =>
  page
    .getByRole("gridcell")
    .nth(row * COLUMNS + column)
    .click({ button, force: true });

async function join(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Start" }).click();
}

export default async function playRanked(recipe: Recipe): Promise<void> {
  recipe.build();
  let server = await recipe.start(SERVER, { PORT: "0" });
  const other = await recipe.start(SERVER, { PORT: "0" });
  const restart = async (): Promise<void> => {
    await server.stop();
    server = await recipe.start(SERVER, { PORT: new URL(server.url).port });
  };
  const page = await recipe.open(server.url, { viewport: { width: 800, height: 1000 } });
  const answers: Promise<string>[] = [];
  page.on("response", (response) => answers.push(response.text().catch(() => "")));
  await join(page, NAME);
  await page.getByRole("gridcell").first().waitFor();
  const { seed, safe, mines } = stored(recipe, NAME);

  // A flag that is played twice would come off again. The first request is lost, the answer to its second attempt is
  // lost, and the next request reaches both servers at once.
  let requests = 0;
  await page.route("**/play/*", async (route) => {
    const attempt = ++requests;
    if (attempt === 2) await route.fetch();
    if (attempt <= 2) return route.abort();
    if (attempt !== 4) return route.continue();
    const twin = route.request().url().replace(server.url, other.url);
    const [response, again] = await Promise.all([route.fetch(), route.fetch({ url: twin })]);
    assert.deepEqual((await again.json()).changes, (await response.json()).changes);
    return route.fulfill({ response });
  });
  for (const mine of mines.slice(0, 2)) await click(page, mine, "right");
  await page.getByText("38", { exact: true }).waitFor();
  await page.unrouteAll({ behavior: "wait" });

  await Promise.all([restart(), click(page, safe[0])]);
  for (const cell of safe.slice(1)) await click(page, cell);
  await page.locator("#leaders li").waitFor({ timeout: 90_000 });
  const { times } = stored(recipe, NAME);
  assert.equal(times.length, 2 + safe.length, "Each move must be played once.");
  assert(!(await Promise.all(answers)).join().includes(seed), "The seed must stay on the server.");

  await restart();
  await page.reload();
  await page.getByText("You won").first().waitFor();
  const leaders = [`${NAME}: ${((times.at(-1) as number) / 1000).toFixed(2)} s`];
  assert.deepEqual(await page.locator("#leaders li").allTextContents(), leaders);

  const rival = await recipe.open(other.url, { viewport: { width: 800, height: 1000 } });
  await join(rival, NAME);
  await rival.getByText("That name is taken.").waitFor();
  await join(rival, "Rival");
  await click(rival, mines[0]);
  await rival.getByText("You lost").first().waitFor();
  assert.equal(stored(recipe, "Rival").seed, seed);
  await checkRefusals(rival, safe[0]);
  assert.deepEqual(await rival.locator("#leaders li").allTextContents(), leaders);
}

/** A player who has lost gets no second try, and no other day's board. */
async function checkRefusals(page: Page, safe: Cell): Promise<void> {
  const { day } = await (await page.request.get(`${page.url()}today`)).json();
  const reasonFor = async (data: object | string, path = `play/${day}`): Promise<string> =>
    (await (await page.request.post(page.url() + path, { data })).json()).reason;
  assert.equal(await reasonFor({ do: "reveal", row: safe.row, column: safe.column }), "game-over");
  for (const action of ["new", "undo", "hint"]) assert.equal(await reasonFor({ do: action }), "not-offered");
  assert.equal(await reasonFor("{"), "bad-request");
  assert.equal(await reasonFor("x".repeat(5000)), "too-large");
  assert.equal(await reasonFor({ do: "view" }, "play/2999-01-01"), "closed");
  assert.equal(await reasonFor("", "ranked.db"), "not-found");
}
