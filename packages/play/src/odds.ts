import { capitalize } from "@digfield/common";
import type { View } from "./engines/engine.ts";
import type { Definition } from "./games/definition.ts";
import type { Odds } from "./tile.ts";

const ROUGH_TITLE = "The odds are too rough to show, except for a proven 0% or 100%";

/** Analyzes a view, and returns the probabilities of each of the game's layers with a title to show. */
export function oddsOf({ engine, game }: Definition, view: View): Odds[] {
  const analysis = engine.analyze(view);
  const chances = engine.chances(analysis);
  const { exact } = analysis;
  // A no-guess deal favours some layouts, so the share of layouts with a mine in a cell is not its probability.
  const isShare = "noGuess" in view && !view.firstClick;
  const figure = isShare ? "share of the possible layouts with" : "chance of";
  const isRough = "rough" in analysis;
  return game.layers.map((layer, index) => ({
    ...layer,
    title: isRough ? ROUGH_TITLE : capitalize(`${exact ? "" : "estimated "}${figure} ${layer.of}`),
    exact,
    ...(isShare && { share: true }),
    ...(isRough && { rough: true }),
    chances: isRough ? onlyProven(chances[index]) : chances[index],
  }));
}

function onlyProven(chances: Odds["chances"]): Odds["chances"] {
  return chances.map((row) => row.map((chance) => (chance === 0 || chance === 1 ? chance : null)));
}
