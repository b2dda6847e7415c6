import {
  DigfieldError,
  GAMES,
  type Match,
  type MatchOptions,
  readSetting,
  type Settings,
} from "@digfield/play";

/**
 * The part of a link from its `#` on, which names a match's board. A setting at its default is left out. Any text is
 * a seed, so the game's name goes last: a link that loses or gains characters at its end cannot pass for another.
 */
export function formatAddress(match: Match, settings: Settings = match.options()): string {
  const parts = new URLSearchParams({ seed: String(match.save().seed ?? "") });
  for (const [name, value] of Object.entries(settings)) {
    const range = match.game.settings.find((known) => known.name === name)?.range;
    // A board that was opened may have numbers that no address can give.
    if (!range || (Number(value) >= range.least && Number(value) <= range.most))
      parts.set(name, String(value));
  }
  parts.set("game", match.game.name);
  return `#${parts}`;
}

/** The address to share. Once a first click has laid Minesweeper's mines, it has that cell too. */
export function formatLink(match: Match): string {
  return formatAddress(match, match.linkOptions());
}

/** Whether another match is played on the board of one that has no move. */
export function isSameBoard(start: Match, other: Match): boolean {
  if (start.game !== other.game) return false;
  const [save, otherSave] = [start.save(), other.save()];
  if (save.seed !== otherSave.seed) return false;
  // Until its mines are laid, a board stands for all those that a first click can make of it.
  if ("firstClick" in save && !save.opening) {
    const { "first-cell": _, ...settings } = other.options();
    return "firstClick" in otherSave && formatAddress(start) === formatAddress(other, settings);
  }
  return (
    String(save.layout) === String(otherSave.layout) &&
    formatLink(start) === formatLink(other.seek(other.length))
  );
}

/** The options that an address gives, in any order. Throws `invalid-option`, in words for a player. */
export function parseAddress(hash: string): MatchOptions {
  const parts = new URLSearchParams(hash.replace(/^#/, ""));
  const game = GAMES.find(({ name }) => name === stripPunctuation(parts.get("game") ?? ""));
  if (!game) throw broken("It names none of the games here, so its end may be missing.");
  const options: MatchOptions = { game: game.name, seed: parts.get("seed") || undefined };
  for (const [name, text] of parts) {
    if (parts.getAll(name).length > 1) throw broken(`It has "${name}" twice, so it may be two links in one.`);
    if (name === "game" || name === "seed") continue;
    const setting = game.settings.find((known) => known.name === name);
    if (!setting) throw broken("Part of it is cut off or mistyped.");
    options[name] = readSetting(setting, stripPunctuation(text), setting.label);
  }
  return options;
}

/** Drops what a link picks up from the end of a sentence or a bracket. */
function stripPunctuation(text: string): string {
  return text.replace(/(?<=[a-z\d])[^a-z\d]+$/i, "");
}

function broken(why: string): DigfieldError {
  return new DigfieldError("invalid-option", why);
}
