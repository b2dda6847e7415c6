import { Random } from "@digfield/grid";
import { Yard } from "../../src/index.ts";

/** Every combination of the two rules. */
export const RULES = [true, false].flatMap((touching) =>
  [false, true].map((announce) => ({ touching, announce })),
);

const FLEETS = [[3], [2, 2], [4, 1], [3, 2, 1], [2, 1, 1], [3, 2, 2], [2, 2, 1, 1], [3, 2, 2, 1]];

/** Views of small yards, dug at random. Every fourth has one more cell filled in, which may leave it no layout. */
export function smallViews(rules, count) {
  const random = new Random(1);
  return Array.from({ length: count }, (_, seed) => {
    const lines = FLEETS[random.below(FLEETS.length)];
    const size = lines.length > 3 ? 5 : 4 + random.below(2);
    let yard = Yard.create({ size, lines, seed, ...rules });
    const positions = random.shuffle(
      Array.from({ length: size * size }, (_, cell) => ({
        row: Math.floor(cell / size),
        column: cell % size,
      })),
    );
    const [spare, ...toDig] = positions.slice(0, (lines.length > 3 ? 8 : 1) + random.below(size * size));
    for (const position of toDig) yard = yard.dig(position).game;
    const view = structuredClone(yard.view());
    if (seed % 4 === 0) view.cells[spare.row][spare.column] = random.below(2) ? "bone" : "empty";
    return view;
  });
}
