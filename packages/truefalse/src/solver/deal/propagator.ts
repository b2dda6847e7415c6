// Constraint propagation by the two techniques that look only at clues. The propagator can see the layout, which makes
// both a test of bit masks: a clue decides a content when all of its undecided neighbours hold it, or none does.
//
// A set of neighbours has a byte for each content, with a bit for each side. Seen from the neighbour on `side`, a cell
// is on side `7 - side`.
import type { Budget } from "@digfield/common";
import { FALSE_FLAG, FALSE_NEARBY, TRUE_FLAG } from "../../cell.ts";
import { type Partner, sidesOf } from "../../no-guess/sides.ts";
import type { Layout } from "../../setup.ts";
import {
  ANY,
  type CellIndex,
  type Domain,
  EMPTY,
  FALSE,
  flagCounts,
  isUnresolved,
  TRUE,
} from "../model/packing.ts";
import type { Puzzle } from "../model/puzzle.ts";

/** The content that each byte of a set stands for. With no true-flags, only the first byte is used. */
const BYTE_CONTENTS = [FALSE, TRUE, EMPTY];
const EVERY_BYTE = 0x010101;

/** By domain: the lowest bit of the byte of each of its contents. */
const BYTES_OF = /* @__PURE__ */ Int32Array.from({ length: ANY + 1 }, (_, domain) =>
  BYTE_CONTENTS.reduce((bytes, content, byte) => (domain & content ? bytes | (1 << (8 * byte)) : bytes), 0),
);

/** By cell code: what the cell holds. */
const CONTENT_OF = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, code) =>
  code >= FALSE_FLAG ? FALSE : code >= TRUE_FLAG ? TRUE : EMPTY,
);

/** By cell code: the lowest bit of the byte of what the cell holds. */
const BYTE_OF_CODE = /* @__PURE__ */ Int32Array.from(CONTENT_OF, (content) => BYTES_OF[content]);

// A cell's state is its set of undecided neighbours, and these bits. A clue waits in one queue to be read alone, and in
// another to be read in pairs.
const SET = 0xffffff;
/** A clue that was read, and is queued again if a neighbour is narrowed. */
const READ = 1 << 24;
/** A clue in the second queue. */
const UNPAIRED = 1 << 25;

/** The budget's charges for starting a layout, narrowing a cell, and comparing a clue with its partners. */
const START_STEPS = 100;
const NARROW_STEPS = 14;
const PAIR_STEPS = 30;

/** Plays layouts of one board from one opening. A cell is revealed as soon as it is known to be safe. */
export class Propagator {
  /** What each cell may hold. */
  readonly domains: Uint8Array;
  /** How many safe cells are still hidden. */
  safeLeft = 0;
  private layout: Layout = new Uint8Array(0);
  /** The board with nothing revealed. */
  readonly blank: Puzzle;
  private readonly budget: Budget;
  /** As in `Sides`. */
  private readonly neighbours: Int32Array;
  private readonly partners: Partner[][];
  /** The bits of a set that are in use. */
  private readonly bits: number;
  private readonly blankDomains: Uint8Array;
  private readonly blankStates: Int32Array;
  /** By cell: the neighbours that are undecided for each content, and its queue bits. */
  private readonly states: Int32Array;
  /** By clue that was read: the undecided neighbours that do hold each content. */
  private readonly holding: Int32Array;
  private readonly unread: Int32Array;
  private unreadCount = 0;
  private readonly unpaired: Int32Array;
  private unpairedCount = 0;

  /** `blank` is the board with nothing revealed, and `budget` is charged for all the work. */
  constructor(blank: Puzzle, budget: Budget) {
    const { neighbours, partners } = sidesOf(blank.table);
    const size = blank.table.size + 1;
    this.blank = blank;
    this.budget = budget;
    this.neighbours = neighbours;
    this.partners = partners;
    this.bits = blank.trueFlags > 0 ? 24 : 8;
    this.blankDomains = new Uint8Array(blank.domains);
    this.blankStates = new Int32Array(size);
    for (const cell of blank.hidden) {
      const bytes = BYTES_OF[blank.domains[cell]] & ((1 << this.bits) - 1);
      for (let side = 0; side < 8; side++)
        this.blankStates[neighbours[8 * cell + side]] |= bytes << (7 - side);
    }
    this.domains = new Uint8Array(size);
    this.states = new Int32Array(size);
    this.holding = new Int32Array(size);
    this.unread = new Int32Array(size);
    this.unpaired = new Int32Array(size);
  }

  /** Starts on a layout, and reveals its opening. */
  start(layout: Layout, opening: CellIndex): void {
    this.layout = layout;
    this.domains.set(this.blankDomains);
    this.states.set(this.blankStates);
    this.unreadCount = this.unpairedCount = 0;
    this.safeLeft = this.blank.hidden.length - this.blank.falseFlags;
    this.budget.steps -= START_STEPS + (this.states.length >> 3);
    this.narrow(opening, EMPTY);
  }

  /** What a cell really holds. */
  contentAt(cell: CellIndex): Domain {
    return CONTENT_OF[this.layout[cell]];
  }

  /** Applies every deduction from single clues, and with `usesOverlap`, from pairs of clues. */
  propagate(usesOverlap: boolean): void {
    while (this.safeLeft > 0) {
      if (this.unreadCount > 0) this.read(this.unread[--this.unreadCount]);
      else if (usesOverlap && this.unpairedCount > 0) this.pair(this.unpaired[--this.unpairedCount]);
      else return;
    }
  }

  /** Restricts a cell's domain to `can`, which must include what it really holds. */
  narrow(cell: CellIndex, can: Domain): void {
    const { domains, states, neighbours, layout } = this;
    const before = domains[cell];
    if ((before & ~can) === 0) return;
    const isSafe = (before & can & FALSE) === 0;
    const after = isSafe ? CONTENT_OF[layout[cell]] : before & can;
    const decided = BYTES_OF[isUnresolved(after) ? before & ~after : before];
    domains[cell] = after;
    // This is most of a deal's time, and a loop over the sides takes twice as long.
    const first = 8 * cell;
    this.remove(neighbours[first], decided << 7);
    this.remove(neighbours[first + 1], decided << 6);
    this.remove(neighbours[first + 2], decided << 5);
    this.remove(neighbours[first + 3], decided << 4);
    this.remove(neighbours[first + 4], decided << 3);
    this.remove(neighbours[first + 5], decided << 2);
    this.remove(neighbours[first + 6], decided << 1);
    this.remove(neighbours[first + 7], decided);
    if (isSafe) this.safeLeft--;
    if (after === EMPTY && states[cell] !== 0) this.unread[this.unreadCount++] = cell;
    this.budget.steps -= NARROW_STEPS;
  }

  /**
   * Returns the position as a new puzzle. Its `hidden` are the undecided cells, and its clues are those that touch one.
   */
  puzzle(): Puzzle {
    const { blank, domains, states, layout } = this;
    const puzzle = { ...blank, domains: blank.domains.slice(), clues: [], hidden: [] } as Puzzle;
    for (const cell of blank.hidden) {
      const domain = domains[cell];
      puzzle.domains[cell] = domain;
      if (isUnresolved(domain)) puzzle.hidden.push(cell);
      else if (domain === FALSE) puzzle.falseFlags--;
      else if (domain === TRUE) puzzle.trueFlags--;
      else if (states[cell] & SET) {
        puzzle.clues.push(cell);
        puzzle.numbers[cell] = flagCounts(
          Math.floor(layout[cell] / FALSE_NEARBY),
          layout[cell] % FALSE_NEARBY,
        );
      }
    }
    this.budget.steps -= 2 * blank.hidden.length;
    return puzzle;
  }

  /** Takes some of a cell's neighbours out of its undecided ones, and queues it if it is a clue. */
  private remove(cell: CellIndex, set: number): void {
    const state = this.states[cell];
    this.states[cell] = state & ~(set | READ);
    if (state & READ) this.unread[this.unreadCount++] = cell;
  }

  private read(clue: CellIndex): void {
    const { states, layout, neighbours } = this;
    const undecided = states[clue] & SET;
    if (undecided === 0) return;
    if (layout[clue] === 0) {
      for (let rest = undecided & 255; rest !== 0; rest &= rest - 1)
        this.narrow(neighbours[8 * clue + lowestBit(rest)], EMPTY);
      return;
    }
    let holding = 0;
    // An unsettled cell may be a false-flag, or it would have been revealed, so the first byte has them all.
    for (let rest = undecided & 255; rest !== 0; rest &= rest - 1) {
      const side = lowestBit(rest);
      holding |= BYTE_OF_CODE[layout[neighbours[8 * clue + side]]] << side;
    }
    for (let shift = 0; shift < this.bits; shift += 8) {
      const sides = (undecided >> shift) & 255;
      const held = (holding >> shift) & sides;
      if (sides === 0 || (held !== 0 && held !== sides)) continue;
      this.decide(clue, sides, shift);
      // Deciding one content can let the clue decide another.
      if (states[clue] & SET) this.unread[this.unreadCount++] = clue;
      return;
    }
    this.holding[clue] = holding;
    if ((states[clue] & UNPAIRED) === 0) this.unpaired[this.unpairedCount++] = clue;
    states[clue] |= READ | UNPAIRED;
  }

  /** Two clues decide a content in the cells that they do not share, if all of one's hold it and none of the other's. */
  private pair(clue: CellIndex): void {
    const { states, holding } = this;
    states[clue] &= ~UNPAIRED;
    const undecided = states[clue] & SET;
    if (undecided === 0) return;
    this.budget.steps -= PAIR_STEPS;
    for (const partner of this.partners[clue]) {
      const other = clue + partner.offset;
      const shared = partner.shared * EVERY_BYTE;
      // A partner that is still in a queue will have its own turn.
      if ((undecided & shared) === 0 || (states[other] & (READ | UNPAIRED)) !== READ) continue;
      const own = undecided & ~shared;
      const others = states[other] & SET & ~(partner.sharedBack * EVERY_BYTE);
      const againstOwnFull = (own & ~holding[clue]) | (others & holding[other]);
      const againstOthersFull = (own & holding[clue]) | (others & ~holding[other]);
      for (let shift = 0; shift < this.bits; shift += 8) {
        const byte = 255 << shift;
        if (againstOwnFull & byte && againstOthersFull & byte) continue;
        this.decide(clue, (own & byte) >> shift, shift);
        this.decide(other, (others & byte) >> shift, shift);
      }
    }
  }

  /** Records for the neighbours on some sides whether they hold the content of one byte. */
  private decide(clue: CellIndex, sides: number, shift: number): void {
    const content = BYTE_CONTENTS[shift >> 3];
    for (let rest = sides; rest !== 0; rest &= rest - 1) {
      const cell = this.neighbours[8 * clue + lowestBit(rest)];
      this.narrow(cell, this.contentAt(cell) === content ? content : ANY & ~content);
    }
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
