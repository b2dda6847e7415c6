import {
  DigfieldError,
  GAMES,
  Match,
  type MatchOptions,
  readSetting,
  type Settings,
  slowStep,
} from "@digfield/play";

/**
 * The part of a link from its `#` on, which names a match's board. A setting at its default is left out. Any text is
 * a seed, so the game's name goes last: a link that loses or gains characters at its end cannot pass for another.
 */
export function formatAddress(match: Match): string {
  const parts = new URLSearchParams({ seed: String(match.save().seed ?? "") });
  for (const [name, value] of Object.entries(namedIn(match))) parts.set(name, String(value));
  parts.set("game", match.game.name);
  return `#${parts}`;
}

/** Whether a match's address deals that same board. One that was opened may have no seed, or settings that are lost. */
export function hasAddress(match: Match): boolean {
  const start = match.playable ? match.seek(0).save() : undefined;
  if (start?.seed === undefined) return false;
  try {
    const options = parseAddress(formatAddress(match));
    // A search is too slow to repeat here, and a match has such settings only if it was dealt by them.
    if (slowStep(options)) return true;
    const dealt = Match.create(options);
    const laid =
      "dealtFor" in start && start.dealtFor ? dealt.play("reveal", start.dealtFor).game.undo() : dealt;
    return JSON.stringify(laid.save()) === JSON.stringify(start);
  } catch (error) {
    if (error instanceof DigfieldError) return false;
    throw error;
  }
}

/** Whether a link to a board that has just been dealt is also a link to the board of another match. */
export function isSameBoard(dealt: Match, other: Match): boolean {
  return formatAddress(dealt) === formatAddress(other) && hasAddress(other);
}

/** The options that an address gives, in any order. Throws `invalid-option`, in words for a player. */
export function parseAddress(hash: string): MatchOptions {
  const parts = new URLSearchParams(hash.replace(/^#/, ""));
  const game = GAMES.find(({ name }) => name === unpunctuated(parts.get("game") ?? ""));
  if (!game) throw broken("It names none of the games here, so its end may be missing.");
  const options: MatchOptions = { game: game.name, seed: parts.get("seed") || undefined };
  for (const [name, text] of parts) {
    if (parts.getAll(name).length > 1) throw broken(`It has "${name}" twice, so it may be two links in one.`);
    if (name === "game" || name === "seed") continue;
    const setting = game.settings.find((known) => known.name === name);
    if (!setting) throw broken("Part of it is cut off or mistyped.");
    options[name] = readSetting(setting, unpunctuated(text), setting.label);
  }
  return options;
}

/** Whether an address's options are those of a match: it has all that they say, and they say all that it needs. */
export function namesBoardOf(options: MatchOptions, match: Match): boolean {
  const needed = namedIn(match);
  return match.game.settings.every(({ name }) =>
    options[name] === undefined ? !(name in needed) : String(options[name]) === String(match.settings[name]),
  );
}

/** The settings that a match's address has. A board that was opened may have numbers that no address can give. */
function namedIn(match: Match): Settings {
  const entries = Object.entries(match.options()).filter(([name, value]) => {
    const range = match.game.settings.find((known) => known.name === name)?.range;
    return !range || (Number(value) >= range.least && Number(value) <= range.most);
  });
  return Object.fromEntries(entries);
}

/** Drops what a link picks up from the end of a sentence or a bracket. */
function unpunctuated(text: string): string {
  return text.replace(/(?<=[a-z\d])[^a-z\d]+$/i, "");
}

function broken(why: string): DigfieldError {
  return new DigfieldError("invalid-option", why);
}
