// Some line must cover the first found bone that none covers yet, so the search tries each line that can. Once
// all found bones are covered, the lines that are left lie on undug cells only. Up to four of them go to the
// formula, and any more are laid one spot at a time until four are left.
//
// Each method gives the number of layouts that complete the lines laid so far, and pays the ledger for them. Its
// `breadth` says about how many branches of the search are as big as this one.
import type { Position } from "@digfield/grid";
import { MOST_LINES, type SpotList } from "../formula/spot-list.ts";
import type { Kind, KindIndex } from "../model/kind.ts";
import { BONE, EMPTY, positionOf, type Site } from "../model/site.ts";
import { ACROSS, type Direction, DOWN, type Spot, spotAt } from "../model/spot.ts";
import {
  closeSteps,
  formulaSteps,
  laySteps,
  listSteps,
  reachSteps,
  scanSteps,
  setUpSteps,
  spotsThroughSteps,
} from "./costs.ts";
import { Ledger } from "./ledger.ts";
import { PartialLayout } from "./partial-layout.ts";
import type { Workspace } from "./workspace.ts";

/** A search that is on course to take this many times its budget stops early. */
const HOPELESS = 200;
/** With fewer spots than this for a line, laying it on each is quicker than the formula. */
const FEWEST_FORMULA_SPOTS = 3;
/** A yard is crowded when a kind has fewer open spots than this for each bone to lay. */
const CROWDED = 4;
const NO_KIND: KindIndex = -1;

/** One count of the layouts that fit a site. */
export class Search {
  readonly ledger: Ledger;
  /** The steps that are left. */
  steps: number;
  /** Whether it gave up, which makes its counts worthless. */
  stopped = false;
  private readonly site: Site;
  /** Each kind's `copies` are those not laid yet. */
  private readonly kinds: Kind[];
  private readonly layout: PartialLayout;
  private readonly workspace: Workspace;

  constructor(site: Site, kinds: Kind[], steps: number, workspace: Workspace) {
    this.site = site;
    this.kinds = kinds;
    this.layout = new PartialLayout(site, kinds);
    this.workspace = workspace;
    this.ledger = new Ledger(site, kinds, workspace.ledger);
    this.steps = steps - setUpSteps(kinds.length, site.cells.length);
  }

  /** Counts all the layouts. */
  run(): number {
    return this.layout.uncovered > this.layout.bonesToLay ? 0 : this.extend(0, 1);
  }

  /** Chooses how to go on. The found bones before number `nextFound` are known to be covered. */
  private extend(nextFound: number, breadth: number): number {
    if (this.steps < 0) this.stopped = true;
    if (this.stopped) return 0;
    const { kinds, ledger, layout } = this;
    if (layout.uncovered > 0) return this.coverNextBone(nextFound);
    if (layout.linesToLay === 0) return 1;
    let tightest = NO_KIND;
    for (let kind = 0; kind < kinds.length; kind++) {
      if (kinds[kind].copies === 0) continue;
      if (ledger.openCount[kind] < kinds[kind].copies) return 0;
      if (tightest === NO_KIND || ledger.openCount[kind] < ledger.openCount[tightest]) tightest = kind;
    }
    if (layout.linesToLay === 1) return ledger.payAllOpen(tightest);
    return layout.linesToLay > MOST_LINES || ledger.openCount[tightest] < FEWEST_FORMULA_SPOTS
      ? this.layAnywhere(tightest, breadth)
      : this.byFormula(NO_KIND, breadth);
  }

  /** Tries each line on each spot that covers the first uncovered bone. */
  private coverNextBone(nextFound: number): number {
    const { kinds, layout } = this;
    const index = layout.firstUncovered(nextFound);
    const position = positionOf(this.site, layout.found[index]);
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
    const { size } = this.site;
    const { cells, uncovered, linesToLay, bonesToLay } = this.layout;
    const { length } = this.kinds[kind];
    const cell = row * size + column;
    const canFinish = linesToLay > 2 && linesToLay <= MOST_LINES;
    // A line that lay wholly on found bones would have been announced.
    const mostBones = this.site.announce ? length - 1 : length;
    // A line of one bone is the same in both directions.
    const lastDirection = length > 1 ? DOWN : ACROSS;
    let layouts = layoutsSoFar;
    let finishers: Spot[] | undefined;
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
        const spot = spotAt(size, start, direction);
        if (canFinish && bones === uncovered && bones <= mostBones) {
          finishers ??= [];
          finishers.push(spot);
        } else if (bones <= mostBones && uncovered - bones <= bonesToLay - length)
          layouts += this.layOn(kind, spot, bones, nextFound, 1);
        if (cells[start] === BONE) bones--;
      }
    }
    this.steps -= spotsThroughSteps(length);
    return finishers ? layouts + this.finish(kind, finishers) : layouts;
  }

  /**
   * Tries a line on each of some finishers: spots that cover every uncovered bone. They leave the other lines the
   * same task, so the formula can take them together, as one more list.
   */
  private finish(kind: KindIndex, finishers: Spot[]): number {
    let layouts = 0;
    if (finishers.length < FEWEST_FORMULA_SPOTS) {
      for (const spot of finishers) layouts += this.layOn(kind, spot, this.layout.uncovered, 0, 1);
      return layouts;
    }
    const list = this.workspace.lists[0];
    list.spots.set(finishers);
    list.count = finishers.length;
    list.length = this.kinds[kind].length;
    list.copies = 1;
    this.steps -= listSteps(this.ledger.spots[kind].length);
    this.kinds[kind].copies--;
    layouts = this.byFormula(kind, 1);
    this.kinds[kind].copies++;
    return layouts;
  }

  /** Tries each open spot as the first of its kind, so that equal lines are never counted in two orders. */
  private layAnywhere(kind: KindIndex, breadth: number): number {
    const { ledger } = this;
    const { linesToLay, bonesToLay } = this.layout;
    const { copies } = this.kinds[kind];
    // In a crowded yard most branches die from leaving cells that no line can use.
    if (linesToLay > MOST_LINES && CROWDED * bonesToLay > ledger.openCount[kind]) {
      this.steps -= reachSteps(this.site.cells.length, bonesToLay, copies);
      if (ledger.reachableCells() < bonesToLay) return 0;
    }
    const closedBefore = ledger.closedCount;
    const wider = (breadth * ledger.openCount[kind]) / copies;
    let layouts = 0;
    for (const spot of ledger.spots[kind]) {
      if (this.stopped || ledger.openCount[kind] < copies) break;
      if (!ledger.isOpen(kind, spot)) continue;
      ledger.close(kind, spot);
      layouts += this.layOn(kind, spot, 0, 0, wider);
    }
    ledger.reopen(closedBefore);
    this.steps -= scanSteps(ledger.spots[kind].length);
    return layouts;
  }

  /** Tries a line of this kind on one spot, which has so many found bones. */
  private layOn(kind: KindIndex, spot: Spot, bones: number, nextFound: number, breadth: number): number {
    if (this.stopped) return 0;
    const { kinds, ledger, layout } = this;
    const { length } = kinds[kind];
    const closedBefore = ledger.closedCount;
    layout.lay(kind, spot, bones);
    if (bones < length) this.closeUnder(spot, length, length - bones);
    this.steps -= laySteps(length, kinds.length, ledger.closedCount - closedBefore);
    const layouts = this.extend(nextFound, breadth);
    ledger.reopen(closedBefore);
    ledger.pay(kind, spot, layouts);
    layout.lift(kind, spot, bones);
    return layouts;
  }

  /** Closes the spots that a laid line takes from the lines that are left, by lying on so many undug cells. */
  private closeUnder(spot: Spot, length: number, undugCells: number): void {
    const { kinds, ledger } = this;
    for (let kind = 0; kind < kinds.length; kind++) {
      if (kinds[kind].copies === 0) continue;
      ledger.closeOverlapping(kind, spot, length);
      this.steps -= closeSteps(undugCells, kinds[kind].length);
    }
  }

  /** Hands the lines that are left to the formula. If a kind is `finishing`, the first list holds its finishers. */
  private byFormula(finishing: KindIndex, breadth: number): number {
    const { kinds, ledger, workspace } = this;
    const lists: SpotList[] = [];
    const owners: KindIndex[] = [];
    if (finishing !== NO_KIND) {
      lists.push(workspace.lists[0]);
      owners.push(finishing);
    }
    for (let kind = 0; kind < kinds.length; kind++) {
      const { length, copies } = kinds[kind];
      if (copies === 0) continue;
      const list = workspace.lists[lists.length];
      ledger.listOpen(kind, list);
      this.steps -= listSteps(ledger.spots[kind].length);
      if (list.count < copies) return 0;
      list.length = length;
      list.copies = copies;
      lists.push(list);
      owners.push(kind);
    }
    const steps = formulaSteps(this.site.size, lists, this.layout.linesToLay);
    if (steps > this.steps || steps * breadth > HOPELESS * this.steps) this.stopped = true;
    if (this.stopped) return 0;
    this.steps -= steps;
    const layouts = workspace.formula.count(lists);
    for (let index = 0; index < lists.length; index++) ledger.payList(owners[index], lists[index]);
    return layouts;
  }
}
