import type { Tile } from "@digfield/play";

/** The looks that the styles know by name. */
// biome-ignore format: a list of names
const KNOWN_LOOKS = new Set([
  "hole", "hidden", "clear", "clue", "true-flag", "false-flag", "undug", "empty", "bone", "covered", "number", "mine",
  "water", "miss", "hit", "sunk", "ship", "damaged", "preview", "illegal-preview",
]);

/**
 * Returns the custom properties that draw a look which the styles do not know, or `undefined` for one that they do. Its
 * hue comes from its name, so that two looks can be told apart before a page styles them, and never change colour.
 */
export function ownLookStyle({ look, text }: Tile): { hue: number; letters: number } | undefined {
  if (KNOWN_LOOKS.has(look)) return undefined;
  const hash = [...look].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  // Steps of the golden angle put names that are nearly the same far apart.
  return { hue: Math.round(hash * 137.508) % 360, letters: Math.max([...text].length, 1) };
}
