import { DigfieldError, type Match } from "@digfield/play";

/** The part of a link from its `#` on, which names a match's board. A setting at its default is left out. */
export function formatAddress(match: Match): string {
  const parts = new URLSearchParams({ game: match.game.name });
  for (const { name, default: usual } of match.game.settings) {
    const value = String(match.settings[name] ?? usual);
    if (value !== String(usual)) parts.set(name, value);
  }
  parts.set("seed", String(match.save().seed ?? ""));
  return `#${parts}`;
}

/** The options that an address gives, as text. `Match` checks their names and their values. */
export function parseAddress(hash: string): Record<string, string | undefined> {
  const parts = new URLSearchParams(hash.replace(/^#/, ""));
  const repeated = [...parts.keys()].find((name) => parts.getAll(name).length > 1);
  if (repeated !== undefined) throw new DigfieldError("invalid-option", `It gives "${repeated}" twice.`);
  return { game: "", ...Object.fromEntries(parts), seed: parts.get("seed") || undefined };
}
