// The parts that the sentences of a step are made of.
import { formatPosition } from "@digfield/grid";
import { counted } from "@digfield/grid/internal";
import { type CellIndex, type Domain, EMPTY, FALSE, positionOf, TRUE } from "../model/packing.ts";
import type { Fact, Sketch } from "../steps/deduction.ts";
import { type Terms, termsOf } from "./terms.ts";

/** How much is spelled out. */
export interface Style {
  /** Whether a place is written as `r3c4`, to make room. */
  isBrief: boolean;
  /** Longer lists of cells than this are counted rather than named. */
  cells: number;
  /** The same for clues. */
  clues: number;
}

/** The styles, fullest first. */
export const STYLES: readonly Style[] = [
  { isBrief: false, cells: 4, clues: 2 },
  { isBrief: true, cells: 4, clues: 4 },
  { isBrief: true, cells: 1, clues: 1 },
];

/** Names the things on one board. */
export class Phrases {
  readonly sketch: Sketch;
  readonly terms: Terms;
  private readonly style: Style;

  constructor(sketch: Sketch, style: Style) {
    this.sketch = sketch;
    this.terms = termsOf(sketch);
    this.style = style;
  }

  /** `row 3, column 4` */
  place(cell: CellIndex): string {
    const position = positionOf(this.sketch.numbering, cell);
    return this.style.isBrief ? `r${position.row + 1}c${position.column + 1}` : formatPosition(position);
  }

  /** `row 3, columns 4 and 5`, or `9 cells` */
  places(cells: CellIndex[], many = "cells"): string {
    if (cells.length > this.style.cells) return `${cells.length} ${many}`;
    const sorted = cells.toSorted((a, b) => a - b);
    const each = sorted.map((cell) => this.place(cell));
    if (this.style.isBrief || cells.length === 1) return listed(each);
    const positions = sorted.map((cell) => positionOf(this.sketch.numbering, cell));
    const rows = [...new Set(positions.map(({ row }) => `${row + 1}`))];
    const columns = [...new Set(positions.map(({ column }) => `${column + 1}`))];
    if (rows.length === 1) return `row ${rows[0]}, columns ${listed(columns)}`;
    if (columns.length === 1) return `rows ${listed(rows)}, column ${columns[0]}`;
    // Each place has a comma in it, so semicolons part them.
    return listed(each, ";");
  }

  /** `the 2` */
  number(clue: CellIndex): string {
    return `the ${this.terms.clue(this.sketch.numbers[clue])}`;
  }

  /** `the 2 in row 3, column 4` */
  clue(clue: CellIndex): string {
    return `${this.number(clue)} in ${this.place(clue)}`;
  }

  /** The clues by name, or `these 5 clues` */
  clues(clues: CellIndex[]): string {
    if (clues.length > this.style.clues) return `these ${clues.length} clues`;
    return listed(clues.map((clue) => this.clue(clue)));
  }

  /** What one cell of a kind is called. */
  noun(kind: Domain): string {
    if (kind === FALSE) return this.terms.danger;
    if (kind === TRUE) return "true-flag";
    if (kind === (FALSE | TRUE)) return this.terms.anyFlag;
    if (kind === EMPTY) return "empty cell";
    return kind === (EMPTY | TRUE) ? "safe cell" : "treasureless cell";
  }

  /** `2 mines` */
  count(count: number, kind: Domain): string {
    return counted(count, this.noun(kind));
  }

  /** What some cells are, after `is` or `are`. */
  state(can: Domain, isPlural = false): string {
    if (can === (EMPTY | TRUE) || (can === EMPTY && this.sketch.flagKinds.length === 1)) return "safe";
    if (can === EMPTY) return "empty";
    if (can === TRUE) return "treasure";
    if (can === (EMPTY | FALSE)) return "not treasure";
    return isPlural ? `${this.noun(can)}s` : `a ${this.noun(can)}`;
  }

  /** Some facts, with like cells together. `phrase` words each such group. */
  facts(facts: Fact[], phrase: (cells: CellIndex[], can: Domain) => string): string {
    const groups = [...new Set(facts.map(({ can }) => can))].map((can) =>
      phrase(
        facts.filter((fact) => fact.can === can).map(({ cell }) => cell),
        can,
      ),
    );
    return groups.join(this.style.isBrief ? " and " : ", and ");
  }
}

/** `a, b and c` */
export function listed(items: string[], comma = ","): string {
  if (items.length < 3) return items.join(" and ");
  return `${items.slice(0, -1).join(`${comma} `)}${comma === "," ? "" : comma} and ${items.at(-1)}`;
}
