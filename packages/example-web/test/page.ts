import { visit } from "../../elements/test/browser.ts";

export const PAGE = new URL("../dist/index.html", import.meta.url).href;

/** Opens the built page as a file. */
export async function open(hash = "", options = {}) {
  const page = await visit(PAGE + hash, options);
  await page.getByRole("grid").waitFor();
  return page;
}

/** Picks an item from a menu, with the mouse. */
export async function choose(page, menu, item) {
  await page.getByRole("menubar").getByRole("menuitem", { name: menu }).click();
  await page.getByRole("menu").getByText(item).click();
}

/** Waits for a native dialog with this name, and closes it with a button. */
export async function dismiss(page, name, button = "Close") {
  await page
    .locator("dialog[open]")
    .and(page.getByRole("dialog", { name }))
    .getByRole("button", { name: button })
    .click();
  await page.locator('[role="gridcell"]:focus').waitFor();
}
