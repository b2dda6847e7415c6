import { apart, quantile, range, sum } from "../numbers.ts";
import { SIDE } from "./look.ts";

/** A cell's face, split into its background and what is drawn on that. */
export interface Ink {
  background: number[];
  /** How far the strongest ink is from the background. */
  strength: number;
  /** Whether the ink is spread evenly over the face. */
  isPattern: boolean;
  /** The glyph's mean difference from the background, as a unit vector. */
  colour: number[];
  /** How far apart the colours of its top and its foot are. A digit has one colour, and many flags have two. */
  variety: number;
  /** From 0 to 1 for each sample of the patch. */
  glyph: Float32Array;
}

function within(inset: number): number[] {
  const span = range(SIDE - 2 * inset, inset);
  return span.flatMap((y) => span.map((x) => y * SIDE + x));
}

const FACE = within(3);
const CENTRE = within(7);
const AROUND = [-SIDE, 0, SIDE].flatMap((row) => [row - 1, row, row + 1]);
/** The face in 16 squares. A stipple has about as much ink in each, and no glyph does. */
const SQUARES = [4, 8, 12, 16].flatMap((top) =>
  [4, 8, 12, 16].map((left) => range(4, top).flatMap((y) => range(4, y * SIDE + left))),
);

const ALONG = range(SIDE - 4, 2);

/** How deep a bevel can be, in samples. */
const RIM = 6;

function gap(patch: Float32Array, at: number, colour: ArrayLike<number>, chroma = 1): number {
  return Math.sqrt(
    (patch[3 * at] - colour[0]) ** 2 +
      chroma * ((patch[3 * at + 1] - colour[1]) ** 2 + (patch[3 * at + 2] - colour[2]) ** 2),
  );
}

/** The commonest colour of the face, away from its centre, which a bold glyph can fill. */
function backgroundOf(patch: Float32Array): number[] {
  const places = FACE.filter((at) => !CENTRE.includes(at));
  let best: number[] = [];
  for (let index = 0; index < places.length; index += 5) {
    const colour = patch.subarray(3 * places[index], 3 * places[index] + 3);
    const near = places.filter((at) => gap(patch, at, colour) < 14);
    if (near.length > best.length) best = near;
  }
  return range(3).map((channel) => sum(best.map((at) => patch[3 * at + channel])) / best.length);
}

/** Takes away what runs the whole length of the rim: grid lines and bevels. */
function withoutLines(amounts: number[]): number[] {
  const levels = (step: number, stride: number): number[] =>
    range(SIDE).map((line) =>
      line >= RIM && line < SIDE - RIM
        ? 0
        : quantile(
            ALONG.map((at) => amounts[line * step + at * stride]),
            0.2,
          ),
    );
  const [columns, rows] = [levels(1, SIDE), levels(SIDE, 1)];
  return amounts.map((amount, at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const outermost = Math.min(x, y) < 2 || Math.max(x, y) >= SIDE - 2;
    return outermost ? 0 : Math.max(0, amount - 1.5 * Math.max(columns[x], rows[y]));
  });
}

export function inkOf(patch: Float32Array): Ink {
  const background = backgroundOf(patch);
  // JPEG smears colour, so shapes rest mostly on brightness.
  const gaps = range(SIDE * SIDE).map((at) => gap(patch, at, background, 0.5));
  const amounts = withoutLines(gaps);
  const strength = quantile(
    CENTRE.map((at) => amounts[at]),
    0.96,
  );
  const totals = SQUARES.map((square) => sum(square.map((at) => gaps[at])));
  const isPattern = Math.min(...totals) > 0.4 * Math.max(...totals);
  // The glyph is the ink that is joined to the centre, which leaves out round corners and a neighbour's shadow.
  const joined = new Set(CENTRE.filter((at) => amounts[at] > 0.5 * strength));
  for (const at of joined)
    for (const next of AROUND.map((offset) => at + offset))
      if (amounts[next] > 0.35 * strength) joined.add(next);
  const glyph = new Float32Array(SIDE * SIDE);
  for (const at of joined) glyph[at] = Math.min(1, (amounts[at] / strength - 0.3) / 0.55);
  const tintOf = (places: number[]): number[] => {
    const tint = range(3).map((channel) =>
      sum(places.map((at) => glyph[at] * (patch[3 * at + channel] - background[channel]))),
    );
    return tint.map((value) => value / (Math.hypot(...tint) || 1));
  };
  const fromTop = [...joined].sort((a, b) => a - b);
  const third = Math.ceil(fromTop.length / 3);
  const variety = apart(tintOf(fromTop.slice(0, third)), tintOf(fromTop.slice(-third)));
  return { background, strength, isPattern, colour: tintOf(fromTop), variety, glyph };
}
