import { centre, type Difficulty, Field, type FieldOptions, type Seed } from "@digfield/truefalse";
import type { Dealer } from "./session.ts";

/** How a board starts: all hidden, or with its centre opened. */
export const STARTS = ["random", "safe"] as const;
export type Start = (typeof STARTS)[number];

/** The flags of `digfield truefalse` that shape a board. */
export interface FieldFlags {
  rows?: number;
  columns?: number;
  difficulty?: Difficulty;
  start?: Start;
}

/** Deals fields for the flags of `digfield truefalse`. */
export class FieldDealer implements Dealer<Field> {
  constructor(private readonly flags: FieldFlags) {}

  first(seed: Seed | undefined): Field {
    const { rows, columns, difficulty, start = "random" } = this.flags;
    return deal({ rows, columns, difficulty, seed }, start);
  }

  /** A new board that keeps every setting of `field` but those in `change` (T11). */
  another(field: Field, seed: Seed | undefined, change: Omit<FieldFlags, "start"> = {}): Field {
    const view = field.view();
    const { rows = view.rows, columns = view.columns, difficulty = view.difficulty } = change;
    // A resumed save may have been dealt by another program, with flag counts of its own.
    const counts = difficulty ? { difficulty } : { falseFlags: view.falseFlags, trueFlags: view.trueFlags };
    return deal(
      { rows, columns, seed, ...counts },
      this.flags.start ?? (field.save().opening ? "safe" : "random"),
    );
  }

  load(saved: unknown): Field {
    return Field.load(saved);
  }
}

function deal(options: FieldOptions, start: Start): Field {
  return Field.create(start === "safe" ? { ...options, opening: centre(options) } : options);
}
