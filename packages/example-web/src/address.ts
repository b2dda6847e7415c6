import {
  DigfieldError,
  Editor,
  gamesIn,
  type Match,
  type MatchOptions,
  type Messages,
  type Settings,
} from "@digfield/play";
import { en } from "@digfield/play/locales";
import { InputError, readEntered } from "./errors.ts";

/**
 * Returns the URL fragment that identifies a match's board, leaving out settings that have their default. Any text is a
 * valid seed, so the game's name goes last: a link that is cut short is then rejected, instead of opening another
 * board.
 */
export function formatAddress(match: Match, settings: Settings = match.options()): string {
  const parts = new URLSearchParams({ seed: String(match.save().seed ?? "") });
  for (const [name, value] of Object.entries(settings)) {
    const range = match.game.settings.find((known) => known.name === name)?.range;
    // An imported board may have numbers outside the range that an address accepts.
    if (!range || (Number(value) >= range.least && Number(value) <= range.most))
      parts.set(name, String(value));
  }
  parts.set("game", match.game.name);
  return `#${parts}`;
}

/** Returns the address to share. In Minesweeper, it includes the first click once that has placed the mines. */
export function formatLink(match: Match): string {
  return formatAddress(match, match.linkOptions());
}

/** Whether `other` is played on the same board as `start`, a match with no moves. */
export function isSameBoard(start: Match, other: Match): boolean {
  if (start.game.name !== other.game.name || JSON.stringify(start.shape) !== JSON.stringify(other.shape))
    return false;
  const [save, otherSave] = [start.save(), other.save()];
  if (save.seed !== otherSave.seed) return false;
  // Before the first click places the mines, a board matches a game with any first click.
  if ("firstClick" in save && !save.opening) {
    const { "first-cell": _, ...settings } = other.options();
    return "firstClick" in otherSave && formatAddress(start) === formatAddress(other, settings);
  }
  return (
    String(save.layout) === String(otherSave.layout) &&
    formatLink(start) === formatLink(other.seek(other.length))
  );
}

/** Parses a URL fragment into match options. Throws an {@link InputError}. */
export function parseAddress(hash: string, messages: Messages = en): MatchOptions {
  const words = messages.page.link;
  const parts = new URLSearchParams(hash.replace(/^#/, ""));
  const game = gamesIn(messages).find(({ name }) => name === stripPunctuation(parts.get("game") ?? ""));
  if (!game) throw new InputError(words.noGame);
  const options: MatchOptions = { game: game.name, seed: parts.get("seed") || undefined };
  for (const [name, text] of parts) {
    if (parts.getAll(name).length > 1) throw new InputError(words.repeated(name));
    if (name === "game" || name === "seed") continue;
    const setting = game.settings.find((known) => known.name === name);
    if (!setting) throw new InputError(words.unknownPart);
    options[name] = readEntered(setting, stripPunctuation(text), messages);
  }
  return options;
}

const POSITION = "#position=";

/** Returns the URL fragment that opens a position in the editor. The text ends in a checksum, which detects a cut. */
export function formatPositionAddress(editor: Editor): string {
  return POSITION + editor.format();
}

/** Returns the position in a URL fragment, or undefined if it is not a position's. Throws an {@link InputError}. */
export function parsePositionAddress(hash: string, messages: Messages = en): Editor | undefined {
  if (!hash.startsWith(POSITION)) return undefined;
  try {
    return Editor.parse(stripPunctuation(new URLSearchParams(hash.slice(1)).get("position") ?? ""));
  } catch (error) {
    throw error instanceof DigfieldError ? new InputError(messages.page.position.cutOff) : error;
  }
}

/** Removes trailing punctuation, which a link picks up from the sentence around it. */
function stripPunctuation(text: string): string {
  return text.replace(/(?<=[a-z\d])[^a-z\d]+$/i, "");
}
