import type { YardView } from "@digfield/bonedig";
import { formatLettered, type Position } from "@digfield/grid";
import { capital, counted, place } from "@digfield/grid/internal";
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

/** A yard's rules, as the headers that its title carries. */
export function rulesText({ lines, touching }: Pick<YardView, "lines" | "touching">): string {
  return `lines: ${lines.join(" ")}${touching === false ? ", touching: no" : ""}`;
}
