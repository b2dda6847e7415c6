import type { YardOptions } from "@digfield/bonedig";
import type { ConsoleIO } from "@digfield/console-io";
import { printable, randomSeed } from "@digfield/grid";
import { checkWhole, counted } from "@digfield/grid/internal";
import type { Engine, Playable } from "./engine.ts";
import { FieldDealer, type FieldFlags } from "./field-dealer.ts";
import { fieldEngine } from "./field-engine.ts";
import { type Interval, meanOf, shareOf } from "./interval.ts";
import { type Dealer, nthSeed } from "./session.ts";
import { fromFlags, OK } from "./status.ts";
import { yardDealer } from "./yard-dealer.ts";
import { yardEngine } from "./yard-engine.ts";

/** The flags of `digfield simulate`. */
export interface SimulateOptions extends YardOptions, FieldFlags {
  games: number;
  json?: boolean;
}

/** What `--json` prints. */
interface Results {
  game: string;
  games: number;
  seed: string;
  wins: number;
  winRate: Interval;
  moves: Interval;
}

const BAR = 30;
const TICK_MS = 100;

/** `digfield simulate`: lets the solver play, and reports how it did. */
export async function simulate(game: string, options: SimulateOptions, io: ConsoleIO): Promise<number> {
  const results = await (game === yardEngine.name
    ? playAll(yardEngine, yardDealer(options), options, io)
    : playAll(fieldEngine, new FieldDealer(options), options, io));
  io.print(options.json ? JSON.stringify(results) : report(results));
  return OK;
}

async function playAll<Game extends Playable<Game, View>, View>(
  engine: Engine<Game, View>,
  dealer: Dealer<Game>,
  options: SimulateOptions,
  io: ConsoleIO,
): Promise<Results> {
  const games = fromFlags(() => checkWhole("--games", options.games, 1, Number.MAX_SAFE_INTEGER));
  const seed = String(options.seed ?? randomSeed());
  let [wins, sum, squares] = [0, 0, 0];
  let nextTick = 0;
  try {
    for (let played = 0; played < games; played++) {
      let game = fromFlags(() => dealer.first(nthSeed(seed, played + 1)));
      let moves = 0;
      for (;;) {
        if (performance.now() >= nextTick) {
          io.showProgress(progress(played, games));
          // The pause lets Ctrl-C through.
          await new Promise((resolve) => setImmediate(resolve));
          nextTick = performance.now() + TICK_MS;
        }
        const hint = game.status === "playing" && engine.hint(game.view());
        if (!hint) break;
        game = engine.move(game, engine.kinds[0], hint.position).game;
        moves++;
      }
      if (game.status === "won") wins++;
      sum += moves;
      squares += moves ** 2;
    }
  } finally {
    io.showProgress("");
  }
  return {
    game: engine.name,
    games,
    seed,
    wins,
    winRate: shareOf(wins, games),
    moves: meanOf(sum, squares, games),
  };
}

function progress(played: number, games: number): string {
  return `[${"#".repeat(Math.floor((BAR * played) / games)).padEnd(BAR, "-")}] ${played} of ${games}`;
}

function report({ game, games, seed, wins, winRate, moves }: Results): string {
  const stated = ({ mean, low, high }: Interval, format: (value: number) => string): string =>
    format(mean) +
    (low === null || high === null ? "" : ` (95% confidence interval ${format(low)} to ${format(high)})`);
  const decimal = (value: number): string => value.toFixed(2);
  const percent = (value: number): string => `${decimal(100 * value)}%`;
  // Every game of BoneDig is won in the end, so its digs are all there is to tell.
  const lines =
    game === yardEngine.name
      ? [`Mean digs: ${stated(moves, decimal)}`]
      : [`Won ${wins}: ${stated(winRate, percent)}`, `Mean moves: ${stated(moves, decimal)}`];
  return [`The solver played ${counted(games, "game")}, from the seed ${printable(seed)}.`, ...lines].join(
    "\n",
  );
}
