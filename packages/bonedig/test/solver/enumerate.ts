/** Lists every layout that fits a view. It shares nothing with the solver. */
export function enumerate(view) {
  const { size, lines, cells, touching = true, sunk } = view;
  const lengths = lines.toSorted((a, b) => b - a);
  const seen = cells.flat();
  const listed = (sunk ?? []).map(({ row, column, length, down }) =>
    Array.from({ length }, (_, bone) => row * size + column + bone * (down ? size : 1)).join(),
  );
  const isAllowed = (line) =>
    line.every((cell) => seen[cell] !== "empty") &&
    (!sunk || listed.includes(line.join()) || line.some((cell) => seen[cell] === "undug"));
  const margin = touching ? 0 : 1;
  const tooClose = seen.map((_, cell) =>
    [...seen.keys()].filter(
      (other) =>
        Math.abs((cell % size) - (other % size)) <= margin &&
        Math.abs(Math.floor(cell / size) - Math.floor(other / size)) <= margin,
    ),
  );
  const choices = lengths.map((length) => {
    const all = [];
    for (let lane = 0; lane < size; lane++) {
      for (let from = 0; from + length <= size; from++) {
        all.push(Array.from({ length }, (_, bone) => lane * size + from + bone));
        if (length > 1) all.push(Array.from({ length }, (_, bone) => (from + bone) * size + lane));
      }
    }
    return all.filter(isAllowed);
  });
  const found = [...seen.keys()].filter((cell) => seen[cell] === "bone");
  const used = seen.map(() => false);
  const withBone = seen.map(() => 0);
  const placed = [];
  const fits = () =>
    found.every((cell) => used[cell]) && listed.every((name) => placed.some((line) => line.join() === name));
  const place = (index, from) => {
    if (index === lengths.length) return fits() ? 1 : 0;
    let layouts = 0;
    for (let choice = from; choice < choices[index].length; choice++) {
      const line = choices[index][choice];
      if (line.some((cell) => tooClose[cell].some((other) => used[other]))) continue;
      placed[index] = line;
      for (const cell of line) used[cell] = true;
      const below = place(index + 1, lengths[index + 1] === lengths[index] ? choice + 1 : 0);
      for (const cell of line) {
        used[cell] = false;
        withBone[cell] += below;
      }
      layouts += below;
    }
    return layouts;
  };
  return { layouts: place(0, 0), withBone };
}

/** A view whose cells are `plotAt(row, column)`, or undug where that returns undefined. */
export function viewOf(size, lines, plotAt = (_row, _column) => undefined) {
  const cells = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => plotAt(row, column) ?? "undug"),
  );
  const dug = cells.flat().filter((shown) => shown !== "undug");
  const bonesLeft =
    lines.reduce((sum, length) => sum + length) - dug.filter((shown) => shown === "bone").length;
  return { size, lines, status: bonesLeft === 0 ? "won" : "playing", digs: dug.length, bonesLeft, cells };
}
