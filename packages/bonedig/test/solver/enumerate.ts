/** Lists every layout that fits a view. It shares nothing with the solver. */
export function enumerate({ size, lines, cells }) {
  const lengths = lines.toSorted((a, b) => b - a);
  const plots = cells.flat();
  const choices = lengths.map((length) => {
    const all = [];
    for (let lane = 0; lane < size; lane++) {
      for (let from = 0; from + length <= size; from++) {
        all.push(Array.from({ length }, (_, bone) => lane * size + from + bone));
        if (length > 1) all.push(Array.from({ length }, (_, bone) => (from + bone) * size + lane));
      }
    }
    return all.filter((line) => line.every((cell) => plots[cell] !== "empty"));
  });
  const found = [...plots.keys()].filter((cell) => plots[cell] === "bone");
  const used = plots.map(() => false);
  const withBone = plots.map(() => 0);
  const place = (index, from) => {
    if (index === lengths.length) return found.every((cell) => used[cell]) ? 1 : 0;
    let layouts = 0;
    for (let choice = from; choice < choices[index].length; choice++) {
      const line = choices[index][choice];
      if (line.some((cell) => used[cell])) continue;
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

/** A view whose cells are `plotAt(row, column)`, or undug where that gives nothing. */
export function viewOf(size, lines, plotAt = (_row, _column) => undefined) {
  const cells = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => plotAt(row, column) ?? "undug"),
  );
  const dug = cells.flat().filter((plot) => plot !== "undug");
  const bonesLeft =
    lines.reduce((sum, length) => sum + length) - dug.filter((plot) => plot === "bone").length;
  return { size, lines, status: bonesLeft === 0 ? "won" : "playing", digs: dug.length, bonesLeft, cells };
}
