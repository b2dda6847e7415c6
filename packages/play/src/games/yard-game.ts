// What BoneDig and Battleship share.
import { YARD_SIZE, type YardView } from "@digfield/bonedig";
import { pluralize } from "@digfield/common";
import type { Setting } from "./settings.ts";

export function sizeSetting(group: string, usual: number[]): Setting {
  const summary = "the number of rows and of columns";
  return {
    name: "size",
    label: "Size",
    summary,
    group,
    default: YARD_SIZE,
    range: { least: 1, most: 100, usual },
  };
}

/** Joins items for a sentence: "4, 3 and 2". */
export function listed(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** Formats the lengths of some lines with their unit: "4, 3 and 2 bones", or "1 bone". */
export function lengthsText(lines: readonly number[], unit: string): string {
  if (lines.length === 1) return pluralize(lines[0], unit);
  return lines.every((length) => length === 1) ? `1 ${unit} each` : `${listed(lines)} ${unit}s`;
}

/** The most items in a counter, which must leave room for the board. */
const MAX_LISTED = 10;

/** Formats lengths for a counter, longest first: "4, 3, 3, 2". A long list is grouped, or reduced to its range. */
export function lengthsCounter(lines: readonly number[]): string {
  const sorted = lines.toSorted((one, other) => other - one);
  if (sorted.length <= MAX_LISTED) return sorted.join(", ");
  const lengths = [...new Set(sorted)];
  if (lengths.length > MAX_LISTED) return `${sorted.length}, of ${sorted.at(-1)} to ${sorted[0]}`;
  const groups = lengths.map((length) => {
    const copies = sorted.filter((other) => other === length).length;
    return copies === 1 ? length : `${length} (×${copies})`;
  });
  return groups.join(", ");
}

/** Formats a yard's rules as the headers in its heading. */
export function rulesText({ lines, touching }: Pick<YardView, "lines" | "touching">): string {
  return `lines: ${lines.join(" ")}${touching === false ? ", touching: no" : ""}`;
}
