// The phrases that make up a step's sentences.

import { pluralize } from "@digfield/common";
import { formatPosition, type Position } from "@digfield/grid";
import type { Content } from "../../cell.ts";
import { flagCounts } from "../model/packing.ts";
import type { Clue } from "../proof/reason.ts";
import type { Terms } from "./terms.ts";

/** Builds phrases in the terms of one game. */
export class Phrases {
  constructor(
    readonly terms: Terms,
    /** A longer list of cells or clues is replaced by its length, since the board highlights them. */
    readonly longestList: number,
  ) {}

  /** Whether to omit everything that the reason does not need. */
  get isTerse(): boolean {
    return this.longestList === 1;
  }

  /** `row 3, columns 4 and 5`, or for a long list `many` */
  places(positions: Position[], many = `${positions.length} cells`): string {
    if (positions.length > this.longestList) return many;
    if (positions.length === 1) return formatPosition(positions[0]);
    const rows = positions.map(({ row }) => `${row + 1}`);
    const columns = positions.map(({ column }) => `${column + 1}`);
    if (isOneLine(rows)) return `row ${rows[0]}, columns ${listed(columns)}`;
    if (isOneLine(columns)) return `rows ${listed(rows)}, column ${columns[0]}`;
    // Each position contains a comma, so semicolons separate them.
    return listed(positions.map(formatPosition), ";");
  }

  /** `1/2` */
  number({ falseNearby, trueNearby }: Clue): string {
    return this.terms.clue(flagCounts(falseNearby, trueNearby));
  }

  /** `the 2 in row 3, column 4` */
  clue(clue: Clue): string {
    return `the ${this.number(clue)} in ${formatPosition(clue.position)}`;
  }

  /** Returns the singular noun for these kinds of flag. */
  noun(flags: Content[]): string {
    if (flags.length > 1) return this.terms.anyFlag;
    return flags[0] === "true-flag" ? "true-flag" : this.terms.danger;
  }

  /** `2 mines`, or `2 flags in all` where both kinds are counted together. */
  count(count: number, flags: Content[]): string {
    return pluralize(count, this.noun(flags)) + (flags.length > 1 ? " in all" : "");
  }

  /** What some cells are, after `is` or `are`. */
  state(can: Content[], isPlural = false): string {
    if (!can.includes("false-flag")) {
      if (can.length > 1) return "safe";
      return can[0] === "empty" ? this.terms.empty : "treasure";
    }
    if (can.includes("empty")) return "not treasure";
    const kind = can.length > 1 ? " of one kind or the other" : "";
    return isPlural ? `${this.noun(can)}s${kind}` : `a ${this.noun(can)}${kind}`;
  }
}

/** `a, b and c` */
export function listed(items: string[], comma = ","): string {
  if (items.length < 3) return items.join(" and ");
  return `${items.slice(0, -1).join(`${comma} `)}${comma === "," ? "" : comma} and ${items.at(-1)}`;
}

/** `1 is` or `2 are` */
export function numberIs(count: number): string {
  return `${count} ${count === 1 ? "is" : "are"}`;
}

function isOneLine(rowsOrColumns: string[]): boolean {
  return rowsOrColumns.length > 0 && rowsOrColumns.every((line) => line === rowsOrColumns[0]);
}
