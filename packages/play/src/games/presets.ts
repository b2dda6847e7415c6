// A preset is a setting whose choices set others, as a level sets the size and the mines. A board is dealt from those
// other settings, and the preset's value is derived from them.

import { describe } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Game } from "./game.ts";
import { readSettings, type Setting, type Settings } from "./settings.ts";

/** Checks some options, and returns the settings that result from applying them to `before`, or to the defaults. */
export function resolveSettings(
  { settings: known }: Game,
  options: Record<string, unknown>,
  before?: Settings,
): Settings {
  const change = readSettings(known, options);
  const defaults = Object.fromEntries(known.map((setting) => [setting.name, setting.default]));
  const values = { ...(before ?? defaults) };
  for (const preset of known.filter((setting) => isPreset(setting) && setting.name in change)) {
    const fixed = fixedBy([preset], change);
    for (const name in fixedBy([preset], values)) values[name] = defaults[name];
    for (const name in fixed) {
      if (name in change && !agree(change[name], fixed[name]))
        throw conflict(preset.name, name, fixed, change);
    }
    Object.assign(values, fixed);
  }
  Object.assign(values, change);
  for (const { name, cell } of known) if (cell && agree(change[name] ?? "", "")) delete values[name];
  return withPresets(known, withNeeds(known, values, change));
}

/** Returns the error for a choice that needs another value of a second setting than the one given. */
function conflict(chosen: string, other: string, needs: Settings, change: Settings): DigfieldError {
  const problem = `With ${chosen} ${change[chosen]}, ${other} is ${needs[other]} and cannot be ${describe(String(change[other]))}.`;
  return new DigfieldError("invalid-option", `${problem} Leave one of the two out.`);
}

/** Applies what each choice `needs` of other settings. In a conflict, the new value wins over the earlier one. */
function withNeeds(known: readonly Setting[], values: Settings, change: Settings): Settings {
  const settings = { ...values };
  for (const { name, choices, default: usual } of known) {
    const needs = choices?.find(({ value }) => value === values[name])?.needs ?? {};
    const clash = Object.keys(needs).find((other) => other in change && !agree(change[other], needs[other]));
    if (clash && name in change) throw conflict(name, clash, needs, change);
    Object.assign(settings, clash ? { [name]: usual } : needs);
  }
  return settings;
}

/** Sets each preset to the choice that matches the other settings, or removes it if none does. */
export function withPresets(known: readonly Setting[], values: Settings): Settings {
  const settings = { ...values };
  for (const { name, choices = [] } of known.filter(isPreset)) {
    const fitting = choices.find(({ sets = {} }) =>
      Object.keys(sets).every((other) => agree(values[other], sets[other])),
    );
    if (fitting) settings[name] = fitting.value;
    else delete settings[name];
  }
  return settings;
}

/** Returns the settings that differ from their defaults and are not implied by a preset. */
export function nonDefaultSettings(known: readonly Setting[], values: Settings): Settings {
  const fixed = fixedBy(known, values);
  const needed = known.filter(
    (setting) =>
      setting.name in values && !(setting.name in fixed) && !agree(values[setting.name], setting.default),
  );
  return Object.fromEntries(needed.map(({ name }) => [name, values[name]]));
}

function isPreset({ choices }: Setting): boolean {
  return choices?.some(({ sets }) => sets) ?? false;
}

function fixedBy(known: readonly Setting[], values: Settings): Settings {
  const chosen = known.map(({ name, choices }) => choices?.find(({ value }) => value === values[name]));
  return Object.assign({}, ...chosen.map((choice) => choice?.sets));
}

function agree(one: unknown, other: unknown): boolean {
  return String(one) === String(other);
}
