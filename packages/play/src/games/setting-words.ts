import type { Setting, Settings } from "./settings.ts";

/** A setting's words in a catalogue. */
export interface SettingWords<Value extends string = never> {
  label: string;
  summary: string;
  choices?: Record<Value, string>;
}

/** Returns a setting that is one of some values. `more` returns what a value `sets` or `needs`. */
export function choiceSetting<Value extends string>(
  name: string,
  group: string,
  { label, summary, choices }: Required<SettingWords<Value>>,
  values: readonly Value[],
  more?: (value: Value) => { sets?: Settings; needs?: Settings } | undefined,
): Setting {
  const listed = values.map((value) => ({ value, label: choices[value], ...more?.(value) }));
  return { name, label, summary, group, default: values[0], choices: listed };
}

/** Returns a setting that is off by default. */
export function switchSetting(
  name: string,
  group: string,
  words: Required<SettingWords<"false" | "true">>,
): Setting {
  return { ...choiceSetting(name, group, words, ["false", "true"]), switch: true };
}

/** Returns a setting that is a number or a list. */
export function valueSetting(
  name: string,
  group: string,
  { label, summary }: SettingWords,
  initial: Setting["default"],
  range?: Setting["range"],
): Setting {
  return { name, label, summary, group, default: initial, range };
}
