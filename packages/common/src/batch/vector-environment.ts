// The base class of both engines' batches: the arrays, the checks, and the order of a step.

import { checkRecord, checkWhole } from "../checks/arguments.ts";
import { mustBe } from "../error.ts";
import type { Position } from "../position.ts";
import { type Seed, seedState, seedText } from "../seed.ts";
import { type Budget, POSITION_STEPS } from "../work/budget.ts";
import { BatchGenerator } from "./batch-generator.ts";
import { formatGames, parseGames } from "./saved-batch.ts";

const MAX_GAMES = 1_000_000;
const MAX_CELLS = 50_000_000;
const HIDDEN = -1;

/** A seed with its hash. */
interface HashedSeed {
  text: string;
  key: Int32Array;
}

function hashed(text: string): HashedSeed {
  return { text, key: Int32Array.from(seedState(text)) };
}

/** Splits a batch's options into the number of games, which is not yet checked, and the options of one game. */
export function splitGames<Options>(options: Options & { games: number }): [number, Options] {
  checkRecord("The options", options);
  const { games, ...rest } = options;
  return [games, rest as Options];
}

/** Many games of one size that step together. A subclass implements the rules. A cell's index is `row × columns + column`. */
export abstract class VectorEnvironment {
  readonly games: number;
  readonly rows: number;
  readonly columns: number;
  readonly observations: Int8Array;
  readonly rewards: Float32Array;
  readonly status: Int8Array;
  /** The cells of one game. */
  protected readonly cells: number;
  protected readonly generator: BatchGenerator;
  /** How many moves each game has had since it was dealt. */
  protected readonly moveCounts: Int32Array;
  /** Every game's first move, then every game's second, and so on. In this order a step writes to few cache lines. */
  private readonly moves: Int32Array;
  private readonly deals: Int32Array;
  /** A step's actions, once they are checked. */
  private readonly actions: Int32Array;
  private seed: HashedSeed;
  /** The seeds that single games were reset with. Such a game is dealt as the first game of a batch with that seed. */
  private readonly ownSeeds: (HashedSeed | undefined)[];

  constructor(games: number, rows: number, columns: number, seed: string) {
    this.cells = rows * columns;
    const most = Math.min(MAX_GAMES, Math.floor(MAX_CELLS / this.cells));
    this.games = checkWhole("games", games, 1, most, "invalid-option", "limit-exceeded");
    this.rows = rows;
    this.columns = columns;
    this.observations = new Int8Array(games * this.cells);
    this.rewards = new Float32Array(games);
    this.status = new Int8Array(games);
    this.generator = new BatchGenerator();
    this.moveCounts = new Int32Array(games);
    this.moves = new Int32Array(games * this.cells);
    this.deals = new Int32Array(games);
    this.actions = new Int32Array(games);
    this.seed = hashed(seed);
    this.ownSeeds = new Array(games).fill(undefined);
  }

  /** Describes the rules, apart from the size. It is stored in saves, so it must never change. */
  protected abstract describeRules(): string;

  /** Starts a game whose cells are all hidden. */
  protected abstract deal(game: number): void;

  /** Opens a hidden cell, writes the observations and the status, and returns the reward. */
  protected abstract play(game: number, cell: number): number;

  /** Returns the solver's chances for a game, with `null` where a cell is open. All the games of a call share the budget. */
  protected abstract chances(game: number, budget: Budget): (number | null)[][];

  /** Checks every action, and then moves or deals each game. */
  step(asked: ArrayLike<number>): void {
    this.checkActions(asked);
    const { games, cells, actions, observations, rewards, status, moves, moveCounts } = this;
    for (let game = 0; game < games; game++) {
      const cell = actions[game];
      let reward = 0;
      if (status[game] !== 0) this.restart(game);
      else if (observations[game * cells + cell] === HIDDEN) {
        reward = this.play(game, cell);
        moves[moveCounts[game]++ * games + game] = cell;
      }
      rewards[game] = reward;
    }
  }

  /** Deals one game its next board, or the first board of a seed. */
  reset(index: number, seed?: Seed): void {
    const game = this.checkIndex(index);
    if (seed !== undefined) [this.ownSeeds[game], this.deals[game]] = [hashed(seedText(seed)), 0];
    this.restart(game);
    this.rewards[game] = 0;
  }

  /** Returns every game as plain JSON. */
  save(): object {
    return formatGames({
      options: this.describeOptions(),
      seed: this.seed.text,
      seeds: this.ownSeeds.map((own) => own?.text ?? null),
      deals: Array.from(this.deals),
      moves: Array.from(this.deals, (_, game) => Array.from(this.cellsOpened(game))),
    });
  }

  /** Replaces every game by those of a save, which is validated first. */
  load(saved: unknown): void {
    const { games, cells, observations, status, moveCounts } = this;
    const { seed, seeds, deals, moves } = parseGames(saved, this.describeOptions(), games, cells);
    this.seed = hashed(seed);
    this.rewards.fill(0);
    for (const [game, own] of seeds.entries()) {
      this.ownSeeds[game] = own === null ? undefined : hashed(own);
      this.deals[game] = deals[game] - 1;
      this.restart(game);
      for (const cell of moves[game]) {
        if (status[game] !== 0 || observations[game * cells + cell] !== HIDDEN) continue;
        this.play(game, cell);
        this.moves[moveCounts[game]++ * games + game] = cell;
      }
    }
  }

  /** Returns the chances of all the games, in the same order as the observations. */
  odds(): Float32Array {
    const odds = new Float32Array(this.observations.length);
    const budget = { steps: POSITION_STEPS };
    let index = 0;
    for (let game = 0; game < this.games; game++)
      for (const row of this.chances(game, budget))
        for (const chance of row) odds[index++] = chance ?? Number.NaN;
    return odds;
  }

  /** Returns the index if it is that of one of the games, and throws otherwise. */
  checkIndex(index: unknown): number {
    return checkWhole("index", index, 0, this.games - 1);
  }

  /** Deals the first games. A subclass calls it once its own arrays exist. */
  protected begin(): void {
    for (let game = 0; game < this.games; game++) this.restart(game);
  }

  /** Resets the generator to the stream of a game's current deal. */
  protected startGenerator(game: number): void {
    const own = this.ownSeeds[game];
    this.generator.start((own ?? this.seed).key, own ? 0 : game, this.deals[game]);
  }

  /** Returns a seed for a game's current deal, for a deal that the engine has to make. */
  protected seedFor(game: number): string {
    const own = this.ownSeeds[game];
    return `${(own ?? this.seed).text}/${own ? 0 : game}/${this.deals[game]}`;
  }

  /** Returns the moves of a game since it was dealt, oldest first. */
  protected movesOf(game: number): Position[] {
    const { columns } = this;
    return Array.from(this.cellsOpened(game), (cell) => ({
      row: Math.floor(cell / columns),
      column: cell % columns,
    }));
  }

  /** Returns one value for each cell of a game, in rows. */
  protected rowsOf<T>(valueAt: (cell: number) => T): T[][] {
    const rows: T[][] = [];
    for (let cell = 0; cell < this.cells; ) {
      const row: T[] = [];
      while (row.length < this.columns) row.push(valueAt(cell++));
      rows.push(row);
    }
    return rows;
  }

  private cellsOpened(game: number): Int32Array {
    return new Int32Array(this.moveCounts[game]).map((_, move) => this.moves[move * this.games + game]);
  }

  private describeOptions(): string {
    return `${this.games} of ${this.rows}x${this.columns}, ${this.describeRules()}`;
  }

  private checkActions(asked: ArrayLike<number>): void {
    const { games, cells, actions, status } = this;
    if (typeof asked !== "object" || typeof asked?.length !== "number")
      throw mustBe("actions", "an array or a typed array", asked);
    if (asked.length !== games)
      throw mustBe("The number of actions", `${games}, one for each game`, asked.length);
    for (let game = 0; game < games; game++) {
      const action = asked[game];
      if (typeof action === "number" && (action | 0) === action && action >= 0 && action < cells)
        actions[game] = action;
      else if (status[game] === 0)
        throw mustBe(`actions[${game}]`, `a whole number from 0 to ${cells - 1}`, action);
    }
  }

  private restart(game: number): void {
    this.observations.fill(HIDDEN, game * this.cells, (game + 1) * this.cells);
    this.status[game] = 0;
    this.moveCounts[game] = 0;
    this.deals[game]++;
    this.deal(game);
  }
}
