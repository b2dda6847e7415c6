import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as bonedig from "@digfield/bonedig";
import { Field, formatView, parseView } from "@digfield/truefalse";
import { figure, formatMs, race, sink, table } from "./measure.ts";
import { revealSafeCells } from "./play.ts";

/** Returns the bytes that the result of some work retains. Small results are made many times over. */
function retained(work: () => unknown, copies: number): number {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  const used = (): number => {
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  sink.last = undefined;
  const before = used();
  sink.last = Array.from({ length: copies }, work);
  return (used() - before) / copies;
}

/** What can be done to a game, by name. */
type Work = Record<string, () => unknown>;

const deal = (side: number): Field =>
  Field.create({
    rows: side,
    columns: side,
    falseFlags: Math.round(side ** 2 / 5),
    trueFlags: Math.round(side ** 2 / 10),
    seed: 1,
  });

/** A field after so many reveals that open one cell each, or as many as it has. */
function played(field: Field, moves: number): Field {
  return revealSafeCells(field, (_, cell) => cell.falseNearby > 0, moves);
}

function storing(game: { save(): object }, load: (saved: unknown) => unknown): Work {
  const text = JSON.stringify(game.save());
  return { save: () => JSON.stringify(game.save()), load: () => load(JSON.parse(text)) };
}

function fieldWork(side: number): Work {
  const field = played(deal(side), 100);
  const text = formatView(field.view());
  return { deal: () => deal(side), ...storing(field, Field.load), parse: () => parseView(text) };
}

function yardWork(size: number): Work {
  const create = (): bonedig.Yard => bonedig.Yard.create({ size, seed: 1 });
  const text = bonedig.formatView(create().view());
  return { deal: create, ...storing(create(), bonedig.Yard.load), parse: () => bonedig.parseView(text) };
}

function moveWork(side: number): Work {
  const field = played(deal(side), 100);
  const before = field.undo();
  const [{ position }] = field.moves().slice(-1);
  return { "one reveal": () => before.reveal(position), "one undo": () => field.undo() };
}

function compare(what: string, small: Work, large: Work, copies: number): string[][] {
  return Object.keys(small).map((name) => {
    const [quick, slow] = race([small[name], large[name]], { batch: Math.ceil(copies / 100) });
    const [light, heavy] = [retained(small[name], copies), retained(large[name], copies)];
    return [what, name, formatMs(quick), formatMs(slow), figure(slow / quick), figure(heavy / light)];
  });
}

/** Measures how time and memory grow with ten times the cells or the moves, and what a long game retains. */
export function scaling(): void {
  const long = (moves: number): Work => storing(played(deal(400), moves), Field.load);
  const short = long(0);
  table(
    "Ten times the size",
    ["from and to", "work", "small", "large", "ratio of time", "ratio of the result's memory"],
    [
      ...compare("field, 316 to 1,000 a side", fieldWork(316), fieldWork(1000), 3),
      ...compare("yard, 32 to 100 a side", yardWork(32), yardWork(100), 100),
      ...compare("10,000 to 100,000 moves", long(10_000), long(100_000), 3),
      ...compare("field, 316 to 1,000 a side", moveWork(316), moveWork(1000), 2000),
    ],
  );
  const fresh = retained(short.load, 3);
  const marks = (): Field =>
    Array.from({ length: 100_000 }).reduce<Field>((game) => game.mark({ row: 0, column: 0 }).game, deal(400));
  table(
    "What a game of 100,000 moves on 400 by 400 holds, beyond a new one",
    ["moves", "bytes a move"],
    Object.entries({ reveals: () => played(deal(400), 100_000), marks }).map(([name, work]) => [
      name,
      figure((retained(work, 1) - fresh) / 100_000),
    ]),
  );
}
