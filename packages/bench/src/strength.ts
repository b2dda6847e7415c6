import { Yard } from "@digfield/bonedig";
import * as yardSolver from "@digfield/bonedig/solver";
import type { FieldOptions, FieldView } from "@digfield/truefalse";
import { analyze, hint } from "@digfield/truefalse/solver";
import { EXPERT } from "./field-odds.ts";
import { meanWithInterval, table } from "./measure.ts";
import { bestCell, fromSafeCorner, overSeeds, playField, playYard, type Strategy } from "./play.ts";

/** Two strategies' results on the same seeds, and their difference game by game. */
function compare(name: string, games: number, byHint: number[], plain: number[]): void {
  const gain = byHint.map((result, seed) => result - plain[seed]);
  table(
    `${name}, over ${games} games, with 95% intervals`,
    ["by hint", "plain strategy", "difference"],
    [[byHint, plain, gain].map((results) => meanWithInterval(results))],
  );
}

/** The plain strategy always digs the likeliest cell. */
export function yardStrength(games = 200_000): void {
  const digs = (strategy: Parameters<typeof playYard>[1]): number[] =>
    overSeeds(games, (seed) => playYard(Yard.create({ seed }), strategy).views.length);
  compare(
    "BoneDig's mean digs",
    games,
    digs((view) => yardSolver.hint(view)?.position),
    digs((view) => bestCell(yardSolver.analyze(view).bone, (chance) => chance)),
  );
}

/** The plain strategy always reveals the cell with the lowest risk. */
function fieldStrength(name: string, options: FieldOptions, games: number): void {
  const wins = (strategy: Strategy<FieldView>): number[] =>
    overSeeds(games, (seed) => (playField(fromSafeCorner(options, seed), strategy).won ? 100 : 0));
  compare(
    `Percent won on ${name} from a safe corner`,
    games,
    wins((view) => hint(view)?.position),
    wins((view) => bestCell(analyze(view).falseFlag, (risk) => -risk)),
  );
}

export function hardStrength(games = 20_000): void {
  fieldStrength("True/False hard", { difficulty: "hard" }, games);
}

export function classicStrength(games = 10_000): void {
  fieldStrength("16 by 30 with 99", EXPERT, games);
}
