// Why a draft is not yet a position to ask about.

import { findClash as findYardClash } from "@digfield/bonedig/solver";
import { positionsWhere } from "@digfield/common";
import { DigfieldError, formatLettered, NeighbourTable, type Position } from "@digfield/grid";
import { LEVELS } from "@digfield/truefalse";
import { findClash as findFieldClash } from "@digfield/truefalse/solver";
import { cellsOf } from "../fleet/ships.ts";
import type { Messages } from "../locales/messages.ts";
import { type Draft, isYard } from "./draft.ts";
import { viewOfDraft } from "./views.ts";

/**
 * Why the position in an {@link Editor} has no odds.
 * @category Editing
 */
export interface EditorFault {
  /**
   * | reason | means |
   * | --- | --- |
   * | `unsure` | Some cells are still to be corrected or confirmed |
   * | `no-total` | The total of mines is not known |
   * | `shape` | The board's shape does not work at this size |
   * | `ship` | A sunk ship is not in the fleet, or touches another where ships may not |
   * | `totals` | The totals or the fleet do not fit the board |
   * | `clues` | Some clues clash |
   */
  reason: "unsure" | "no-total" | "shape" | "ship" | "totals" | "clues";
  /** The cells to look at, in reading order. */
  cells: Position[];
  /** The reason as a sentence for the player. */
  text: string;
}

/**
 * The result of {@link Editor.clash}, as plain JSON.
 * @category Editing
 */
export interface Clash {
  /** Whether some clues clash, or only the totals or the fleet do not fit. */
  cause: "clues" | "totals";
  /** The clues that clash, in reading order. */
  cells: Position[];
  /** Whether each of them is proven to be needed. It is `false` only if the solver's work limit was reached. */
  minimal: boolean;
}

/** The most cells that a sentence names. */
const MAX_NAMED = 4;

/** Returns the mines of the standard level that has this size, either way round. */
export function standardMines({ game, settings }: Draft): number | undefined {
  const sides = ({ rows, columns }: Draft["settings"]): string => String([rows, columns].sort());
  const level = Object.values(LEVELS).find((known) => sides(known) === sides(settings));
  return game === "minesweeper" ? level?.mines : undefined;
}

export function hasValidShape(draft: Draft): boolean {
  const view = viewOfDraft(draft);
  try {
    if ("rows" in view) NeighbourTable.of(view.rows, view.columns, view.shape);
    return true;
  } catch (error) {
    if (error instanceof DigfieldError) return false;
    throw error;
  }
}

/** Returns every fault, the most urgent first. All but those of `clash` are found without the solver. */
export function faultsOf(draft: Draft, clash: Clash | undefined, { editor: words }: Messages): EditorFault[] {
  const { game, settings, unsure } = draft;
  const { mines, treasures } = settings;
  const faults: EditorFault[] = [];
  const add = (reason: EditorFault["reason"], text: string, cells: readonly Position[] = []): void => {
    faults.push({ reason, cells: cells.map((at) => ({ ...at })), text });
  };
  if (unsure.length > 0) add("unsure", words.faults.unsure(unsure.length), unsure);
  if (!hasValidShape(draft)) add("shape", words.faults.shape);
  const ship = wrongShip(draft);
  if (ship)
    add("ship", words.faults[ship.breaks](ship.cells.length, formatLettered(ship.cells[0])), ship.cells);
  if (clash?.cause === "clues") {
    const names = clash.cells.map((at) => (game === "battleship" ? formatLettered(at) : words.cell(at)));
    const say = isYard(game) ? words.faults.shots : words.faults.clues;
    add("clues", say(names.length, names.length > MAX_NAMED ? [] : names), clash.cells);
  }
  if (mines === null) add("no-total", words.faults.noTotal(standardMines(draft)));
  else if (clash?.cause === "totals" || (clash?.cause !== "clues" && !hasRoom(draft))) {
    if (mines === undefined) add("totals", words.faults.fleet);
    else
      add(
        "totals",
        treasures === undefined ? words.faults.mines(mines) : words.faults.flags(mines, treasures),
      );
  }
  return faults;
}

/** Runs the solver. While the total is not known, only clues can clash. */
export function clashIn(draft: Draft): Clash | undefined {
  if (!hasValidShape(draft) || wrongShip(draft)) return undefined;
  const view = viewOfDraft(draft);
  const clash = "lines" in view ? findYardClash(view) : findFieldClash(view);
  return clash?.cause === "totals" && draft.settings.mines === null ? undefined : clash;
}

/** Whether the totals cover what is showing, and the hidden cells can hold the rest. */
function hasRoom(draft: Draft): boolean {
  const { mines, treasures = 0, lines, rows } = draft.settings;
  const count = (...kinds: unknown[]): number =>
    positionsWhere(draft.cells, (cell) => kinds.includes(cell)).length;
  const left = lines
    ? [lines.reduce((sum, length) => sum + length) - count("hit", "sunk")]
    : [(mines ?? 0) - count("mine"), treasures - count("treasure")];
  const fits = left[0] + (left[1] ?? 0) <= count("hidden", "flag");
  return fits && left.every((some) => some >= 0) && !lines?.some((length) => length > rows);
}

function wrongShip({
  ships,
  settings,
}: Draft): { breaks: "notInFleet" | "touches"; cells: Position[] } | undefined {
  const afloat = [...(settings.lines ?? [])];
  for (const [index, ship] of ships.entries()) {
    const cells = cellsOf(ship);
    if (!afloat.includes(ship.length)) return { breaks: "notInFleet", cells };
    afloat.splice(afloat.indexOf(ship.length), 1);
    if (settings.touching) continue;
    const earlier = ships.slice(0, index).flatMap(cellsOf);
    const touches = (a: Position, b: Position): boolean =>
      Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
    if (cells.some((at) => earlier.some((other) => touches(at, other)))) return { breaks: "touches", cells };
  }
  return undefined;
}
