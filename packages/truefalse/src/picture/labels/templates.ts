import { SIDE } from "../cells/look.ts";
import { type Shape, shapeOf } from "../cells/shape.ts";
import { clamp, range } from "../numbers.ts";
import { FLAG, HIDDEN, MINE } from "./label.ts";

/**
 * The common forms of each glyph, as strokes. A stroke is a run of points, and a point is two digits: from 0 to 8
 * across, and then down. Commas part the strokes of one form. A question mark is a hidden cell.
 */
const FORMS: [label: number, forms: string[]][] = [
  [1, ["40 48", "12 50 58", "23 50 58", "11 40 48, 08 88", "12 40 48, 18 78", "20 40 48, 18 78", "20 50 58"]],
  [
    2,
    [
      "01 20 60 81 83 07 08 88",
      "02 11 30 50 71 72 64 08 88",
      "01 10 70 81 83 64 25 06 08 88",
      "00 80 84 04 08 88",
      "02 01 30 50 81 83 07 08 88 86",
    ],
  ],
  [
    3,
    [
      "01 20 60 81 82 64 34, 64 85 87 68 28 07",
      "00 70 81 83 74 34, 74 85 87 78 08",
      "00 80 43 74 85 87 68 28 07",
      "00 80 81 43 24 64 85 87 68 28 07",
      "00 80 88 08, 14 84",
      "02 01 30 50 71 73 54 34, 54 85 87 58 38 07 06",
    ],
  ],
  [
    4,
    [
      "68 60 50 05 06 86",
      "68 60 05 85",
      "68 60 50 05 85, 38 88",
      "20 04 84, 60 68",
      "20 05 85, 62 68",
      "10 06 86, 63 68",
      "00 04 84, 80 88",
    ],
  ],
  [
    5,
    [
      "70 10 14 33 63 85 86 68 28 07",
      "80 00 04 74 85 87 78 08",
      "80 00 03 63 84 87 68 28 07",
      "80 20 13 53 85 86 58 28 07",
    ],
  ],
  [
    6,
    [
      "70 30 11 03 06 28 68 87 85 63 33 05",
      "70 10 01 07 18 78 87 85 74 04",
      "50 22 05 07 28 68 87 85 64 14",
      "80 00 08 88 84 04",
    ],
  ],
  [7, ["00 80 38", "00 80 82 45 48", "01 00 80 81 28", "00 80 88"]],
  [
    8,
    [
      "24 12 11 30 50 71 72 64 24 05 07 28 68 87 85 64",
      "14 03 01 10 70 81 83 74 14 05 07 18 78 87 85 74",
      "00 80 88 08 00, 04 84",
    ],
  ],
  [HIDDEN, ["01 20 60 81 82 44 45, 48 48", "01 20 60 81 82 44 45"]],
  [
    FLAG,
    [
      "18 10 82 14, 21 23, 22 52",
      "08 00 82 05, 11 14, 21 23 62 21",
      "08 00 80 84 04, 01 81, 02 82, 03 83",
      "78 70 02 74, 61 63, 62 32",
      "58 50 02 54, 41 43, 42 22, 18 88, 37 77",
      "38 30 82 34, 41 43, 42 62, 08 78, 17 57",
    ],
  ],
  [
    MINE,
    [
      "40 48, 04 84, 11 77, 71 17, 22 62 66 26 22, 33 53 55 35 33",
      "31 51 73 75 57 37 15 13 31, 32 52 63 65 56 36 25 23 32, 34 54",
    ],
  ],
];

/** Half the thickness of a stroke and the width of its soft edge, in samples: from thin and sharp to bold and blurred. */
const PENS = [
  [0.9, 1.2],
  [1.5, 1.2],
  [2.1, 1.2],
  [1.4, 3.5],
  [2.2, 3.5],
];

/** A glyph's width, and how much thicker its upright strokes are than its level ones, as in a font with serifs. */
const CUTS = [
  [9, 1],
  [13, 1],
  [9, 2.2],
];

const HEIGHT = 15;

/** Each sample's distance from the nearest stroke of a form. */
function distancesFrom(form: string, width: number, stress: number): Float32Array {
  const distances = new Float32Array(SIDE * SIDE).fill(SIDE);
  for (const stroke of form.split(", ")) {
    const points = stroke
      .split(" ")
      .map(([x, y]) => [SIDE / 2 + (Number(x) / 8 - 0.5) * width, SIDE / 2 + (Number(y) / 8 - 0.5) * HEIGHT]);
    for (const index of range(points.length - 1)) {
      const [x, y] = points[index];
      const [dx, dy] = [points[index + 1][0] - x, points[index + 1][1] - y];
      for (let at = 0; at < distances.length; at++) {
        const px = (at % SIDE) + 0.5 - x;
        const py = Math.floor(at / SIDE) + 0.5 - y;
        const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1), 0, 1);
        distances[at] = Math.min(
          distances[at],
          Math.sqrt((px - along * dx) ** 2 + (stress * (py - along * dy)) ** 2),
        );
      }
    }
  }
  return distances;
}

export interface Template {
  label: number;
  shape: Shape;
}

let drawn: Template[] | undefined;

/** Every form in every pen. They are drawn on first use, so that importing costs nothing. */
export function templates(): Template[] {
  drawn ??= FORMS.flatMap(([label, forms]) =>
    forms.flatMap((form) =>
      (label === MINE ? [[HEIGHT, 1]] : CUTS).flatMap(([width, stress]) => {
        const distances = distancesFrom(form, width, stress);
        return PENS.map(([radius, softness]) => ({
          label,
          shape: shapeOf(distances.map((distance) => clamp(0.5 + (radius - distance) / softness, 0, 1))),
        }));
      }),
    ),
  );
  return drawn;
}
