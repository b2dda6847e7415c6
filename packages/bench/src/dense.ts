// Classic no-guess boards, up to densities where they must be mended: how long they take, and how they look.
import { DigfieldError } from "@digfield/grid";
import { centre, Field } from "@digfield/truefalse";
import { createNoGuess } from "@digfield/truefalse/solver";
import { cpuTime, figure, table } from "./measure.ts";
import { loadPeer } from "./peer.ts";
import { overSeeds } from "./play.ts";

interface Board {
  rows: number;
  columns: number;
  mines: number;
}

const BOARDS: Board[] = [
  { rows: 16, columns: 30, mines: 99 },
  { rows: 24, columns: 30, mines: 180 },
  { rows: 16, columns: 30, mines: 130 },
  { rows: 16, columns: 30, mines: 170 },
  { rows: 9, columns: 9, mines: 35 },
];
const HOPELESS: Board[] = [
  { rows: 16, columns: 30, mines: 400 },
  { rows: 100, columns: 100, mines: 6000 },
];
/** The turns on the first board in which both sides are compiled. */
const WARM_UP = 150;

const nameOf = ({ rows, columns, mines }: Board): string => `${rows} by ${columns} with ${mines}`;
const noGuess = (board: Board, seed: number): Field =>
  createNoGuess({ ...board, seed, opening: centre(board) });
const mean = (samples: number[]): number => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

/** Classic no-guess boards from the centre, beside the peer's in time and beside ordinary boards in looks. */
export async function denseNoGuess(boards = 50): Promise<void> {
  const peer = await loadPeer();
  const times: string[][] = [];
  for (const board of BOARDS) {
    const [ours, theirs]: number[][] = [[], []];
    for (let seed = board === BOARDS[0] ? -WARM_UP : 0; seed < boards; seed++) {
      ours.push(await cpuTime(() => noGuess(board, seed)));
      theirs.push(await cpuTime(() => peer?.noGuess(board.rows, board.columns, board.mines)));
    }
    const [own, other] = [ours, theirs].map((samples) => mean(samples.slice(-boards)));
    const beside = peer ? [figure(other), figure(other / own)] : ["BENCH_PEER is not set", ""];
    times.push([nameOf(board), figure(own), figure(Math.max(...ours.slice(-boards))), ...beside]);
  }
  table(
    `Classic no-guess boards, CPU milliseconds over ${boards}`,
    ["board", "mean", "slowest", peer?.name ?? "peer", "ratio"],
    times,
  );
  table(
    "No-guess boards / ordinary ones",
    ["board", "mines round a mine", "a mine's distance from the opening", "cells that show 0"],
    BOARDS.map((board) => [nameOf(board), ...compareLooks(board, boards)]),
  );
  const refusals: string[][] = [];
  for (const board of HOPELESS) refusals.push([nameOf(board), figure(await cpuTime(() => refuse(board)))]);
  table("Refusals", ["board", "CPU milliseconds"], refusals);
}

function refuse(board: Board): void {
  try {
    noGuess(board, 0);
  } catch (error) {
    if (error instanceof DigfieldError && error.code === "too-crowded") return;
    throw error;
  }
  throw new Error(`${nameOf(board)} was not refused.`);
}

function compareLooks(board: Board, boards: number): string[] {
  const { rows, columns, mines } = board;
  const ordinary = { rows, columns, falseFlags: mines, trueFlags: 0, opening: centre(board) };
  const sides = [
    overSeeds(boards, (seed) => looksOf(noGuess(board, seed), board)),
    overSeeds(boards, (seed) => looksOf(Field.create({ ...ordinary, seed }), board)),
  ];
  return sides[0][0].map((_, index) =>
    sides.map((side) => figure(mean(side.map((looks) => looks[index])))).join(" / "),
  );
}

function looksOf(field: Field, board: Board): number[] {
  const solution = field.solution();
  const opening = centre(board);
  const cells = [...solution.positions()].map((at) => ({ ...at, ...solution.get(at) }));
  const mines = cells.filter(({ content }) => content === "false-flag");
  return [
    mean(mines.map(({ falseNearby }) => falseNearby)),
    mean(mines.map(({ row, column }) => Math.hypot(row - opening.row, column - opening.column))),
    cells.filter(({ content, falseNearby }) => content === "empty" && falseNearby === 0).length,
  ];
}
