// Checks steps by plain enumeration. It shares nothing with the solver.
import { expect } from "vitest";
import { areNeighbours } from "../../../../tooling/test/shapes.ts";
import { cellsOf } from "../plain.ts";

const CONTENTS = ["empty", "false-flag", "true-flag"];
const keyOf = ({ row, column }) => `${row},${column}`;

/** What each cell may hold: by what is shown, or else by the `known` map of earlier finds. */
function canOf(view, known, cell) {
  if (cell.kind !== "hidden") return [cell.kind];
  return known.get(keyOf(cell)) ?? CONTENTS.slice(0, view.trueFlags > 0 ? 3 : 2);
}

/** Whether some layout fits these clues, what is known and the totals if asked, with a content at `at`. */
function fits(view, known, { clues, usesTotals }, at, content) {
  const cells = cellsOf(view)
    .filter(({ kind }) => kind !== "hole")
    .map((cell) => ({
      ...cell,
      can: keyOf(cell) === keyOf(at) ? [content] : canOf(view, known, cell),
    }));
  const demands = clues.map((clue) => {
    const { kind, falseNearby, trueNearby } = view.cells[clue.row][clue.column];
    expect(kind).toBe("empty");
    return {
      cells: cells.filter((cell) => areNeighbours(view, cell, clue)),
      needs: [falseNearby, trueNearby],
    };
  });
  const near = [...new Set(demands.flatMap((demand) => demand.cells))];
  const far = cells.filter((cell) => !near.includes(cell));
  const holding = (some, flag) => some.filter(({ can }) => can.length === 1 && can[0] === flag).length;
  const isOpen = ({ cells: some, needs }) =>
    CONTENTS.slice(1).every(
      (flag, index) =>
        holding(some, flag) <= needs[index] &&
        some.filter(({ can }) => can.includes(flag)).length >= needs[index],
    );
  // Every pair of numbers of flags that the other cells can hold.
  let sums = new Set([0]);
  const worth = { empty: 0, "false-flag": 1, "true-flag": 1000 };
  for (const { can } of usesTotals ? far : [])
    sums = new Set([...sums].flatMap((sum) => can.map((held) => sum + worth[held])));

  const search = (index) => {
    const cell = near[index];
    if (!cell) {
      const left = near.reduce(
        (sum, { can }) => sum - worth[can[0]],
        view.falseFlags + 1000 * view.trueFlags,
      );
      return !usesTotals || sums.has(left);
    }
    const { can } = cell;
    const found = can.some((held) => {
      cell.can = [held];
      return demands.every((demand) => !demand.cells.includes(cell) || isOpen(demand)) && search(index + 1);
    });
    cell.can = can;
    return found;
  };
  return search(0);
}

/** Checks that a step is well formed, finds something new and follows, and adds its finds to what is `known`. */
export function expectFollows(view, known, step) {
  const { technique, clues, usesTotals, finds, text } = step;
  expect(text.length, text).toBeLessThanOrEqual(300);
  expect(text).not.toMatch(/undefined|NaN|row 0|column 0| {2}| [.,]|try each way/i);
  if (view.trueFlags === 0) expect(text).not.toMatch(/(?<![Yy]our )flag|treasure|empty|\//);
  if (technique === "one-clue") expect([clues.length, usesTotals]).toEqual([1, false]);
  if (technique === "overlap") expect([clues.length, usesTotals]).toEqual([2, false]);
  if (technique === "totals") expect(usesTotals).toBe(true);
  expect(finds.length).toBeGreaterThan(0);
  for (const { position, can } of finds) {
    const before = canOf(view, known, { ...position, ...view.cells[position.row][position.column] });
    const ruledOut = before.filter((content) => !can.includes(content));
    expect([can.length > 0, ruledOut.length > 0, can.length + ruledOut.length], text).toEqual([
      true,
      true,
      before.length,
    ]);
    for (const content of ruledOut) expect(fits(view, known, step, position, content), text).toBe(false);
  }
  for (const { position, can } of finds) known.set(keyOf(position), can);
}

/** Whether any one clue would tell something new. */
export function oneClueWorks(view, known) {
  const cells = cellsOf(view);
  return cells.some((cell) => {
    const can = canOf(view, known, cell);
    return (
      can.length > 1 &&
      cells.some(
        (clue) =>
          clue.kind === "empty" &&
          areNeighbours(view, clue, cell) &&
          can.some((content) => !fits(view, known, { clues: [clue] }, cell, content)),
      )
    );
  });
}

/** The game after a step of a solution. */
export function played(field, { finds }) {
  return finds.reduce(
    (game, { position, can }) => (can.includes("false-flag") ? game : game.reveal(position).game),
    field,
  );
}
