import assert from "node:assert/strict";
import type { Recipe } from "../recipe.ts";

export default async function playLightsOut(recipe: Recipe): Promise<void> {
  const page = await recipe.openBuilt();
  const cells = page.getByRole("gridcell");
  await cells.first().waitFor();
  assert.equal(await cells.count(), 25);
}
