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
 * The value of a setting: a number, a word or a list of numbers. `String(value)` returns its text form.
 * @category Games
 */
export type SettingValue = number | string | readonly number[];

/**
 * The values of a game's settings, by name.
 * @category Games
 */
export type Settings = Readonly<Record<string, SettingValue>>;

/**
 * The description of one of a game's options, for building a menu, a form or a flag. It has `choices`, has a `range`,
 * is a `cell`, or else is a list of lengths.
 * @category Games
 */
export interface Setting {
  /** Its name as an option, a flag, an attribute and a link's parameter. */
  readonly name: string;
  /** Its display name. */
  readonly label: string;
  /** What it sets, in a few words. */
  readonly summary: string;
  /** The heading to group it under in a menu, such as `Size`. */
  readonly group: string;
  /** Its default value. */
  readonly default: SettingValue;
  /** The values that it accepts, if it is one of a list. */
  readonly choices?: readonly {
    /** The value. */
    readonly value: string;
    /** The value's display name. */
    readonly label: string;
    /** The other settings that this choice sets, as a level does. If they match no choice, a match lacks this setting. */
    readonly sets?: Settings;
    /**
     * The values that this choice requires of other settings. Choosing it sets them, and changing them resets this
     * setting.
     */
    readonly needs?: Settings;
  }[];
  /** Set if its choices are `false` and `true`. Its name alone, as a flag or an attribute, then turns it on. */
  readonly switch?: true;
  /**
   * Set if it is a row and a column, counted from 1, or an empty list for none. Like a seed it applies to one board, so
   * menus leave it out and {@link Match.another} does not keep it.
   */
  readonly cell?: true;
  /** The integers that it accepts, if it is a number. */
  readonly range?: {
    /** The minimum. */
    readonly least: number;
    /** The maximum. */
    readonly most: number;
    /** Some common values that a menu may offer. */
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
 * Parses and checks one setting's value, which may be text from a flag, a link or a form. Throws `invalid-option`, with
 * a message that refers to the setting as `name`.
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

/** Checks some options, and returns the parsed values of the settings among them. */
export function readSettings(settings: readonly Setting[], options: Record<string, unknown>): Settings {
  checkOptions(options, ["game", "seed", ...settings.map(({ name }) => name)]);
  return Object.fromEntries(
    settings
      .filter(({ name }) => options[name] !== undefined)
      .map((setting) => [setting.name, readSetting(setting, options[setting.name])]),
  );
}
