// Classic no-guess boards, up to densities where they must be repaired: how long they take, and where their mines lie.
import assert from "node:assert/strict";
import { centre, Field } from "@digfield/truefalse";
import { createNoGuess } from "@digfield/truefalse/solver";
import { cpuTime, figure, formatMs, mean, outcomeOf, table } from "./measure.ts";
import { alternate, comparison, loadPeer } from "./peer.ts";
import { overSeeds } from "./play.ts";

interface ClassicBoard {
  rows: number;
  columns: number;
  mines: number;
}

const BOARDS: ClassicBoard[] = [
  { rows: 16, columns: 30, mines: 99 },
  { rows: 24, columns: 30, mines: 180 },
  { rows: 16, columns: 30, mines: 130 },
  { rows: 16, columns: 30, mines: 170 },
  { rows: 9, columns: 9, mines: 35 },
];
const HOPELESS: ClassicBoard[] = [
  { rows: 16, columns: 30, mines: 400 },
  { rows: 100, columns: 100, mines: 6000 },
];
/** The turns on the first board in which both sides are compiled. */
const WARM_UP = 150;

const nameOf = ({ rows, columns, mines }: ClassicBoard): string => `${rows} by ${columns} with ${mines}`;
const noGuess = (board: ClassicBoard, seed: number): Field =>
  createNoGuess({ ...board, seed, opening: centre(board) });

/** Deals classic no-guess boards from the centre. Their time is compared with the peer's, and their shape with ordinary boards'. */
export async function denseNoGuess(boards = 50): Promise<void> {
  const peer = await loadPeer();
  const times: string[][] = [];
  for (const board of BOARDS) {
    const [ours, theirs] = await alternate(
      [(seed) => noGuess(board, seed), peer && (() => peer.noGuess(board.rows, board.columns, board.mines))],
      boards,
      board === BOARDS[0] ? WARM_UP : 0,
    );
    times.push([nameOf(board), formatMs(Math.max(...ours)), ...comparison(mean(ours), mean(theirs))]);
  }
  table(
    `Classic no-guess boards, CPU time over ${boards}`,
    ["board", "slowest", "mean", peer?.name ?? "peer", "ratio"],
    times,
  );
  table(
    "No-guess boards / ordinary ones",
    ["board", "mines round a mine", "a mine's distance from the opening", "cells that show 0"],
    BOARDS.map((board) => [nameOf(board), ...compareShapes(board, boards)]),
  );
  const refusals = HOPELESS.map((board) => {
    const refuse = (): void =>
      assert.equal(
        outcomeOf(() => noGuess(board, 0)),
        "too-crowded",
      );
    return [nameOf(board), formatMs(cpuTime(refuse))];
  });
  table("Refusals", ["board", "CPU time"], refusals);
}

function compareShapes(board: ClassicBoard, boards: number): string[] {
  const { rows, columns, mines } = board;
  const ordinary = { rows, columns, falseFlags: mines, trueFlags: 0, opening: centre(board) };
  const sides = [
    overSeeds(boards, (seed) => shapeOf(noGuess(board, seed), board)),
    overSeeds(boards, (seed) => shapeOf(Field.create({ ...ordinary, seed }), board)),
  ];
  return sides[0][0].map((_, index) =>
    sides.map((side) => figure(mean(side.map((shape) => shape[index])))).join(" / "),
  );
}

function shapeOf(field: Field, board: ClassicBoard): number[] {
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
