import { GAMES, type MatchOptions } from "@digfield/play";
import type { PropertyDeclaration, PropertyDeclarations } from "lit";

/** All that names a board, in any game. Each is an attribute and a property. */
export const SETTINGS = [
  ...new Set(["game", "seed", ...GAMES.flatMap(({ settings }) => settings.map(({ name }) => name))]),
];

// React passes a new array for `lines={[4, 3]}` at each render, and that must not deal a new board.
const asText: PropertyDeclaration = { hasChanged: (value, old) => String(value ?? "") !== String(old ?? "") };

// A switch is on where its attribute stands alone, as `no-touch` does.
const asSwitch: PropertyDeclaration = { ...asText, converter: (text) => (text === "" ? "true" : text) };

const SWITCHES = GAMES.flatMap(({ settings }) =>
  settings.filter((one) => one.switch).map(({ name }) => name),
);

export const SETTING_PROPERTIES: PropertyDeclarations = Object.fromEntries(
  SETTINGS.map((name) => [name, SWITCHES.includes(name) ? asSwitch : asText]),
);

/** The settings that an element was given. One that is empty counts as left out. */
export function optionsOf(element: object): MatchOptions {
  const entries = SETTINGS.map((name) => [name, Reflect.get(element, name) ?? ""]);
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}
