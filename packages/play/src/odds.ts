import { resultError } from "./games/own/errors.ts";
import { seenOf } from "./games/rules.ts";
import type { Messages } from "./locales/messages.ts";
import type { MatchState } from "./match-state.ts";
import type { Layer, Odds } from "./tile.ts";

/** Returns the probabilities of each of the game's layers, with a title to show. A game without odds has none. */
export function oddsOf({ definition, board, messages }: MatchState): Odds[] {
  if (!definition.odds) return [];
  const { chances, exact = true, share, rough } = definition.odds(seenOf(definition, board));
  const { name, layers } = definition.gameIn(messages);
  if (chances.length < layers.length)
    throw resultError(name, "odds", `a grid for each of the ${layers.length} layers`, chances.length);
  return layers.map((layer, index) => {
    const figures = { exact, ...(share && { share }), ...(rough && { rough }) };
    return labelledOdds(
      { ...figures, chances: rough ? onlyProven(chances[index]) : chances[index] },
      layer,
      messages,
    );
  });
}

/** Returns odds with the words of a layer, and a title in the same language. */
export function labelledOdds(
  odds: Omit<Odds, keyof Layer | "title">,
  layer: Layer,
  messages: Messages,
): Odds {
  const title = odds.rough
    ? messages.odds.roughTitle
    : messages.odds.title(layer.of, odds.exact, odds.share === true);
  const { exact, share, rough, chances } = odds;
  return { ...layer, title, exact, ...(share && { share }), ...(rough && { rough }), chances };
}

function onlyProven(chances: Odds["chances"]): Odds["chances"] {
  return chances.map((row) => row.map((chance) => (chance === 0 || chance === 1 ? chance : null)));
}
