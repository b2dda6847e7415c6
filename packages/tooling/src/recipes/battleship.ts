import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Recipe } from "../recipe.ts";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 600 } };

export default async function playBattleship(recipe: Recipe): Promise<void> {
  const desktop = await recipe.openBuilt();
  await placeByMouse(desktop);
  await playToTheEnd(desktop);
  await desktop.getByRole("button", { name: "New game" }).click();
  await placeByKeys(desktop);
  await playByTouch(await recipe.open(desktop.url(), PHONE));
}

async function placeByMouse(page: Page): Promise<void> {
  const start = page.getByRole("button", { name: "Start" });
  for (const name of ["A1", "A3", "A5", "A7"]) await cell(page, "own", name).click();
  assert(await start.isDisabled());
  await cell(page, "own", "A9").click();
  await cell(page, "own", "B9").dragTo(cell(page, "own", "B7"));
  await says(page, /would cross another ship/);
  await cell(page, "own", "J5").click();
  await says(page, /ship of 2 lies across from I5/);
  await page.keyboard.press("r");
  await says(page, /ship of 2 lies down from J4\. Your fleet is ready/);
  await page.getByLabel("Computer").selectOption("hard");
  await start.click();
}

/** Fires along the rows until either fleet is sunk. */
async function playToTheEnd(page: Page): Promise<void> {
  const ownShots = page.locator("#own [part~=open]");
  await page.keyboard.press("Enter");
  await says(page, /^A1: .* The enemy fired at/);
  await page.keyboard.press("Enter");
  await says(page, /already fired at A1/);
  assert.equal(await ownShots.count(), 1);
  const ending = /You sank the fleet|Your fleet was sunk/;
  for (let shot = 1; shot < 100 && !ending.test(await status(page)); shot++)
    for (const key of [...(shot % 10 ? ["ArrowRight"] : ["ArrowDown", "Home"]), "Enter"])
      await page.keyboard.press(key);
  await says(page, ending);
  const shots = await page.locator("[part~=open]").count();
  await cell(page, "enemy", "J10").click();
  assert.equal(await page.locator("[part~=open]").count(), shots);
}

async function placeByKeys(page: Page): Promise<void> {
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.mouse.move(0, 0);
  await press("Control+Home", "r", "Enter");
  await says(page, /ship of 5 lies down from A1/);
  await press("Enter", "ArrowRight", "Escape");
  assert.match(String(await cell(page, "own", "A5").getAttribute("aria-label")), /your ship of 5, down/);
  await press("ArrowLeft", "Enter", "End", "Enter");
  await says(page, /ship of 5 lies down from J1\. Place a ship of 4/);
}

async function playByTouch(page: Page): Promise<void> {
  await page.getByRole("combobox", { name: "Fleet" }).selectOption("russian");
  await cell(page, "own", "C5").tap();
  await page.getByRole("button", { name: "Turn" }).tap();
  await says(page, /ship of 4 lies down from C5/);

  await cell(page, "own", "C6").scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate("scrollY");
  const session = await page.context().newCDPSession(page);
  for (const [index, name] of ["C6", "D5", "E4", "F2"].entries()) {
    const box = await cell(page, "own", name).boundingBox();
    assert(box);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await says(page, /ship of 4 lies down from F1/);
  assert.equal(await page.evaluate("scrollY"), scrolled);
  await cell(page, "own", "G2").tap();
  await says(page, /would touch another ship/);

  for (const name of ["Random fleet", "Start"]) await page.getByRole("button", { name }).tap();
  assert.equal(await page.locator("#own [part~=ship]").count(), 20);
  await cell(page, "enemy", "E5").tap();
  await says(page, /^E5: .* The enemy fired at/);
}

function cell(page: Page, board: "own" | "enemy", name: string): Locator {
  return page.locator(`#${board}`).getByRole("gridcell", { name: new RegExp(`^${name}:`) });
}

function status(page: Page): Promise<string> {
  return page.getByRole("status").innerText();
}

async function says(page: Page, text: RegExp): Promise<void> {
  // The assertion reports a timeout, as it shows what the page said instead.
  await page
    .getByRole("status")
    .filter({ hasText: text })
    .waitFor({ timeout: 5000 })
    .catch(() => {});
  assert.match(await status(page), text);
}
