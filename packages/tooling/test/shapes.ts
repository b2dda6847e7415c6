// Shapes to test with, and the rules H2 to H5 written out plainly, so that no test has to trust the table of neighbours.

/** Each named shape, with and without wrap. */
export const NAMED_SHAPES = ["square", "orthogonal", "hex", "knight"].flatMap((neighbours) => [
  { neighbours },
  { neighbours, wrap: true },
]);

/** Returns up to `count` random holes, which leave at least one cell. */
export function randomHoles(random, rows, columns, count) {
  const length = Math.min(count, rows * columns - 1);
  return Array.from({ length }, () => ({ row: random.below(rows), column: random.below(columns) }));
}

/** Returns a shape with a random list of offsets, and perhaps wrap and holes. */
export function randomShape(random, rows, columns) {
  const offsets = new Map();
  for (let pairs = 1 + random.below(4); pairs > 0; pairs--) {
    const [row, column] = [1 + random.below(3), random.below(7) - 3];
    const offset = random.below(4) ? { row, column } : { row: 0, column: row };
    offsets.set(JSON.stringify(offset), [offset, { row: 0 - offset.row, column: 0 - offset.column }]);
  }
  const holes = randomHoles(random, rows, columns, random.below(1 + ((rows * columns) >> 2)));
  return { neighbours: [...offsets.values()].flat(), wrap: random.below(2) === 1, holes };
}

/** Whether two positions are neighbours on a board, such as a view. */
export function areNeighbours({ rows, columns, shape = {} }, one, other) {
  const { neighbours = "square", wrap, holes = [] } = shape;
  const isAt = (a, b) => a.row === b.row && a.column === b.column;
  if (isAt(one, other) || holes.some((hole) => isAt(hole, one) || isAt(hole, other))) return false;
  const reaches = (down, across) => {
    if (Array.isArray(neighbours))
      return neighbours.some((offset) => isAt(offset, { row: down, column: across }));
    const squared = down ** 2 + across ** 2;
    if (neighbours === "square") return squared === 1 || squared === 2;
    if (neighbours === "orthogonal") return squared === 1;
    if (neighbours === "knight") return squared === 5;
    // The centres of neighbouring hexagons are one width apart.
    const sideways = across + (Math.abs(one.row + down) % 2) / 2 - (one.row % 2) / 2;
    return sideways ** 2 + 0.75 * down ** 2 === 1;
  };
  const laps = wrap ? [-3, -2, -1, 0, 1, 2, 3] : [0];
  return laps.some((down) =>
    laps.some((across) =>
      reaches(other.row - one.row + down * rows, other.column - one.column + across * columns),
    ),
  );
}
