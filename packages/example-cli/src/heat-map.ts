import { formatBoard, formatChance } from "@digfield/grid";
import type { Engine, Odds } from "./engine.ts";

// Backgrounds from a terminal's 256 colours. The first is for a proven 0 and the last for a proven 1.
const DANGER = [157, 230, 229, 228, 222, 215, 209, 203, 196];
const PROMISE = [250, 255, 195, 159, 123, 117, 81, 75, 39];
/** The chances at which the shade changes. Most chances are small, so the steps start small. */
const STEPS = [0, 0.05, 0.1, 0.15, 0.25, 0.4, 0.6];

/** Shades a cell's text by its chance. */
export function paintChance(text: string, chance: number, { wanted }: Odds): string {
  const shades = wanted ? PROMISE : DANGER;
  const shade = chance === 1 ? shades.at(-1) : shades[STEPS.filter((step) => chance > step).length];
  return `\u001b[38;5;16;48;5;${shade}m${text}\u001b[0m`;
}

/** What a grid of odds shows. */
export function oddsTitle({ of, exact }: Odds): string {
  return `${exact ? "Chance" : "Estimated chance"} of ${of}`;
}

/** A board with its chance in each hidden cell, and the text from `cells` in each open one. */
function heatMap(odds: Odds, cells: string[][], colour: boolean): string {
  const texts = odds.chances.map((chances, row) =>
    chances.map((chance, column) => (chance === null ? cells[row][column] : formatChance(chance))),
  );
  const board = formatBoard(texts, {
    width: 4,
    paint: (text, { row, column }) => {
      const chance = odds.chances[row][column];
      return colour && chance !== null ? paintChance(text, chance, odds) : text;
    },
  });
  return `${oddsTitle(odds)}\n${board}`;
}

/** A heat map for each kind of thing that a board hides. */
export function oddsText<View, Analysis>(
  engine: Engine<unknown, View, Analysis>,
  view: View,
  analysis: Analysis,
  colour: boolean,
): string {
  const cells = engine.cells(view);
  return engine
    .odds(analysis)
    .map((odds) => heatMap(odds, cells, colour))
    .join("\n\n");
}
