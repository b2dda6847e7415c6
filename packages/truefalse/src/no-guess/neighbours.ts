// A set of a cell's neighbours is a bit mask of three rows of three bits. The rows are five bits apart, so that
// shifting a mask by up to two columns, to compare it with a nearby cell's, never runs one row into another.
const ROW_BITS = 5;

/** The bit of each neighbour, in reading order. Seen from neighbour `side`, the cell is at `7 - side`. */
export const SIDE_BITS = /* @__PURE__ */ Int32Array.of(1, 2, 4, 32, 128, 1024, 2048, 4096);

const ALL_SIDES = 0b111_00101_00111;

/** Returns the number of neighbours in a mask. */
export function countBits(mask: number): number {
  let size = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** Translates a mask to a cell `shift` bits before its own, and drops the cells that this one does not touch. */
export function slide(mask: number, shift: number): number {
  return (shift > 0 ? mask << shift : mask >> -shift) & ALL_SIDES;
}

/** A cell near enough to another to share neighbours with it. */
export interface Partner {
  /** Its index offset in a layout. */
  step: number;
  /** Its offset in bits, for {@link slide}. */
  shift: number;
  /** The other cell's neighbours that it touches too. */
  shared: number;
}

/** The 24 partners of a cell. */
export function partnersOf(columns: number): Partner[] {
  const partners: Partner[] = [];
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      const shift = down * ROW_BITS + across;
      if (shift !== 0)
        partners.push({ step: down * (columns + 2) + across, shift, shared: slide(ALL_SIDES, shift) });
    }
  }
  return partners;
}
