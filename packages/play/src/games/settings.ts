import {
  checkChoice,
  checkList,
  checkOptions,
  checkType,
  checkWhole,
  isRecord,
  mustBe,
} from "@digfield/common";

/**
 * The value of a setting: a number, a word or a list of lengths. `String(value)` gives its text.
 * @category Games
 */
export type SettingValue = number | string | readonly number[];

/**
 * The values of a game's settings, by name.
 * @category Games
 */
export type Settings = Readonly<Record<string, SettingValue>>;

/**
 * One thing that shapes a game's boards. It has `choices`, or a `range`, or is a `cell`, or is a list of lengths.
 * @category Games
 */
export interface Setting {
  /** Its name as an option, a flag, an attribute and a part of a link. */
  readonly name: string;
  /** Its name for people. */
  readonly label: string;
  /** What it sets, in a few words. */
  readonly summary: string;
  /** The heading under which it belongs, with others perhaps: `Size`. */
  readonly group: string;
  /** Its value if it is left out. */
  readonly default: SettingValue;
  /** The words that it may be. */
  readonly choices?: readonly {
    /** The word. */
    readonly value: string;
    /** The same for people. */
    readonly label: string;
    /** The values that it fixes for other settings, as a level does. Where no choice fits, a match lacks the setting. */
    readonly sets?: Settings;
    /** The values that others must have. To choose it sets them, and to change them puts this back to its default. */
    readonly needs?: Settings;
  }[];
  /** Set if its choices are `false` and `true`. Its name alone, as a flag or an attribute, then turns it on. */
  readonly switch?: true;
  /**
   * Set if it is a row and a column, counted from 1, or an empty list for none. Like a seed it belongs to one board, so
   * it is in no menu, and the next board does not keep it.
   */
  readonly cell?: true;
  /** The whole numbers that it may be. */
  readonly range?: {
    /** The lowest. */
    readonly least: number;
    /** The highest. */
    readonly most: number;
    /** A few that a menu may offer. */
    readonly usual: readonly number[];
  };
}

const SWITCHED = new Map<unknown, string>([
  ["", "true"],
  ["1", "true"],
  [true, "true"],
  ["0", "false"],
  [false, "false"],
]);

/**
 * Checks one value, which may be text as a flag, a link or a form gives it. Throws `invalid-option`, and calls
 * the setting `name` in the message.
 * @category Games
 */
export function readSetting(setting: Setting, value: unknown, name: string = setting?.name): SettingValue {
  checkSetting(setting);
  checkType("The name", name, "string");
  const { choices, range } = setting;
  if (choices) {
    const words = choices.map((choice) => choice.value);
    return checkChoice(name, setting.switch ? (SWITCHED.get(value) ?? value) : value, words);
  }
  if (range) {
    const number = typeof value === "string" && /^\s*-?\d{1,15}\s*$/.test(value) ? Number(value) : value;
    return checkWhole(name, number, range.least, range.most);
  }
  if (setting.cell) return readCell(name, value);
  // The engine checks the lengths themselves.
  if (Array.isArray(value)) return Object.freeze([...value]);
  const words = typeof value === "string" ? value.trim().split(/[\s,]+/) : [""];
  if (words.every((word) => /^\d+$/.test(word))) return Object.freeze(words.map(Number));
  throw mustBe(name, `lengths such as ${setting.default}`, value);
}

function readCell(name: string, value: unknown): readonly number[] {
  const text = Array.isArray(value) && value.every(Number.isInteger) ? value.join() : value;
  if (text === "") return Object.freeze([]);
  const found = typeof text === "string" && /^\s*0*([1-9]\d{0,8})[\s,]+0*([1-9]\d{0,8})\s*$/.exec(text);
  if (found) return Object.freeze([Number(found[1]), Number(found[2])]);
  throw mustBe(name, "a row and a column counted from 1, such as 8,15", value);
}

function checkSetting(setting: Setting): void {
  const { name, choices, range }: Partial<Setting> = setting ?? {};
  const bounded = Number.isInteger(range?.least) && Number.isInteger(range?.most);
  if (typeof name !== "string" || !(choices || (range ? bounded : Array.isArray(setting.default))))
    throw mustBe("The setting", "one of a game's settings", setting);
  if (choices)
    checkList(
      "choices",
      choices,
      "a choice",
      (choice) => isRecord(choice) && typeof choice.value === "string",
    );
}

/** Checks the settings among some options, and gives those that are there. */
export function readSettings(settings: readonly Setting[], options: Record<string, unknown>): Settings {
  checkOptions(options, ["game", "seed", ...settings.map(({ name }) => name)]);
  return Object.fromEntries(
    settings
      .filter(({ name }) => options[name] !== undefined)
      .map((setting) => [setting.name, readSetting(setting, options[setting.name])]),
  );
}
