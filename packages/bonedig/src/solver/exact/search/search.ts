// A backtracking search. Some line must cover the first uncovered bone, so the search tries each line that can. Once
// all found bones are covered, the remaining lines lie on undug cells only. Up to four of them are counted by the
// formula, and any more are placed one at a time until four are left.
//
// Each method returns the number of layouts that complete the lines placed so far, and credits their placements. Its
// `breadth` estimates how many branches of the search are as big as this one.
import type { Budget } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { BONE, type Constraints, EMPTY, positionOf } from "../../model/constraints.ts";
import { type Kind, type KindIndex, kindsOf } from "../../model/kind.ts";
import type { Count } from "../../model/odds.ts";
import { ACROSS, type Direction, DOWN, type PlacementId, placementAt } from "../../model/placement-id.ts";
import { MAX_FORMULA_LINES, type PlacementList } from "../formula/placement-list.ts";
import {
  closeSteps,
  formulaSteps,
  listSteps,
  placementsThroughSteps,
  placeSteps,
  reachSteps,
  scanSteps,
  setUpSteps,
} from "./costs.ts";
import { PartialLayout } from "./partial-layout.ts";
import { PlacementCounts } from "./placement-counts.ts";
import { type Workspace, withWorkspace } from "./workspace.ts";

/** A search that is on course to take this many times its budget stops early. */
const MAX_FORECAST = 200;
/** With fewer placements than this for a line, trying each is faster than the formula. */
const MIN_FORMULA_PLACEMENTS = 3;
/** A yard is crowded when a kind has fewer open placements than this for each bone to place. */
const CROWDED = 4;
const NO_KIND: KindIndex = -1;

/**
 * Counts the layouts in which every line of one bone lies on a found bone. Returns undefined if the budget runs out.
 * The rules must allow lines to touch.
 */
export function countBySearch(constraints: Constraints, budget: Budget): Count | undefined {
  const kinds = kindsOf(constraints.lines);
  return withWorkspace({ size: constraints.size, kinds: kinds.length }, (workspace) => {
    const search = new BacktrackingSearch(constraints, kinds, budget.steps, workspace);
    const layouts = search.run();
    budget.steps = Math.max(0, search.steps);
    const { counts, stopped } = search;
    return stopped ? undefined : { layouts, withBone: counts.withBone(), unhit: counts.unhit() };
  });
}

/** One count of the layouts that fit a position. */
class BacktrackingSearch {
  readonly counts: PlacementCounts;
  /** The steps that are left. */
  steps: number;
  /** Whether it gave up, which makes its counts invalid. */
  stopped = false;
  private readonly constraints: Constraints;
  /** Each kind's `copies` are those not placed yet. */
  private readonly kinds: Kind[];
  private readonly layout: PartialLayout;
  private readonly workspace: Workspace;

  constructor(constraints: Constraints, kinds: Kind[], steps: number, workspace: Workspace) {
    this.constraints = constraints;
    this.kinds = kinds;
    this.layout = new PartialLayout(constraints, kinds);
    this.workspace = workspace;
    this.counts = new PlacementCounts(constraints, kinds, workspace.counts);
    this.steps = steps - setUpSteps(kinds.length, constraints.cells.length);
  }

  /** Counts all the layouts. */
  run(): number {
    return this.layout.uncovered > this.layout.bonesToPlace ? 0 : this.extend(0, 1);
  }

  /** Chooses how to go on. The found bones before number `nextFound` are known to be covered. */
  private extend(nextFound: number, breadth: number): number {
    if (this.steps < 0) this.stopped = true;
    if (this.stopped) return 0;
    const { kinds, counts, layout } = this;
    if (layout.uncovered > 0) return this.coverNextBone(nextFound);
    if (layout.linesToPlace === 0) return 1;
    let tightest = NO_KIND;
    for (let kind = 0; kind < kinds.length; kind++) {
      if (kinds[kind].copies === 0) continue;
      if (counts.openCount[kind] < kinds[kind].copies) return 0;
      if (tightest === NO_KIND || counts.openCount[kind] < counts.openCount[tightest]) tightest = kind;
    }
    if (layout.linesToPlace === 1) return counts.creditAllOpen(tightest);
    return layout.linesToPlace > MAX_FORMULA_LINES || counts.openCount[tightest] < MIN_FORMULA_PLACEMENTS
      ? this.placeAnywhere(tightest, breadth)
      : this.byFormula(NO_KIND, breadth);
  }

  /** Tries each line on each placement that covers the first uncovered bone. */
  private coverNextBone(nextFound: number): number {
    const { kinds, layout } = this;
    const index = layout.firstUncovered(nextFound);
    const position = positionOf(this.constraints, layout.found[index]);
    let layouts = 0;
    for (let kind = 0; kind < kinds.length; kind++) {
      if (kinds[kind].copies > 0) layouts = this.coverWith(kind, position, index + 1, layouts);
    }
    this.steps -= index - nextFound;
    return layouts;
  }

  /** Slides a line of this kind over one found bone, across and then down, and adds its layouts to those so far. */
  private coverWith(
    kind: KindIndex,
    { row, column }: Position,
    nextFound: number,
    layoutsSoFar: number,
  ): number {
    const { size } = this.constraints;
    const { cells, uncovered, linesToPlace, bonesToPlace } = this.layout;
    const { length } = this.kinds[kind];
    const cell = row * size + column;
    const canUseFormula = linesToPlace > 2 && linesToPlace <= MAX_FORMULA_LINES;
    // A line that lay entirely on found bones would have been announced.
    const mostBones = this.constraints.announce ? length - 1 : length;
    // A line of one bone is the same in both directions.
    const lastDirection = length > 1 ? DOWN : ACROSS;
    let layouts = layoutsSoFar;
    let finalCovers: PlacementId[] | undefined;
    for (let direction: Direction = ACROSS; direction <= lastDirection; direction++) {
      const stride = direction === ACROSS ? 1 : size;
      const offset = direction === ACROSS ? column : row;
      const end = Math.min(offset + length, size);
      // The cells since the last one that blocks the line, and the uncovered bones under it.
      let clear = 0;
      let bones = 0;
      for (let at = Math.max(0, offset - length + 1); at < end; at++) {
        const last = cell + (at - offset) * stride;
        if (cells[last] === EMPTY) {
          if (at > offset) break;
          clear = bones = 0;
          continue;
        }
        if (cells[last] === BONE) bones++;
        if (++clear < length) continue;
        const start = last - (length - 1) * stride;
        const placement = placementAt(size, start, direction);
        if (canUseFormula && bones === uncovered && bones <= mostBones) {
          finalCovers ??= [];
          finalCovers.push(placement);
        } else if (bones <= mostBones && uncovered - bones <= bonesToPlace - length)
          layouts += this.placeOn(kind, placement, bones, nextFound, 1);
        if (cells[start] === BONE) bones--;
      }
    }
    this.steps -= placementsThroughSteps(length);
    return finalCovers ? layouts + this.placeFinalCovers(kind, finalCovers) : layouts;
  }

  /**
   * Tries a line on each final cover, which is a placement that covers every uncovered bone. They all leave the same
   * task to the other lines, so the formula can take them together, as one more list.
   */
  private placeFinalCovers(kind: KindIndex, finalCovers: PlacementId[]): number {
    let layouts = 0;
    if (finalCovers.length < MIN_FORMULA_PLACEMENTS) {
      for (const placement of finalCovers)
        layouts += this.placeOn(kind, placement, this.layout.uncovered, 0, 1);
      return layouts;
    }
    const list = this.workspace.lists[0];
    list.placements.set(finalCovers);
    list.count = finalCovers.length;
    list.length = this.kinds[kind].length;
    list.copies = 1;
    this.steps -= listSteps(this.counts.placements[kind].length);
    this.kinds[kind].copies--;
    layouts = this.byFormula(kind, 1);
    this.kinds[kind].copies++;
    return layouts;
  }

  /** Tries each open placement as the first of its kind, so that equal lines are never counted in two orders. */
  private placeAnywhere(kind: KindIndex, breadth: number): number {
    const { counts } = this;
    const { linesToPlace, bonesToPlace } = this.layout;
    const { copies } = this.kinds[kind];
    // In a crowded yard most branches die from leaving cells that no line can use.
    if (linesToPlace > MAX_FORMULA_LINES && CROWDED * bonesToPlace > counts.openCount[kind]) {
      this.steps -= reachSteps(this.constraints.cells.length, bonesToPlace, copies);
      if (counts.reachableCells() < bonesToPlace) return 0;
    }
    const closedBefore = counts.closedCount;
    const wider = (breadth * counts.openCount[kind]) / copies;
    let layouts = 0;
    for (const placement of counts.placements[kind]) {
      if (this.stopped || counts.openCount[kind] < copies) break;
      if (!counts.isOpen(kind, placement)) continue;
      counts.close(kind, placement);
      layouts += this.placeOn(kind, placement, 0, 0, wider);
    }
    counts.reopen(closedBefore);
    this.steps -= scanSteps(counts.placements[kind].length);
    return layouts;
  }

  /** Tries a line of this kind in one placement, which covers this many found bones. */
  private placeOn(
    kind: KindIndex,
    placement: PlacementId,
    bones: number,
    nextFound: number,
    breadth: number,
  ): number {
    if (this.stopped) return 0;
    const { kinds, counts, layout } = this;
    const { length } = kinds[kind];
    const closedBefore = counts.closedCount;
    layout.place(kind, placement, bones);
    if (bones < length) this.closeUnder(placement, length, length - bones);
    this.steps -= placeSteps(length, kinds.length, counts.closedCount - closedBefore);
    const layouts = this.extend(nextFound, breadth);
    counts.reopen(closedBefore);
    counts.credit(kind, placement, layouts);
    layout.remove(kind, placement, bones);
    return layouts;
  }

  /** Closes the placements that overlap a newly placed line, which covers this many undug cells. */
  private closeUnder(placement: PlacementId, length: number, undugCells: number): void {
    const { kinds, counts } = this;
    for (let kind = 0; kind < kinds.length; kind++) {
      if (kinds[kind].copies === 0) continue;
      counts.closeOverlapping(kind, placement, length);
      this.steps -= closeSteps(undugCells, kinds[kind].length);
    }
  }

  /** Counts the remaining lines by the formula. If there is a `coveringKind`, the first list holds its final covers. */
  private byFormula(coveringKind: KindIndex, breadth: number): number {
    const { kinds, counts, workspace } = this;
    const lists: PlacementList[] = [];
    const owners: KindIndex[] = [];
    if (coveringKind !== NO_KIND) {
      lists.push(workspace.lists[0]);
      owners.push(coveringKind);
    }
    for (let kind = 0; kind < kinds.length; kind++) {
      const { length, copies } = kinds[kind];
      if (copies === 0) continue;
      const list = workspace.lists[lists.length];
      counts.listOpen(kind, list);
      this.steps -= listSteps(counts.placements[kind].length);
      if (list.count < copies) return 0;
      list.length = length;
      list.copies = copies;
      lists.push(list);
      owners.push(kind);
    }
    const steps = formulaSteps(this.constraints.size, lists, this.layout.linesToPlace);
    if (steps > this.steps || steps * breadth > MAX_FORECAST * this.steps) this.stopped = true;
    if (this.stopped) return 0;
    this.steps -= steps;
    const layouts = workspace.formula.count(lists);
    for (let index = 0; index < lists.length; index++) counts.creditList(owners[index], lists[index]);
    return layouts;
  }
}
