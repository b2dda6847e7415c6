// The phrases that make up a step's sentences. They speak of neighbours and never of "around", so they fit every shape.
import type { Position } from "@digfield/grid";
import type { Content } from "@digfield/truefalse";
import type { Clue } from "@digfield/truefalse/solver";
import { german, where } from "../words.ts";
import type { Terms } from "./terms.ts";

/** A statement about some cells. It is kept in parts, because the place of its verb depends on the sentence. */
export interface Clause {
  cells: string;
  verb: string;
  rest: string;
}

/** Names cells that are too many to list. `n` is the ending of the dative, or empty for the nominative. */
export type Many = (count: number, n: string) => string;

/** Each verb's singular and plural in the indicative, and then in the subjunctive. */
const VERBS = {
  sein: ["ist", "sind", "wäre", "wären"],
  haben: ["hat", "haben", "hätte", "hätten"],
  liegen: ["liegt", "liegen", "läge", "lägen"],
  bleiben: ["bleibt", "bleiben", "bliebe", "blieben"],
  kommen: ["kommt", "kommen", "käme", "kämen"],
  brauchen: ["braucht", "brauchen", "bräuchte", "bräuchten"],
  entfallen: ["entfällt", "entfallen", "entfiele", "entfielen"],
  teilen: ["teilt", "teilen", "teilte", "teilten"],
  können: ["kann", "können", "könnte", "könnten"],
  müssen: ["muss", "müssen", "müsste", "müssten"],
};

/** Builds phrases in the terms of one game. */
export class Phrases {
  constructor(
    readonly terms: Terms,
    /** A longer list of cells or clues is replaced by its length, since the board highlights them. */
    readonly longestList: number,
    /** Whether the step rests on a supposition, so that its verbs are in the subjunctive. */
    readonly isSupposed: boolean,
  ) {}

  /** Conjugates a verb for a subject of this many. */
  verb(verb: keyof typeof VERBS, count = 1, isSupposed = this.isSupposed): string {
    const [one, other] = VERBS[verb].slice(isSupposed ? 2 : 0);
    return german.plural(count, one, other);
  }

  /** `Zeile 3, Spalten 4 und 5`, or `Spalte 3, Zeilen 4 und 5`. The singular comes first, to need no article. */
  places(positions: Position[]): string {
    if (positions.length === 1) return where(positions[0]);
    const rows = positions.map(({ row }) => row + 1);
    const columns = positions.map(({ column }) => column + 1);
    if (new Set(rows).size === 1) return `Zeile ${rows[0]}, Spalten ${german.list(columns)}`;
    if (new Set(columns).size === 1) return `Spalte ${columns[0]}, Zeilen ${german.list(rows)}`;
    // Each position contains a comma, so semicolons separate them.
    const names = positions.map(where);
    return german.list([names.slice(0, -1).join("; "), ...names.slice(-1)]);
  }

  /** `1/2` */
  number({ falseNearby, trueNearby }: Clue): string {
    return this.terms.hasTreasure ? `${falseNearby}/${trueNearby}` : `${falseNearby}`;
  }

  /** `2 in Zeile 3, Spalte 4`, without its article. */
  clue(clue: Clue): string {
    return `${this.number(clue)} in ${where(clue.position)}`;
  }

  /** Returns the singular noun for these kinds of flag. */
  noun(flags: Content[]): string {
    if (flags.length > 1) return "Flagge";
    return flags[0] === "true-flag" ? "Wahr-Flagge" : this.terms.danger;
  }

  /** `2 Minen`, or `insgesamt mindestens 2 Flaggen` where both kinds are counted together and there is a bound. */
  count(count: number, flags: Content[], bound?: "mindestens" | "höchstens"): string {
    const noun = this.noun(flags);
    return [flags.length > 1 && "insgesamt", bound, german.count(count, noun, `${noun}n`)]
      .filter(Boolean)
      .join(" ");
  }

  /** Says what some cells hold. */
  state(
    positions: Position[],
    can: Content[],
    isSupposed = this.isSupposed,
    many: Many = (count, n) => `${count} Felder${n}`,
  ): Clause {
    const count = positions.length;
    const cells = (n: string): string => (count > this.longestList ? many(count, n) : this.places(positions));
    const mayLose = can.includes("false-flag");
    const mayBeEmpty = can.includes("empty");
    if (mayBeEmpty && !mayLose) {
      const rest = can.length === 1 && this.terms.hasTreasure ? "leer" : "sicher";
      return { cells: cells(""), verb: this.verb("sein", count, isSupposed), rest };
    }
    const flag = can.length > 1 ? "eine Falsch- oder Wahr-Flagge" : `eine ${this.terms.danger}`;
    // Without "je", the last column's number would read as a count of flags.
    const rest = mayBeEmpty ? "kein Schatz" : `${count > 1 ? "je " : ""}${mayLose ? flag : "ein Schatz"}`;
    return { cells: `in ${cells("n")}`, verb: this.verb("liegen", 1, isSupposed), rest };
  }
}

/** `in Zeile 1, Spalte 2 liegt eine Mine` */
export function verbSecond({ cells, verb, rest }: Clause): string {
  return `${cells} ${verb} ${rest}`;
}

/** `liegt in Zeile 1, Spalte 2 eine Mine` */
export function verbFirst({ cells, verb, rest }: Clause): string {
  return `${verb} ${cells} ${rest}`;
}

/** `in Zeile 1, Spalte 2 eine Mine liegt` */
export function verbLast({ cells, verb, rest }: Clause): string {
  return `${cells} ${rest} ${verb}`;
}
