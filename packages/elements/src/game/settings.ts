import { getHiddenState, hasHiddenState, isRecord } from "@digfield/common";
import { GAMES, type MatchOptions } from "@digfield/play";
import type { PropertyDeclaration, PropertyDeclarations } from "lit";

/** The names of every game's settings. Each is both an attribute and a property. */
export const SETTINGS = [
  ...new Set(["game", "seed", ...GAMES.flatMap(({ settings }) => settings.map(({ name }) => name))]),
];

/** The settings that are on or off, such as `no-touch`. */
export const SWITCHES = new Set(
  GAMES.flatMap(({ settings }) => settings.filter((one) => one.switch).map(({ name }) => name)),
);

/**
 * Returns what a setting is compared by. React passes a new array for `lines={[4, 3]}` at each render, and that must
 * not deal a new board. Nor must the description of the same game in another language, which has the same rules.
 */
function identityOf(value: unknown): unknown {
  if (!isRecord(value)) return String(value ?? "");
  return hasHiddenState(value) ? getHiddenState(value) : value;
}

const setting: PropertyDeclaration = { hasChanged: (value, old) => identityOf(value) !== identityOf(old) };

// A switch is on when its attribute has no value.
const asSwitch: PropertyDeclaration = { ...setting, converter: (text) => (text === "" ? "true" : text) };

export const SETTING_PROPERTIES: PropertyDeclarations = Object.fromEntries(
  SETTINGS.map((name) => [name, SWITCHES.has(name) ? asSwitch : setting]),
);

/** Returns the settings that are set on an element. An empty value counts as unset. */
export function optionsOf(element: object): MatchOptions {
  const game = GAMES.find(({ name }) => name === (Reflect.get(element, "game") || "truefalse"));
  // Vue assigns `false` for a switch that has become `undefined`, which must not be an error in a game that lacks it.
  const isUnset = (name: string, value: unknown): boolean =>
    value === "" || (value === false && game?.settings.every((known) => known.name !== name) === true);
  const entries = SETTINGS.map((name) => [name, Reflect.get(element, name) ?? ""]);
  return Object.fromEntries(entries.filter(([name, value]) => !isUnset(name, value)));
}
