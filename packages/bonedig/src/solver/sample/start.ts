// Finds a chain's first layout, by annealing. A line is put on a bare found bone, or anywhere once none is bare, and
// those in its way are lifted. A change that leaves more to do is taken only now and then.
import type { Budget } from "@digfield/common";
import { type Berth, findsOf } from "./atlas.ts";
import type { Dice } from "./dice.ts";
import { type Draft, NONE } from "./draft.ts";

/** The berth for a bare bone is the one that covers the most, of one drawn by lot and so many more. */
const RIVALS = 2;
const TRY_STEPS = 400;
const LOOK_STEPS = 10;

/** Works on an empty draft until it is a layout that fits, and says whether it got there within the budget. */
export function start(draft: Draft, dice: Dice, budget: Budget): boolean {
  const { berths, owners } = draft;
  const { lines, found } = draft.atlas;
  const missing = [...lines.keys()];
  let bare = found.length;
  let find = 0;
  // The chance of taking a change, for each point that it loses. More lines have more ways to go wrong at once.
  const slip = Math.min(0.15, 2 / lines.length);
  const findsUnder = (line: number): number => (berths[line] === NONE ? 0 : findsOf(berths[line]));
  const anyOf = (list: ArrayLike<Berth>): Berth => (list.length > 0 ? list[dice.below(list.length)] : NONE);

  /** Of a few lines drawn by lot, the one with the most bones to spare. */
  const idleLine = (): number => {
    let line = dice.below(lines.length);
    for (let other = dice.below(8); other > 0; other--) {
      const rival = dice.below(lines.length);
      if (lines[rival].length - findsUnder(rival) > lines[line].length - findsUnder(line)) line = rival;
    }
    return line;
  };

  while (bare > 0 || missing.length > 0) {
    if (budget.steps <= 0) return false;
    const isMissing = missing.length > 0 && dice.below(4) > 0;
    const line = isMissing ? missing[dice.below(missing.length)] : idleLine();
    const { loose, through, zone } = lines[line];
    budget.steps -= TRY_STEPS + 8 * zone.length;
    let berth: Berth;
    if (bare > 0 && dice.below(4) > 0) {
      do {
        find = (find + 1) % found.length;
        budget.steps -= LOOK_STEPS;
      } while (owners[found[find]] !== NONE);
      const covering = through(find);
      berth = anyOf(covering);
      for (let other = 0; other < RIVALS; other++) {
        const rival = anyOf(covering);
        if (findsOf(rival) > findsOf(berth)) berth = rival;
      }
    } else if (found.length > 0 && dice.below(2) === 0) berth = anyOf(through(dice.below(found.length)));
    else berth = anyOf(loose);
    if (berth === NONE) continue;

    // A covered bone is worth two points, and a laid line one.
    const others = draft.inTheWay(line, berth);
    let covered = findsOf(berth) - findsUnder(line);
    for (const other of others) covered -= findsUnder(other);
    let lost = others.length - (berths[line] === NONE ? 1 : 0) - 2 * covered;
    while (lost > 0 && dice.fraction() < slip) lost--;
    if (lost > 0) continue;
    if (berths[line] === NONE) missing.splice(missing.indexOf(line), 1);
    for (const other of others) draft.lift(other);
    missing.push(...others);
    draft.lift(line);
    draft.lay(line, berth);
    bare -= covered;
  }
  return true;
}
