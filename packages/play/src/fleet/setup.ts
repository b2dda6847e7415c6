import { checkLines, FLEETS, type Line, Yard, type YardOptions } from "@digfield/bonedig";
import {
  copyPosition,
  getHiddenState,
  isOnBoard,
  isSameCell,
  mustBe,
  setHiddenState,
} from "@digfield/common";
import { formatLettered, type Position, type Seed } from "@digfield/grid";
import { en } from "../locales/en/index.ts";
import { checkMessages, type Messages } from "../locales/messages.ts";
import type { Tile } from "../tile.ts";
import { ownTiles } from "./own-fleet.ts";
import {
  faultsOf,
  point,
  press,
  previewed,
  putBack,
  release,
  type SetupState,
  turn,
  waiting,
} from "./setup-state.ts";
import { drawShip } from "./ships.ts";

type State = SetupState & { messages: Messages };

/**
 * A fleet that a player is placing. It is immutable, so each action returns a new setup.
 *
 * Pass it the cells that `<digfield-board>` reports, and draw its {@link FleetSetup.tiles | tiles}. A press on water
 * takes the next ship, and one on a ship picks that up. The release puts it down, so a ship can be dragged. If a press
 * only picked a ship up, the next press puts it down, which suits taps and keys.
 *
 * @example
 * ```ts
 * import { FleetSetup } from "@digfield/play";
 *
 * const setup = FleetSetup.create().press({ row: 0, column: 0 }).release({ row: 6, column: 1 });
 * console.log(setup.message); // The ship of 5 lies across from B7. Place a ship of 4, across.
 * ```
 * @category Battleship
 */
export class FleetSetup {
  /** What the last action did, and what to do next. Pointing does not change it, so it suits a live region. */
  readonly message: string;

  private constructor(state: State) {
    this.message = messageOf(state);
    setHiddenState(this, state);
  }

  /**
   * Starts with an empty sea. The options are those of `Yard.fromLines`, and each defaults to that of `FLEETS.standard`.
   */
  static create(options: Omit<YardOptions, "seed"> = {}): FleetSetup {
    checkLines([], options);
    const { standard } = FLEETS;
    const { size = standard.size, lines = standard.lines, touching = true, announce = true } = options;
    const fleet = { size, lines: [...lines], touching, announce };
    return new FleetSetup({ fleet, placed: [], down: false, messages: en });
  }

  /** Returns the same setup with the words of another catalogue. */
  withMessages(messages: Messages): FleetSetup {
    return new FleetSetup({ ...stateOf(this), messages: checkMessages(messages) });
  }

  /** Moves the pointer to a cell, or off the board. A held ship follows it, and otherwise the next ship is previewed. */
  point(at: Position | undefined): FleetSetup {
    return this.after((state) => point(state, at === undefined ? at : checkCell(at, state)));
  }

  /** Begins a press on a cell. */
  press(at: Position): FleetSetup {
    return this.after((state) => press(state, checkCell(at, state)));
  }

  /** Ends a press. A ship stays held if it may not lie there. Without a cell, this is {@link FleetSetup.putBack}. */
  release(at: Position | undefined): FleetSetup {
    return this.after((state) => (at === undefined ? putBack(state) : release(state, checkCell(at, state))));
  }

  /** Returns the held ship, if there is one, to where it was. */
  putBack(): FleetSetup {
    return this.after(putBack);
  }

  /** Turns the held ship, or else the ship or preview under the pointer, or else the last ship that was put down. */
  turn(): FleetSetup {
    return this.after(turn);
  }

  /** Places the whole fleet at random, as `Yard.create` does. It throws as that does if the fleet does not fit. */
  random(seed?: Seed): FleetSetup {
    return this.after((state) => ({
      ...putBack(state),
      placed: Yard.create({ ...state.fleet, seed }).lines(),
    }));
  }

  /** Returns the ships that are on the board. */
  lines(): Line[] {
    return stateOf(this).placed.map((line) => ({ ...line, down: line.down && line.length > 1 }));
  }

  /** Returns the game in which the enemy fires at this fleet, or `undefined` until every ship is on the board. */
  yard(): Yard | undefined {
    const { placed, fleet } = stateOf(this);
    return placed.length === fleet.lines.length ? Yard.fromLines(placed, fleet) : undefined;
  }

  /** Returns the tiles to draw. A ship's cells look `ship`, `preview` or `illegal-preview`. */
  tiles(): Tile[][] {
    const state = stateOf(this);
    const { fleet, placed, messages } = state;
    const water = Array.from({ length: fleet.size }, () => new Array<"undug">(fleet.size).fill("undug"));
    const tiles = ownTiles(water, placed, messages);
    const line = previewed(state)?.line;
    if (!line) return tiles;
    const faults = faultsOf(state, line);
    const look = faults.length > 0 ? "illegal-preview" : "preview";
    const spoken = messages.fleet.preview(line.length, line.down, faults[0]?.reason);
    drawShip(tiles, line, (at) => {
      const isAtFault = faults.some(({ cells }) => cells.some((cell) => isSameCell(cell, at)));
      return { look, open: false, text: isAtFault ? "×" : "", spoken };
    });
    return tiles;
  }

  private after(action: (state: SetupState) => SetupState): FleetSetup {
    const state = stateOf(this);
    return new FleetSetup({ ...action(state), messages: state.messages });
  }
}

function stateOf(setup: FleetSetup): State {
  return getHiddenState<State>(setup);
}

function checkCell(at: Position, { fleet: { size } }: SetupState): Position {
  if (!isOnBoard(at, size, size)) throw mustBe("The position", `a cell of the sea of ${size} by ${size}`, at);
  return copyPosition(at);
}

function messageOf(state: State): string {
  const { held, outcome, down } = state;
  const words = state.messages.fleet;
  const [next] = waiting(state);
  const prompt = held
    ? words.holding(held.line.length, held.line.down)
    : next
      ? words.place(next, down)
      : words.ready;
  if (!outcome) return prompt;
  if (typeof outcome === "string") return `${words.refused(outcome)} ${prompt}`;
  return `${words.placed(outcome.length, outcome.down, formatLettered(outcome))} ${prompt}`;
}
