// Plays a layout that it can see, by the two techniques that look only at clues. Seeing the layout makes both a test
// of bit masks: a clue decides a content when all of its undecided neighbours hold it, or none does.
//
// A set of neighbours has a byte for each content, with a bit for each side. Seen from the neighbour on `side`, a cell
// is on side `7 - side`.
import type { Budget } from "@digfield/grid/internal";
import { FALSE_FLAG, FALSE_NEARBY, TRUE_FLAG } from "../../cell.ts";
import type { Layout } from "../../layout.ts";
import {
  ANY,
  type CellIndex,
  type Domain,
  EMPTY,
  FALSE,
  flagCounts,
  isUnsettled,
  TRUE,
} from "../model/packing.ts";
import type { Puzzle } from "../model/puzzle.ts";

/** The content of each byte of a set. With no true-flags the first byte says it all. */
const BYTE_CONTENTS = [FALSE, TRUE, EMPTY];
const EVERY_BYTE = 0x010101;
const ALL_EMPTY = 0xff0000;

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

// The bits of a cell's role. A clue waits in one queue to be read alone, and in another to be read in pairs.
/** A clue that was read, and is queued again if a neighbour is narrowed. */
const READ = 1;
const CLUE = 2;
/** A clue in the second queue. */
const UNPAIRED = 4;

/** The steps that starting a layout takes, narrowing a cell, and pairing a clue with its partners. */
const START_STEPS = 100;
const NARROW_STEPS = 20;
const PAIR_STEPS = 30;

/** A cell near enough to another to share neighbours with it. */
interface Partner {
  /** How far it is from the other cell. */
  offset: number;
  /** The shared neighbours, as the other cell sees them. */
  shared: number;
  /** The same, as it sees them. */
  sharedBack: number;
}

/** Plays layouts of one size from one opening. A cell is revealed as soon as it is known to be safe. */
export class Propagator {
  /** What each cell may hold. */
  readonly domains: Uint8Array;
  /** How many safe cells are still hidden. */
  safeLeft = 0;
  private layout: Layout = new Uint8Array(0);
  /** The board with nothing revealed. */
  readonly blank: Puzzle;
  private readonly budget: Budget;
  private readonly offsets: Int32Array;
  private readonly partners: Partner[];
  /** The bits of a set that are in use. */
  private readonly bits: number;
  private readonly blankDomains: Uint8Array;
  private readonly blankUndecided: Int32Array;
  /** By cell: the neighbours that may or may not hold each content. */
  private readonly undecided: Int32Array;
  /** By clue: the neighbours that do hold each content. */
  private readonly holding: Int32Array;
  private readonly roles: Uint8Array;
  private readonly unread: Int32Array;
  private unreadCount = 0;
  private readonly unpaired: Int32Array;
  private unpairedCount = 0;

  /** Takes the puzzle of a board with nothing revealed, and the budget to charge. */
  constructor(blank: Puzzle, budget: Budget) {
    const { size, offsets, stride } = blank.numbering;
    this.blank = blank;
    this.budget = budget;
    this.offsets = Int32Array.from(offsets);
    this.partners = partnersOf(stride);
    this.bits = blank.trueFlags > 0 ? 24 : 8;
    this.blankDomains = Uint8Array.from(blank.domains);
    this.blankUndecided = new Int32Array(size);
    for (const cell of blank.hidden) {
      const bytes = BYTES_OF[blank.domains[cell]] & ((1 << this.bits) - 1);
      for (let side = 0; side < 8; side++) this.blankUndecided[cell + offsets[side]] |= bytes << (7 - side);
    }
    this.domains = new Uint8Array(size);
    this.undecided = new Int32Array(size);
    this.holding = new Int32Array(size);
    this.roles = new Uint8Array(size);
    this.unread = new Int32Array(size);
    this.unpaired = new Int32Array(size);
  }

  /** Starts on a layout, and reveals its opening. */
  start(layout: Layout, opening: CellIndex): void {
    this.layout = layout;
    this.domains.set(this.blankDomains);
    this.undecided.set(this.blankUndecided);
    this.roles.fill(0);
    this.unreadCount = this.unpairedCount = 0;
    this.safeLeft = this.blank.hidden.length - this.blank.falseFlags;
    this.budget.steps -= START_STEPS + (this.roles.length >> 3);
    this.narrow(opening, EMPTY);
  }

  /** What a cell really holds. */
  contentAt(cell: CellIndex): Domain {
    return CONTENT_OF[this.layout[cell]];
  }

  /** Takes all that single clues prove, and with `usesOverlap`, all that pairs of them do. */
  propagate(usesOverlap: boolean): void {
    while (this.safeLeft > 0) {
      if (this.unreadCount > 0) this.read(this.unread[--this.unreadCount]);
      else if (usesOverlap && this.unpairedCount > 0) this.pair(this.unpaired[--this.unpairedCount]);
      else return;
    }
  }

  /** Records that a cell holds one of some contents, which must be so. */
  narrow(cell: CellIndex, can: Domain): void {
    const { domains, offsets, undecided, roles, unread, layout } = this;
    const before = domains[cell];
    if ((before & ~can) === 0) return;
    const isSafe = (before & can & FALSE) === 0;
    const after = isSafe ? CONTENT_OF[layout[cell]] : before & can;
    const decided = BYTES_OF[isUnsettled(after) ? before & ~after : before];
    domains[cell] = after;
    let { unreadCount } = this;
    for (let side = 0; side < 8; side++) {
      const near = cell + offsets[side];
      undecided[near] &= ~(decided << (7 - side));
      // Sums, not a branch: whether a neighbour is to be queued cannot be predicted.
      const role = roles[near];
      unread[unreadCount] = near;
      unreadCount += role & READ;
      roles[near] = role & ~READ;
    }
    if (isSafe) this.safeLeft--;
    if (after === EMPTY && undecided[cell] !== 0) {
      this.holding[cell] = layout[cell] === 0 ? ALL_EMPTY : this.holdingAround(cell);
      roles[cell] = CLUE;
      unread[unreadCount++] = cell;
    }
    this.unreadCount = unreadCount;
    this.budget.steps -= NARROW_STEPS;
  }

  /** The position as a new puzzle. Its `hidden` are the unsettled cells, and its clues are those beside one. */
  puzzle(): Puzzle {
    const { blank, domains, undecided, layout } = this;
    const puzzle = { ...blank, domains: blank.domains.slice(), clues: [], hidden: [] } as Puzzle;
    for (const cell of blank.hidden) {
      const domain = domains[cell];
      puzzle.domains[cell] = domain;
      if (isUnsettled(domain)) puzzle.hidden.push(cell);
      else if (domain === FALSE) puzzle.falseFlags--;
      else if (domain === TRUE) puzzle.trueFlags--;
      else if (undecided[cell] !== 0) {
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

  private holdingAround(clue: CellIndex): number {
    const { layout, offsets } = this;
    let holding = 0;
    for (let side = 0; side < 8; side++) holding |= BYTE_OF_CODE[layout[clue + offsets[side]]] << side;
    return holding;
  }

  private read(clue: CellIndex): void {
    const { undecided, holding, roles } = this;
    if (undecided[clue] === 0) return;
    for (let shift = 0; shift < this.bits; shift += 8) {
      const sides = (undecided[clue] >> shift) & 255;
      const held = (holding[clue] >> shift) & sides;
      if (sides === 0 || (held !== 0 && held !== sides)) continue;
      this.decide(clue, sides, shift);
      // Deciding one content can let the clue decide another.
      if (undecided[clue] !== 0) this.unread[this.unreadCount++] = clue;
      return;
    }
    if ((roles[clue] & UNPAIRED) === 0) this.unpaired[this.unpairedCount++] = clue;
    roles[clue] |= READ | UNPAIRED;
  }

  /** Two clues decide a content in the cells that they do not share, if all of one's hold it and none of the other's. */
  private pair(clue: CellIndex): void {
    const { undecided, holding, roles } = this;
    roles[clue] &= ~UNPAIRED;
    if (undecided[clue] === 0) return;
    this.budget.steps -= PAIR_STEPS;
    for (const { offset, shared, sharedBack } of this.partners) {
      const other = clue + offset;
      if ((undecided[clue] & shared) === 0 || (roles[other] & CLUE) === 0) continue;
      const own = undecided[clue] & ~shared;
      const others = undecided[other] & ~sharedBack;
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
      const cell = clue + this.offsets[31 - Math.clz32(rest & -rest)];
      this.narrow(cell, this.contentAt(cell) === content ? content : ANY & ~content);
    }
  }
}

function partnersOf(stride: number): Partner[] {
  const sides = [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => [down, across]))
    .filter(([down, across]) => down !== 0 || across !== 0);
  const sharedWith = (down: number, across: number): number =>
    sides.reduce((set, [row, column], side) => {
      const distance = Math.max(Math.abs(row - down), Math.abs(column - across));
      return distance === 1 ? set | (EVERY_BYTE << side) : set;
    }, 0);
  const partners: Partner[] = [];
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      if (down === 0 && across === 0) continue;
      const [shared, sharedBack] = [sharedWith(down, across), sharedWith(-down, -across)];
      partners.push({ offset: down * stride + across, shared, sharedBack });
    }
  }
  return partners;
}
