// Checks steps as a player would: by counting cells around a clue or two, or by adding up. It never searches, uses
// only what a step shows and what came before it, and shares nothing with the solver.
import { deepEqual, equal, ok } from "node:assert/strict";
import { areNeighbours } from "../../../../tooling/test/shapes.ts";

const CONTENTS = ["empty", "false-flag", "true-flag"];
const keyOf = ({ row, column }) => `${row},${column}`;
const has = (cells, cell) => cells.some((other) => keyOf(other) === keyOf(cell));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A view, with a map of what each hidden cell is known or supposed to hold. */
class Shown {
  constructor(view, known) {
    this.view = view;
    this.known = known;
  }

  can(cell) {
    const { kind } = this.view.cells[cell.row][cell.column];
    if (kind !== "hidden") return [kind];
    return this.known.get(keyOf(cell)) ?? CONTENTS.slice(0, this.view.trueFlags > 0 ? 3 : 2);
  }

  cells() {
    return this.view.cells.flatMap((cells, row) => cells.map((_, column) => ({ row, column })));
  }

  around(clue) {
    return this.cells().filter((cell) => areNeighbours(this.view, cell, clue));
  }

  sure(cells, flags) {
    return cells.filter((cell) => this.can(cell).every((content) => flags.includes(content)));
  }

  undecided(cells, flags) {
    return cells.filter((cell) => new Set(this.can(cell).map((content) => flags.includes(content))).size > 1);
  }

  /** How many such flags a clue shows, which must be as the reason quotes it. */
  shows({ position, ...counts }, flags) {
    deepEqual(this.view.cells[position.row][position.column], { kind: "empty", ...counts });
    return sum(flags.map((flag) => (flag === "false-flag" ? counts.falseNearby : counts.trueNearby)));
  }

  /** The finds, in reading order, if some undecided cells hold such a flag and others do not. */
  settling(flags, holding, lacking) {
    return [...holding, ...lacking]
      .sort((a, b) => a.row - b.row || a.column - b.column)
      .map((position) => ({
        position,
        can: this.can(position).filter((content) => flags.includes(content) === holding.includes(position)),
      }));
  }
}

// Each check returns the finds that follow, or `null` for a contradiction.

function checkClue(shown, { reason, clues }) {
  const { type, clue, flags } = reason;
  const cells = shown.around(clue.position);
  const [needs, found, room] = [
    shown.shows(clue, flags),
    shown.sure(cells, flags),
    shown.undecided(cells, flags),
  ];
  deepEqual([clues, reason.needs, reason.found, reason.room], [[clue.position], needs, found, room.length]);
  const spare =
    type === "full" || type === "too-many" ? needs - found.length : found.length + room.length - needs;
  equal(Math.sign(spare), type.startsWith("too-") ? -1 : 0);
  if (spare < 0) return null;
  return type === "full" ? shown.settling(flags, [], room) : shown.settling(flags, room, []);
}

function checkOverlap(shown, { reason, clues }) {
  const { clue, filled, flags } = reason;
  ok(clues.length === 2 && has(clues, clue.position) && has(clues, filled.position));
  const apart = (one, other) =>
    shown.around(one.position).filter((cell) => !areNeighbours(shown.view, cell, other.position));
  const [own, theirs] = [apart(clue, filled), apart(filled, clue)];
  const outside = shown.sure(own, flags).length + shown.undecided(own, flags).length;
  const [shared, besides] = [shown.shows(clue, flags) - outside, shown.sure(theirs, flags).length];
  deepEqual([reason.outside, reason.shared, reason.besides], [outside, shared, besides]);
  ok(shared > 0 && shared + besides >= shown.shows(filled, flags));
  if (shared + besides > shown.shows(filled, flags)) return null;
  return shown.settling(flags, shown.undecided(own, flags), shown.undecided(theirs, flags));
}

function checkCount(shown, { reason, clues, usesTotals }, scopes) {
  const { type, flags, within, groups } = reason;
  const [bound, opposite] = type === "count-needs" ? ["at-least", "at-most"] : ["at-most", "at-least"];
  const region = within ?? shown.cells();
  const { falseFlags, trueFlags } = shown.view;
  if (within) ok(isInForce(scopes, { cells: within, flags, bound: opposite, count: reason.total }));
  else
    deepEqual(
      [usesTotals, reason.total],
      [true, sum(flags.map((flag) => (flag === "false-flag" ? falseFlags : trueFlags)))],
    );
  const [found, known] = [shown, scopes[0].shown].map((board) => board.sure(region, flags).length);
  deepEqual([reason.known, reason.supposed], [known, found - known]);

  deepEqual(
    clues,
    reason.clues.map(({ clue }) => clue.position),
  );
  const parts = reason.clues.map(({ clue, needs }) => {
    const cells = shown.around(clue.position);
    equal(needs, shown.shows(clue, flags) - shown.sure(cells, flags).length);
    return { cells: shown.undecided(cells, flags), holds: needs };
  });
  for (const { cells, holds } of groups) ok(isInForce(scopes, { cells, flags, bound, count: holds }));
  const undecided = shown.undecided(region, flags);
  const taken = [...parts, ...groups].flatMap(({ cells }) => cells);
  const others = undecided.filter((cell) => !has(taken, cell));
  // No cell is counted twice, and each is an undecided cell of the region.
  deepEqual([taken.length + others.length, reason.others], [undecided.length, others.length]);

  const left = reason.total - found;
  const held = sum([...parts, ...groups].map(({ holds }) => holds));
  const spare = type === "count-needs" ? left - held : held + others.length - left;
  ok(spare <= 0);
  if (spare < 0) return null;
  return type === "count-needs" ? shown.settling(flags, [], others) : shown.settling(flags, others, []);
}

function isInForce(scopes, wanted) {
  const textOf = ({ cells, flags, bound, count }) => JSON.stringify([cells, flags, bound, count]);
  return scopes.some(({ bounds }) => bounds.some((bound) => textOf(bound) === textOf(wanted)));
}

/** The supposed cell holds something else. So may any cell that the clues cannot tell from it. */
function checkRefuted(shown, { reason, clues, finds }, { premise, contradiction }) {
  deepEqual(
    [reason.position, reason.can, reason.contradiction],
    [premise.position, premise.can, contradiction],
  );
  const symmetryKey = (cell) => [shown.can(cell), clues.map((clue) => areNeighbours(shown.view, clue, cell))];
  ok(
    has(
      finds.map(({ position }) => position),
      premise.position,
    ),
  );
  for (const { position } of finds) deepEqual(symmetryKey(position), symmetryKey(premise.position));
  return shown.settling(
    premise.can,
    [],
    finds.map(({ position }) => position),
  );
}

function checkGroup({ reason }, { premise }) {
  const [bound, count] =
    premise.bound === "at-most" ? ["at-least", premise.count + 1] : ["at-most", premise.count - 1];
  deepEqual(reason, { ...premise, type: "group", bound, count });
  return [];
}

/** Checks one step or substep. `scopes` has what is shown with nothing supposed, and then under each supposition. */
function check(step, depth, scopes) {
  const { reason, finds, text } = step;
  const { type } = reason;
  ok(text.length <= 300 && !/undefined|NaN|false,|row 0|column 0|-\d| {2}| [.,]/.test(text));
  const closed = type === "refuted" || type === "group" ? scopes.pop() : undefined;
  ok(!closed || closed.contradiction, "A supposition is dropped only once it is refuted");
  ok(!scopes.at(-1).contradiction, "Nothing else follows a contradiction");
  if (type.startsWith("suppose")) {
    const { view, known } = scopes.at(-1).shown;
    scopes.push({ shown: new Shown(view, new Map(known)), premise: reason, bounds: [] });
  }
  equal(depth, scopes.length - 1);

  const scope = scopes.at(-1);
  const { shown } = scope;
  let follows = [];
  if (type === "suppose")
    follows = shown.settling(reason.can, shown.undecided([reason.position], reason.can), []);
  else if (type === "refuted") follows = checkRefuted(shown, step, closed);
  else if (type === "group") follows = checkGroup(step, closed);
  else if (type === "overlap") follows = checkOverlap(shown, step);
  else if (type.startsWith("count-")) follows = checkCount(shown, step, scopes);
  else if (type !== "suppose-group") follows = checkClue(shown, step);
  if (type.endsWith("group")) scope.bounds.push(reason);
  else ok(follows?.length !== 0, "Each step finds something new");

  deepEqual(finds, follows ?? []);
  if (!follows) scope.contradiction = reason;
  if (depth > 0 && finds.length > 0 && type !== "suppose") ok(/ would /.test(text));
  for (const { position, can } of finds) shown.known.set(keyOf(position), can);
}

/** Checks a step and each of its substeps, and adds its finds to the `known` map. */
export function checkByEye(view, known, step) {
  const scopes = [{ shown: new Shown(view, known), bounds: [] }];
  for (const one of [...(step.substeps ?? []), step]) {
    try {
      ok(one.clues.every((clue) => has(step.clues, clue)) && (step.usesTotals || !one.usesTotals));
      check(one, one.depth ?? 0, scopes);
    } catch (cause) {
      throw new Error(`This does not follow: ${one.text}\n${cause.message}`, { cause });
    }
  }
  ok(step.finds.length > 0);
}
