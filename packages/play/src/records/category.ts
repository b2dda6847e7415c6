// Games are compared within a category: one game with one choice of settings.
import { checkRecord, checkType, checkWhole } from "@digfield/common";
import { definitionOf } from "../games/list.ts";
import { nonDefaultSettings, resolveSettings } from "../games/presets.ts";
import type { Settings } from "../games/settings.ts";
import type { Messages } from "../locales/messages.ts";
import type { Match } from "../match.ts";
import { summary } from "../narration.ts";

/** A game's name under `game`, and the settings that differ from its defaults. */
export type Category = Settings & { readonly game: string };

export function categoryOf(match: Match): Category {
  const options = match.options();
  // A first cell, like a seed, belongs to one board.
  const kept = match.game.settings.filter(({ name, cell }) => name in options && !cell);
  return { game: match.game.name, ...Object.fromEntries(kept.map(({ name }) => [name, options[name]])) };
}

/** Validates a category, and returns it in the form that {@link categoryOf} does. */
export function parseCategory(options: Category): Category {
  checkRecord("options", options);
  checkType("options.game", options.game, "string");
  const { game } = definitionOf(options.game);
  const settings = nonDefaultSettings(game.settings, resolveSettings(game, options));
  for (const value of Object.values(settings).flat())
    if (typeof value !== "string") checkWhole("A length in the options", value, 0);
  return { game: game.name, ...settings };
}

export function keyOf(category: Category): string {
  return JSON.stringify(category);
}

/** Returns a category's settings in a few words. It adds any list of lengths, which a match's summary leaves out. */
export function describeCategory(category: Category, messages: Messages): string {
  const definition = definitionOf(category.game);
  const settings = resolveSettings(definition.game, category);
  const lists = Object.values(category).flatMap((value) =>
    Array.isArray(value) ? messages.yardSettings.lengths(value) : [],
  );
  return [summary({ definition, settings, messages }), ...lists].join(", ");
}
