/** The plurals, lists and numbers of one language. */
export interface Grammar {
  /** Returns the form that goes with a count. */
  plural(count: number, one: string, other: string): string;
  /** Returns a count followed by the form that goes with it: "2 mines". */
  count(count: number, one: string, other: string): string;
  /** Joins items for a sentence: "4, 3 and 2". */
  list(items: readonly (string | number)[]): string;
  /** Formats a number with this many decimal places. */
  decimal(value: number, places: number): string;
}

/** Returns the grammar of a locale. Its `Intl` objects are created on first use, since each takes a millisecond or so. */
export function grammarOf(locale: string): Grammar {
  let rules: Intl.PluralRules | undefined;
  let lists: Intl.ListFormat | undefined;
  const decimals: Intl.NumberFormat[] = [];
  const plural: Grammar["plural"] = (count, one, other) => {
    rules ??= new Intl.PluralRules(locale);
    return rules.select(count) === "one" ? one : other;
  };
  return {
    plural,
    count: (count, one, other) => `${count} ${plural(count, one, other)}`,
    list(items) {
      lists ??= new Intl.ListFormat(locale);
      return lists.format(items.map(String));
    },
    decimal(value, places) {
      const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
      decimals[places] ??= new Intl.NumberFormat(locale, { ...digits, useGrouping: false });
      return decimals[places].format(value);
    },
  };
}
