// Fills in what a definition leaves out of its game's description.
import { capitalize } from "@digfield/common";
import type { Messages } from "../locales/messages.ts";
import { TOOLS } from "../tools.ts";
import type { Definition } from "./definition.ts";
import type { Game } from "./game.ts";

/** Returns a new description of a game, in the words of a catalogue. */
export function gameOf(definition: Definition<unknown>, messages: Messages): Game {
  const { name, hint, odds, review, engine } = definition;
  const given = { ...definition, ...definition.translate?.(messages) };
  const words = messages.ownGame;
  const solvable = engine?.solve !== undefined;
  const hasMap = definition.solution !== undefined;
  const has = { undo: true, new: true, hint, odds, solution: solvable, review };
  const game: Game = {
    name,
    title: given.title,
    summary: given.summary ?? "",
    rules: given.rules ?? [],
    legend: given.legend ?? [],
    settings: (given.settings ?? []).map((setting) => {
      const label = setting.label ?? capitalize(setting.name);
      return { label, summary: label.toLowerCase(), group: words.settingsGroup, ...setting };
    }),
    example: given.example ?? {},
    moves: given.moves ?? [{ kind: "reveal", name: "play", label: words.move, summary: words.moveSummary }],
    layers: given.layers ?? [],
    tools: TOOLS.filter((tool) => has[tool]),
    tileWidth: given.tileWidth ?? 1,
    lettered: given.lettered ?? false,
    clickChords: given.clickChords ?? false,
    playedForSpeed: given.playedForSpeed ?? false,
    hasMap,
    printsMap: hasMap && (given.printsMap ?? false),
    solvable,
    losable: given.losable ?? true,
  };
  // The copy can be frozen without freezing the caller's own objects.
  return JSON.parse(JSON.stringify(game));
}
