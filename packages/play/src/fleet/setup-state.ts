// The state of a fleet that is being placed, and how each action changes it.

import { checkLines, type Line, type LineFault, type YardOptions } from "@digfield/bonedig";
import { isSameCell } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { shipAt } from "./ships.ts";

/** A ship that follows the pointer. */
export interface Held {
  line: Line;
  /** The index of its cell that is under the pointer. */
  grip: number;
  /** Where it lay, unless it is a new one. */
  from?: Line;
}

export interface SetupState {
  fleet: Required<Omit<YardOptions, "seed">>;
  /** The ships on the board, which are always legal. The one that was last put down comes last. */
  placed: readonly Line[];
  held?: Held;
  /** Whether the next new ship runs down. */
  down: boolean;
  pointer?: Position;
  /** What the release of the current press will do. A press that only picked a ship up keeps it. */
  onRelease?: "keep" | "drop";
  /** What became of the last attempt to put a ship down, until the next action. */
  outcome?: Line | LineFault["reason"];
}

/** Returns the lengths of the ships that are neither placed nor held, longest first. */
export function waiting({ fleet, placed, held }: SetupState): number[] {
  const lengths = fleet.lines.toSorted((one, other) => other - one);
  for (const { length } of held ? [...placed, held.line] : placed) lengths.splice(lengths.indexOf(length), 1);
  return lengths;
}

/** Returns the ship that a press would put down: the held one, or else the next one if the pointer is on water. */
export function previewed(state: SetupState): Held | undefined {
  const { held, pointer, placed, down, fleet } = state;
  const [length] = waiting(state);
  if (held || !pointer || !length || shipAt(placed, pointer)) return held;
  return movedTo({ line: { ...pointer, length, down }, grip: 0 }, pointer, fleet.size);
}

/** Returns the rules that a ship would break if it were added. */
export function faultsOf({ placed, fleet }: SetupState, line: Line): LineFault[] {
  return checkLines([...placed, line], fleet);
}

export function point(state: SetupState, pointer: Position | undefined): SetupState {
  const { held, onRelease, fleet } = state;
  if (!pointer || !held || isSameCell(pointer, state.pointer)) return { ...state, pointer };
  return { ...state, pointer, held: movedTo(held, pointer, fleet.size), onRelease: onRelease && "drop" };
}

export function press(before: SetupState, pointer: Position): SetupState {
  const state = { ...point(before, pointer), outcome: undefined };
  const held = previewed(state);
  if (held) return { ...state, held, onRelease: "drop" };
  const ship = shipAt(state.placed, pointer);
  return ship ? { ...pickUp(state, ship, pointer), onRelease: "keep" } : before;
}

export function release(before: SetupState, pointer: Position): SetupState {
  const state = point(before, pointer);
  return { ...(state.onRelease === "drop" ? drop(state) : state), onRelease: undefined };
}

export function putBack(state: SetupState): SetupState {
  const { held, placed } = state;
  const restored = held?.from ? [...placed, held.from] : placed;
  return { ...state, placed: restored, held: undefined, onRelease: undefined, outcome: undefined };
}

/** Turns the held ship, or else what is under the pointer, or else the last ship that was put down. */
export function turn(before: SetupState): SetupState {
  const state = { ...before, outcome: undefined };
  const { held, placed, pointer, fleet } = state;
  if (held) {
    const { line, grip } = held;
    const pivot = pointer ?? {
      row: line.row + (line.down ? grip : 0),
      column: line.column + (line.down ? 0 : grip),
    };
    const turned = movedTo({ ...held, line: { ...line, down: !line.down } }, pivot, fleet.size);
    return { ...state, held: turned, onRelease: state.onRelease && "drop" };
  }
  const pointed = shipAt(placed, pointer);
  const ship = pointed ?? (previewed(state) ? undefined : placed.at(-1));
  if (!ship) return { ...state, down: !state.down };
  const pivot = pointed && pointer;
  const lifted = pickUp({ ...state, pointer: pivot }, ship, pivot ?? ship);
  return { ...drop(turn(lifted)), pointer };
}

function pickUp(state: SetupState, ship: Line, at: Position): SetupState {
  const grip = at.row - ship.row + at.column - ship.column;
  return {
    ...state,
    placed: state.placed.filter((other) => other !== ship),
    held: { line: ship, grip, from: ship },
  };
}

/** Puts the held ship down. Where that is illegal it stays held, so that it can be turned or moved on. */
function drop(state: SetupState): SetupState {
  if (!state.held) return state;
  const { line, from } = state.held;
  const [fault] = faultsOf(state, line);
  if (fault) return { ...state, outcome: fault.reason };
  const down = from ? state.down : line.down;
  return { ...state, placed: [...state.placed, line], held: undefined, down, outcome: line };
}

/** Moves a ship's grip to a cell, or as near to it as keeps the ship on the board. */
function movedTo(held: Held, { row, column }: Position, size: number): Held {
  const { length, down } = held.line;
  const start = (index: number): number => Math.max(0, Math.min(index - held.grip, size - length));
  return {
    ...held,
    line: { row: down ? start(row) : row, column: down ? column : start(column), length, down },
  };
}
