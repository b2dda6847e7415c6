/** A label is a clue from 0 to 8, or one of these. */
export const HIDDEN = 9;
export const FLAG = 10;
export const MINE = 11;

export const LABELS = 12;
