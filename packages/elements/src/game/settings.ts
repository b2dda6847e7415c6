import { GAMES, type MatchOptions } from "@digfield/play";
import type { PropertyDeclaration, PropertyDeclarations } from "lit";

/** The names of every game's settings. Each is both an attribute and a property. */
export const SETTINGS = [
  ...new Set(["game", "seed", ...GAMES.flatMap(({ settings }) => settings.map(({ name }) => name))]),
];

// React passes a new array for `lines={[4, 3]}` at each render, and that must not deal a new board.
const asText: PropertyDeclaration = { hasChanged: (value, old) => String(value ?? "") !== String(old ?? "") };

// A boolean setting, such as `no-touch`, is on when its attribute has no value.
const asSwitch: PropertyDeclaration = { ...asText, converter: (text) => (text === "" ? "true" : text) };

const SWITCHES = GAMES.flatMap(({ settings }) =>
  settings.filter((one) => one.switch).map(({ name }) => name),
);

export const SETTING_PROPERTIES: PropertyDeclarations = Object.fromEntries(
  SETTINGS.map((name) => [name, SWITCHES.includes(name) ? asSwitch : asText]),
);

/** Returns the settings that are set on an element. An empty value counts as unset. */
export function optionsOf(element: object): MatchOptions {
  const entries = SETTINGS.map((name) => [name, Reflect.get(element, name) ?? ""]);
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}
