import type { Position } from "@digfield/grid";
import { cellsOf, type Layout, lineOf, type Strip } from "./layout.ts";
import { inReadingOrder, type Line } from "./line.ts";
import type { Rules } from "./rules.ts";
import type { PlotView } from "./view.ts";

/** What is fixed for a whole game. */
export interface Burial {
  layout: Layout;
  rules: Rules;
  seed: string | undefined;
}

/** The number of bones in each cell of a layout (B3). */
export function mapOf({ size, lines }: Layout): (0 | 1)[][] {
  const bones = square<0 | 1>(size, 0);
  for (const line of lines) for (const cell of cellsOf(line)) bones[Math.floor(cell / size)][cell % size] = 1;
  return bones;
}

/** Rows and columns that all hold one value. */
export function square<T>(size: number, value: T): T[][] {
  return Array.from({ length: size }, () => new Array<T>(size).fill(value));
}

/** The lines that are wholly found. Their order tells nothing of the others. */
export function sunkLines({ layout: { size, lines } }: Burial, plots: PlotView[][]): Line[] {
  const sunk = lines.filter((strip) => isSunk(strip, plots));
  return sunk.map((strip) => lineOf(strip, size)).sort(inReadingOrder);
}

/** The line that lies on a cell, if there is one and it is wholly found. */
export function sunkAt(
  { layout: { size, lines } }: Burial,
  plots: PlotView[][],
  at: Position,
): Line | undefined {
  if (plots[at.row][at.column] !== "bone") return undefined;
  const strip = lines.find((line) => cellsOf(line).includes(at.row * size + at.column));
  return strip && isSunk(strip, plots) ? lineOf(strip, size) : undefined;
}

function isSunk({ start, step, length }: Strip, plots: PlotView[][]): boolean {
  const size = plots.length;
  for (let cell = start; cell < start + length * step; cell += step)
    if (plots[Math.floor(cell / size)][cell % size] !== "bone") return false;
  return true;
}
