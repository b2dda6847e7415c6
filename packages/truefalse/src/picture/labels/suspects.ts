import { mismatch } from "../cells/shape.ts";
import { least } from "../numbers.ts";
import { CLEAR_INK, kindsOnTileOf, PLAIN } from "./costs.ts";
import { isOtherTile, type Kind } from "./kinds.ts";
import { FLAG, HIDDEN } from "./label.ts";

/** Shapes with more mismatch than this are different drawings. */
const OTHER_SHAPE = 0.45;

/** A kind with the label that it was given. */
export interface Labelled {
  kind: Kind;
  label: number;
  /** What each label costs by the glyph alone. */
  glyphCosts: number[];
  /** Whether the rules leave no other label. */
  isDecided: boolean;
}

export function kindsIn(labelled: Labelled[]): Kind[] {
  return labelled.map(({ kind }) => kind);
}

/**
 * The kinds that are labelled hidden but do not look it. A hidden cell clashes with no clue, so the rules cannot find
 * these.
 */
export function kindsUnlikeHidden(all: Labelled[]): Kind[] {
  const digits = kindsIn(all.filter(({ kind, label }) => kind.shape && label < HIDDEN));
  const onOpenTile = kindsOnTileOf(
    digits,
    kindsIn(all),
    kindsIn(all).filter(({ shape }) => !shape),
  );
  const hidden = all.filter(({ label }) => label === HIDDEN);
  const blanks = hidden.filter(({ kind }) => !kind.shape);
  const usual = blanks.find(({ isDecided }) => isDecided);
  return kindsIn(
    hidden.filter(({ kind, glyphCosts }) => {
      if (onOpenTile.includes(kind)) return true;
      // Only a question mark is drawn on a hidden cell.
      if (kind.shape) return kind.ink.strength > CLEAR_INK && glyphCosts[HIDDEN] > least(glyphCosts, PLAIN);
      // A skin has one hidden tile. A blank of another colour may be its flag or its zero.
      return (usual ? [usual] : blanks).some((other) => isOtherTile(kind, other.kind));
    }),
  );
}

/** The kinds that are labelled as flags but are unlike the commonest flag. They may be some other mark. */
export function kindsUnlikeFlag(all: Labelled[]): Kind[] {
  const [usual, ...others] = kindsIn(all.filter(({ label }) => label === FLAG));
  return others.filter(({ shape }) => shape && usual.shape && mismatch(shape, usual.shape) > OTHER_SHAPE);
}

/** The kinds that are labelled as digits but are drawn on the hidden tile, when some other digit is not. */
export function kindsUnlikeOpen(all: Labelled[]): Kind[] {
  const hidden = kindsIn(all.filter(({ kind, label }) => !kind.shape && label === HIDDEN));
  const digits = kindsIn(all.filter(({ kind, label }) => kind.shape && label < HIDDEN));
  return kindsOnTileOf(hidden.slice(0, 1), digits);
}
