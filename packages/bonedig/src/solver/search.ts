// Some line must cover the first found bone that none covers yet, so the search tries each line that can. Once
// all found bones are covered, the lines that are left lie on undug cells only. Up to four of them go to the
// formula, and any more are laid one spot at a time until four are left.
import { bonesIn } from "../options.ts";
import { MOST_LINES, stepsFor } from "./formula.ts";
import { Ledger } from "./ledger.ts";
import { BONE, type Budget, EMPTY, type Kind, kindsOf, type Site, UNDUG } from "./site.ts";
import type { Spots } from "./spots.ts";
import { type Workspace, workspaceFor } from "./workspace.ts";

/** The steps that laying one line is charged, on top of the spots that it closes. */
const LAY_STEPS = 40;
/** A search that is on course to take this many times its budget stops early. */
const HOPELESS = 200;

/** The layouts that fit a site. */
export interface Count {
  layouts: number;
  /** For each undug cell, the layouts with a bone in it. */
  withBone: number[];
}

/** Counts the layouts whose lines of one bone all lie on found bones, or gives up when the budget runs out. */
export function countLayouts(site: Site, budget: Budget): Count | undefined {
  const search = new Search(site, budget.steps);
  const layouts = search.run();
  budget.steps = Math.max(0, search.steps);
  return search.stopped ? undefined : { layouts, withBone: search.ledger.cover() };
}

class Search {
  readonly ledger: Ledger;
  steps: number;
  stopped = false;
  private readonly size: number;
  private readonly site: Site;
  /** The site's cells, with those under a laid line made `EMPTY`. */
  private readonly cells: number[];
  private readonly found: number[] = [];
  /** Each kind's `copies` are those not laid yet. */
  private readonly kinds: Kind[];
  private readonly workspace: Workspace;
  private linesLeft: number;
  /** The found bones that no laid line covers. */
  private uncovered: number;
  /** The bones in the lines that are left. */
  private spare: number;

  constructor(site: Site, steps: number) {
    const { size, lines, cells } = site;
    this.size = size;
    this.site = site;
    this.cells = cells.slice();
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === BONE) this.found.push(cell);
    this.kinds = kindsOf(lines);
    this.workspace = workspaceFor(size, this.kinds.length);
    this.ledger = new Ledger(site, this.kinds, this.workspace.open, this.workspace.ways);
    this.linesLeft = lines.length;
    this.uncovered = this.found.length;
    this.spare = bonesIn(lines);
    this.steps = steps - (this.kinds.length + 1) * 20 * cells.length;
  }

  run(): number {
    return this.uncovered > this.spare ? 0 : this.extend(0, 1);
  }

  /** The layouts of the lines that are left. About `breadth` other branches are as big as this one. */
  private extend(nextFound: number, breadth: number): number {
    if (this.steps < 0) this.stopped = true;
    if (this.stopped) return 0;
    if (this.uncovered > 0) return this.coverBone(nextFound);
    if (this.linesLeft === 0) return 1;
    const { kinds, ledger } = this;
    let tightest = -1;
    for (let kind = 0; kind < kinds.length; kind++) {
      if (kinds[kind].copies === 0) continue;
      if (ledger.openCount[kind] < kinds[kind].copies) return 0;
      if (tightest < 0 || ledger.openCount[kind] < ledger.openCount[tightest]) tightest = kind;
    }
    if (this.linesLeft === 1) return ledger.payAll(tightest);
    const isFew = ledger.openCount[tightest] < 3;
    return this.linesLeft > MOST_LINES || isFew
      ? this.layAnywhere(tightest, breadth)
      : this.byFormula(-1, breadth);
  }

  private coverBone(nextFound: number): number {
    const { size, cells, kinds, found } = this;
    let index = nextFound;
    while (cells[found[index]] !== BONE) index++;
    const cell = found[index];
    const column = cell % size;
    const row = (cell - column) / size;
    let layouts = 0;
    for (let kind = 0; kind < kinds.length; kind++) {
      const { length, copies } = kinds[kind];
      if (copies === 0) continue;
      // Spots that cover every bone that is left differ in nothing else, so the formula can take them together.
      let finishers: number[] | undefined;
      for (let turn = 0; turn < (length > 1 ? 2 : 1); turn++) {
        const step = turn ? size : 1;
        const offset = turn ? row : column;
        const end = Math.min(length, size - offset);
        let clear = 0;
        let bones = 0;
        for (let ahead = Math.max(1 - length, -offset); ahead < end; ahead++) {
          const last = cell + ahead * step;
          if (cells[last] === EMPTY) {
            if (ahead > 0) break;
            clear = bones = 0;
            continue;
          }
          if (cells[last] === BONE) bones++;
          if (++clear < length) continue;
          const start = last - (length - 1) * step;
          const spot = turn * cells.length + start;
          if (bones === this.uncovered && this.linesLeft > 2 && this.linesLeft <= MOST_LINES) {
            finishers ??= [];
            finishers.push(spot);
          } else if (this.uncovered - bones <= this.spare - length)
            layouts += this.lay(kind, spot, index + 1, 1);
          if (cells[start] === BONE) bones--;
        }
      }
      this.steps -= 12 * length;
      if (finishers) layouts += this.finish(kind, finishers);
    }
    this.steps -= index - nextFound;
    return layouts;
  }

  /** The layouts in which a line of this kind lies on one of these spots, each of which covers all bones left. */
  private finish(kind: number, spots: number[]): number {
    let layouts = 0;
    if (spots.length < 3) {
      for (const spot of spots) layouts += this.lay(kind, spot, 0, 1);
      return layouts;
    }
    const list = this.workspace.lists[0];
    list.spots.set(spots);
    list.count = spots.length;
    this.kinds[kind].copies--;
    layouts = this.byFormula(kind, 1);
    this.kinds[kind].copies++;
    return layouts;
  }

  /** Tries each open spot as the first of its kind, so that equal lines are never counted in two orders. */
  private layAnywhere(kind: number, breadth: number): number {
    const { ledger, spare } = this;
    // In a crowded yard most branches die from leaving cells that no line can use.
    if (this.linesLeft > MOST_LINES && 4 * spare > ledger.openCount[kind]) {
      this.steps -= 2 * this.cells.length * (2 + spare / this.kinds[kind].copies);
      if (ledger.reach() < spare) return 0;
    }
    const { mark } = ledger;
    const { copies } = this.kinds[kind];
    const wider = (breadth * ledger.openCount[kind]) / copies;
    let layouts = 0;
    for (const spot of ledger.spots[kind]) {
      if (this.stopped || ledger.openCount[kind] < copies) break;
      if (!ledger.isOpen(kind, spot)) continue;
      ledger.close(kind, spot);
      layouts += this.lay(kind, spot, 0, wider);
    }
    ledger.reopen(mark);
    this.steps -= 4 * ledger.spots[kind].length;
    return layouts;
  }

  /** The layouts that have a line of this kind on this spot. */
  private lay(kind: number, spot: number, nextFound: number, breadth: number): number {
    if (this.stopped) return 0;
    const { size, cells, kinds, ledger, uncovered } = this;
    const { mark } = ledger;
    const { length } = kinds[kind];
    const step = spot < cells.length ? 1 : size;
    const start = spot < cells.length ? spot : spot - cells.length;
    const end = start + length * step;
    kinds[kind].copies--;
    this.linesLeft--;
    this.spare -= length;
    for (let cell = start; cell < end; cell += step) {
      if (cells[cell] === UNDUG) {
        for (let other = 0; other < kinds.length; other++) {
          if (kinds[other].copies === 0) continue;
          ledger.closeThrough(other, cell);
          this.steps -= 4 * kinds[other].length;
        }
      } else this.uncovered--;
      cells[cell] = EMPTY;
    }
    this.steps -= LAY_STEPS + (length + 2) * (kinds.length + 2) + 3 * (ledger.mark - mark);
    const layouts = this.extend(nextFound, breadth);
    ledger.reopen(mark);
    ledger.pay(kind, spot, layouts);
    for (let cell = start; cell < end; cell += step) cells[cell] = this.site.cells[cell];
    kinds[kind].copies++;
    this.linesLeft++;
    this.spare += length;
    this.uncovered = uncovered;
    return layouts;
  }

  /** Counts the lines that are left. A `finisher` of 0 or more is the kind of one more, already in the first list. */
  private byFormula(finisher: number, breadth: number): number {
    const { kinds, ledger, workspace } = this;
    const lists: Spots[] = [];
    const owners: number[] = [];
    for (let index = finisher < 0 ? 0 : -1; index < kinds.length; index++) {
      const kind = index < 0 ? finisher : index;
      const list = workspace.lists[lists.length];
      const copies = index < 0 ? 1 : kinds[kind].copies;
      if (copies === 0) continue;
      if (index >= 0) ledger.list(kind, list);
      this.steps -= LAY_STEPS + 2 * ledger.spots[kind].length;
      if (list.count < copies) return 0;
      list.length = kinds[kind].length;
      list.copies = copies;
      lists.push(list);
      owners.push(kind);
    }
    const steps = stepsFor(this.size, lists, this.linesLeft);
    if (steps > this.steps || steps * breadth > HOPELESS * this.steps) this.stopped = true;
    if (this.stopped) return 0;
    this.steps -= steps;
    const layouts = workspace.formula.count(lists);
    for (let index = 0; index < lists.length; index++) ledger.payList(owners[index], lists[index]);
    return layouts;
  }
}
