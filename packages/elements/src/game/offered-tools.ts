import { describe } from "@digfield/common";
import { type Table, TOOLS, type Tool } from "@digfield/play";

/** The tools that the page lists, or none and the reason if its list is not valid. */
export interface ListedTools {
  tools: readonly Tool[];
  problem: string;
}

/** Reads the `tools` attribute or property: names with spaces or commas between them, or an array. Unset means all. */
export function readTools(value: unknown): ListedTools {
  if (value === undefined || value === null) return { tools: TOOLS, problem: "" };
  const names = typeof value === "string" ? (value.match(/[^\s,]+/g) ?? []) : [value].flat();
  const unknown = names.findIndex((name) => !TOOLS.includes(name as Tool));
  if (unknown < 0) return { tools: names as Tool[], problem: "" };
  return {
    tools: [],
    problem: `tools lists ${describe(names[unknown])}, which is not one of ${TOOLS.join(", ")}.`,
  };
}

/** Returns the table with everything closed that came from a tool which is no longer offered. */
export function withOnly(table: Table, offers: (tool: Tool) => boolean): Table {
  const plain = table.layer === undefined || offers("odds") ? table : table.showOdds();
  const closed = plain.dismiss();
  if (closed === plain) return plain;
  if (isAllowed(plain, offers)) return plain;
  // Closing a review would repeat its summary.
  return withOnly(closed.mode === "review" ? closed : closed.say(closed.shown.narration()), offers);
}

function isAllowed(table: Table, offers: (tool: Tool) => boolean): boolean {
  const { mode, walk, focus, match } = table;
  if (mode === "solution") return offers("solution");
  if (mode === "review") return offers("review") && (!walk || offers("hint"));
  if ((mode === "play" || walk || focus) && !offers("hint")) return false;
  return mode === "play" || match.status !== "playing" || match.isReplay || offers("undo");
}
