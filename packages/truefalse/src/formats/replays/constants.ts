/** The side of a cell in pixels, where a file does not say. */
export const CELL_PIXELS = 16;

/** Flags can be toggled without end, so only this limit bounds a game's memory. */
export const MAX_MOVES = 200_000;
