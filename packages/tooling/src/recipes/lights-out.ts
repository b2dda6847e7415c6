import assert from "node:assert/strict";
import type { Recipe } from "../recipe.ts";

const SIZE = 5;

function pressed(lights: boolean[], cell: number): boolean[] {
  const distance = (other: number): number =>
    Math.abs(Math.floor(other / SIZE) - Math.floor(cell / SIZE)) + Math.abs((other % SIZE) - (cell % SIZE));
  return lights.map((on, other) => on !== distance(other) <= 1);
}

/** The presses in the top row decide the rest, since only the cell below can still turn a light off. */
function winningPresses(start: boolean[]): number[] {
  for (let top = 0; top < 2 ** SIZE; top++) {
    let lights = start;
    const presses: number[] = [];
    for (const cell of start.keys()) {
      if (!(cell < SIZE ? (top >> cell) & 1 : lights[cell - SIZE])) continue;
      presses.push(cell);
      lights = pressed(lights, cell);
    }
    if (!lights.includes(true)) return presses;
  }
  assert.fail("The board cannot be solved.");
}

export default async function playLightsOut(recipe: Recipe): Promise<void> {
  const page = await recipe.openBuilt();
  const cells = page.getByRole("gridcell");
  await cells.nth(SIZE ** 2 - 1).waitFor();
  const lights = await cells.evaluateAll((all) => all.map(({ part }) => part.contains("on")));
  for (const cell of winningPresses(lights)) await cells.nth(cell).click();
  await page.getByText("You won").first().waitFor();
}
