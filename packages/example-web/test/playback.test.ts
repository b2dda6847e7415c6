import { expect } from "vitest";
import { button, inBrowser, press, SLOW, status } from "../../elements/test/browser.ts";
import { open } from "./page.ts";
import { replay } from "./replay.ts";

inBrowser(
  "a replay keeps its place through Review and Escape, and a closed review stays closed",
  SLOW,
  async () => {
    const page = await open();
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, replay());
    await page.locator(".moment").first().waitFor();
    const bar = page.getByRole("slider", { name: "Move" });
    const place = async () => [
      await bar.inputValue(),
      await button(page, "Review").getAttribute("aria-pressed"),
    ];
    await bar.fill("1");
    await press(page, "r");
    expect(await place()).toEqual(["1", "true"]);
    await press(page, "Escape", "Escape");
    expect(await place()).toEqual(["1", "false"]);
    await button(page, "Next").click();
    expect([await place(), await status(page)]).toEqual([
      ["2", "false"],
      expect.stringMatching(/^Move 2 of 3/),
    ]);
    await button(page, "Review").click();
    expect(await place()).toEqual(["2", "true"]);
  },
);
