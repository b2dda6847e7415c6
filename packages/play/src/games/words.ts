import type { YardView } from "@digfield/bonedig";
import { capital, counted, place } from "@digfield/common";
import { formatLettered, type Position } from "@digfield/grid";
import type { Game } from "./game.ts";

/** A position, to start a sentence. */
export function where(at: Position): string {
  return capital(place(at));
}

/** A cell as a game names it. */
export function nameOf({ lettered }: Game, at: Position): string {
  return lettered ? formatLettered(at) : place(at);
}

/** Some things in a sentence: "4, 3 and 2". */
export function listed(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** The lengths of some lines with their unit: "4, 3 and 2 bones", or "1 bone". */
export function lengthsText(lines: readonly number[], unit: string): string {
  if (lines.length === 1) return counted(lines[0], unit);
  return lines.every((length) => length === 1) ? `1 ${unit} each` : `${listed(lines)} ${unit}s`;
}

/** The most items in a counter, which must leave room for the board. */
const MOST_LISTED = 10;

/** Some lengths for a counter, longest first: "4, 3, 3, 2". A long list is grouped, or cut to its range. */
export function lengthsCounter(lines: readonly number[]): string {
  const sorted = lines.toSorted((one, other) => other - one);
  if (sorted.length <= MOST_LISTED) return sorted.join(", ");
  const lengths = [...new Set(sorted)];
  if (lengths.length > MOST_LISTED) return `${sorted.length}, of ${sorted.at(-1)} to ${sorted[0]}`;
  const groups = lengths.map((length) => {
    const copies = sorted.filter((other) => other === length).length;
    return copies === 1 ? length : `${length} (×${copies})`;
  });
  return groups.join(", ");
}

/** A yard's rules, as the headers that its title carries. */
export function rulesText({ lines, touching }: Pick<YardView, "lines" | "touching">): string {
  return `lines: ${lines.join(" ")}${touching === false ? ", touching: no" : ""}`;
}
