import { centre, type Difficulty, Field, type FieldOptions, type Seed } from "@digfield/truefalse";
import { createNoGuess } from "@digfield/truefalse/solver";
import type { Dealer } from "./session.ts";

/** How a board starts: all hidden, with its centre opened, or opened so that it can be won by proof alone. */
export const STARTS = ["random", "safe", "no-guess"] as const;
export type Start = (typeof STARTS)[number];

/** The settings that a player can change in a game. */
export interface FieldChange {
  rows?: number;
  columns?: number;
  difficulty?: Difficulty;
}

/** The flags of `digfield truefalse` that shape a board. */
export interface FieldFlags extends FieldChange {
  start?: Start;
}

/** Deals fields for the flags of `digfield truefalse`. */
export class FieldDealer implements Dealer<Field, FieldChange> {
  constructor(private readonly flags: FieldFlags) {}

  first(seed: Seed | undefined): Field {
    const { rows, columns, difficulty, start = "random" } = this.flags;
    return deal({ rows, columns, difficulty, seed }, start);
  }

  /** A new board that keeps every setting of `field` but those in `change` (T11). */
  another(field: Field, seed: Seed | undefined, change: FieldChange = {}): Field {
    const view = field.view();
    const { rows = view.rows, columns = view.columns, difficulty = view.difficulty } = change;
    // A resumed save may have been dealt by another program, with flag counts of its own.
    const counts = difficulty ? { difficulty } : { falseFlags: view.falseFlags, trueFlags: view.trueFlags };
    return deal({ rows, columns, seed, ...counts }, this.startAfter(field));
  }

  /** A save cannot tell a no-guess start from a safe one, so the player is told which this is. */
  announce(field: Field): string {
    const start = this.startAfter(field);
    return `Started a new board${start === "random" ? "" : `, with a ${start} start`}.`;
  }

  load(saved: unknown): Field {
    return Field.load(saved);
  }

  private startAfter(field: Field): Start {
    return this.flags.start ?? (field.save().opening ? "safe" : "random");
  }
}

function deal(options: FieldOptions, start: Start): Field {
  if (start === "no-guess") return createNoGuess(options);
  return Field.create(start === "safe" ? { ...options, opening: centre(options) } : options);
}
