/** A label is a clue from 0 to 8, or one of these. */
export const HIDDEN = 9;
export const FLAG = 10;
export const MINE = 11;

export const LABELS = 12;

/** The number of cells that show a digit other than zero. */
export function cluesIn(labels: Uint8Array): number {
  let count = 0;
  for (const label of labels) if (label > 0 && label < HIDDEN) count++;
  return count;
}
