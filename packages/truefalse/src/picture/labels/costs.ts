import { distance, partDistance, RIM, SAME } from "../cells/look.ts";
import { mismatch } from "../cells/shape.ts";
import { apart, clamp, least, range } from "../numbers.ts";
import type { Kind } from "./kinds.ts";
import { FLAG, HIDDEN, LABELS, MINE } from "./label.ts";
import { templates } from "./templates.ts";

/** Costs are in units in which a difference of 1 is enough to be sure. This is the cost of a shape that is unrelated. */
const PER_MISMATCH = 20;

/** The most that a flag or a mine costs. They take too many forms to list, so any glyph that is no digit may be one. */
const ANY_PICTURE = 6;

export const CLEAR_INK = 30;

/** A glyph that costs less than this as a label plainly has its shape. */
export const PLAIN = 4.5;

const RULED_OUT = 40;

/** What each label costs a kind, by its glyph alone. */
function glyphCosts({ shape, cells, ink }: Kind): number[] {
  const costs = new Array<number>(LABELS).fill(RULED_OUT);
  if (!shape) {
    // Any zero could be a hidden cell that is safe, but few hidden cells could be zeros.
    costs[0] = 0;
    costs[HIDDEN] = Math.min(4, 1.4 + 0.1 * cells.length);
    return costs;
  }
  for (const template of templates())
    costs[template.label] = Math.min(costs[template.label], PER_MISMATCH * mismatch(shape, template.shape));
  // A flag on a stand has nearly the shape of a 1.
  const twoTone = ink.strength > CLEAR_INK ? clamp(10 * (ink.variety - 0.3), 0, 3) : 0;
  for (const digit of range(8, 1)) costs[digit] += twoTone;
  costs[FLAG] = Math.min(costs[FLAG], ANY_PICTURE - twoTone);
  // Any blot is somewhat like a mine, and most pictures are of games that are not yet lost.
  costs[MINE] = Math.min(2 * costs[MINE], ANY_PICTURE + 0.5);
  // A tile may have a pattern of its own.
  costs[HIDDEN] = Math.min(costs[HIDDEN], ANY_PICTURE + 1.5);
  costs[0] = ANY_PICTURE + 3;
  // Many cells with a flag's shape are no smear, however faint.
  if (ink.strength > CLEAR_INK || (cells.length > 2 && costs[FLAG] < ANY_PICTURE - 2)) return costs;
  // Faint ink may be a neighbour's colour, smeared, or a digit whose shape is lost. Flags and mines stand out.
  const blank = (ink.strength - 8) / 2;
  return costs.map((cost, label) =>
    label === 0 || label === HIDDEN
      ? Math.min(cost, blank)
      : label > HIDDEN
        ? ANY_PICTURE + 4
        : Math.min(cost, ANY_PICTURE - 1),
  );
}

/** How much two kinds' tiles differ, whatever is drawn on them. */
function tileDistance(a: Kind, b: Kind): number {
  return (
    least(b.looks.map((look) => partDistance(a.looks[0], look, RIM))) +
    apart(a.ink.background, b.ink.background) / 80
  );
}

/** The kinds that are on the same tile as one of `models`, provided that one of `others` plainly is not. */
export function kindsOnTileOf(models: Kind[], kinds: Kind[], others = kinds): Kind[] {
  const distanceOf = (kind: Kind): number =>
    least(
      models.map((model) => tileDistance(model, kind)),
      RULED_OUT,
    );
  const limit = Math.min(SAME, Math.max(...others.map(distanceOf)) / 2);
  return kinds.filter((kind) => distanceOf(kind) < limit);
}

/** What each label costs each kind, before any is sure. */
export function firstCosts(kinds: Kind[]): number[][] {
  const costs = kinds.map(glyphCosts);
  const digits = kinds.filter(
    (_, index) => least(costs[index].slice(1, HIDDEN)) < Math.min(costs[index][FLAG] - 2, ANY_PICTURE - 2),
  );
  const blanks = kinds.filter(({ shape }) => !shape);
  for (const blank of kindsOnTileOf(digits, blanks)) costs[kinds.indexOf(blank)][HIDDEN] += 3;
  return costs;
}

/** What it costs to say that two kinds show the same glyph. */
function likenessCost(a: Kind, b: Kind): number {
  return a.shape && b.shape
    ? PER_MISMATCH * mismatch(a.shape, b.shape) + 6 * apart(a.ink.colour, b.ink.colour)
    : RULED_OUT;
}

/** A blank is a zero or hidden, by which of the two it is nearer to. */
function revisedBlankCosts(kind: Kind, byGlyph: number[], others: Kind[][]): number[] {
  const [toZero, toHidden] = [0, HIDDEN].map((label) =>
    least(
      others[label].flatMap(({ looks }) => looks.map((look) => distance(kind.looks[0], look))),
      2 * SAME,
    ),
  );
  const costs = [...byGlyph];
  costs[toZero > toHidden ? 0 : HIDDEN] += 5 * Math.abs(toZero - toHidden);
  return costs;
}

/** Revises a kind's costs by the other kinds that are sure, listed by label. They show this skin's own glyphs and tiles. */
export function revisedCosts(kind: Kind, byGlyph: number[], sure: Kind[][]): number[] {
  const others = sure.map((kinds) => kinds.filter((other) => other !== kind));
  if (!kind.shape) return revisedBlankCosts(kind, byGlyph, others);
  const costs = byGlyph.map((cost, label) => {
    const models = others[label].filter(({ cells }) => cells.length > kind.cells.length);
    if (models.length === 0) return cost;
    const likeness = least(models.map((model) => likenessCost(kind, model)));
    // A skin draws a label in one way, so a kind that is unlike the label's models is less likely to have it.
    return Math.min(likeness, label === HIDDEN || label === 0 ? cost : cost + 2);
  });
  const nearest = (kinds: Kind[]): number => least(kinds.map((other) => tileDistance(kind, other)));
  const [closed, open] = [nearest(others[HIDDEN]), nearest(others.slice(0, HIDDEN).flat())];
  if (!Number.isFinite(closed + open)) return costs;
  const closedness = (5 * (open - closed) * Math.abs(open - closed)) / (open + closed + 0.1) ** 2;
  return range(LABELS).map(
    (label) => costs[label] + Math.max(0, label === FLAG || label === HIDDEN ? -closedness : closedness),
  );
}
