// Writes a timed game as RAWVF. A game records its moves and not the path of the mouse, so each click is written as a
// press and a release in the middle of its cell.
import {
  checkGame,
  checkList,
  checkNoShape,
  checkOptions,
  checkType,
  checkWhole,
  mustBe,
} from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import { LEVELS } from "../../classic.ts";
import type { Field } from "../../field.ts";
import { measure } from "../../measure/measure.ts";
import type { MoveKind, PlayedMove } from "../../move.ts";
import type { Clicks } from "../reading.ts";
import { CELL_PIXELS, MAX_MOVES } from "./constants.ts";

/** How a game was played, for {@link writeReplay}. */
export interface ReplayOptions {
  /** When each of the game's `moves()` was made, in milliseconds. */
  times: readonly number[];
  /** The clicks that the game took, including those that did nothing. The default is one for each move. */
  clicks?: Clicks;
  /** Whether the player had help or knew the board. The replay's mode is then `UPK`, which rankings do not accept. */
  helped?: boolean;
}

interface Click extends PlayedMove {
  time: number;
}

const BUTTON_LETTERS = { reveal: "l", mark: "r", chord: "m" };

/**
 * Writes a game of Minesweeper as a RAWVF replay, which {@link read} and other programs open. A field's `opening` is
 * written as one more click, since a replay starts with every cell hidden. It throws for a board with a shape.
 *
 * @example
 * ```ts
 * import { Field, read, writeReplay } from "@digfield/truefalse/formats";
 *
 * const { game } = Field.fromLayout(["..*"], { classic: true }).reveal({ row: 0, column: 0 });
 * console.log(read(writeReplay(game, { times: [0] })).kind); // replay
 * ```
 */
export function writeReplay(game: Field, options: ReplayOptions): string {
  checkGame(game, "Field", ["save", "chord"]);
  checkOptions(options, ["times", "clicks", "helped"]);
  const { times, clicks: counts, helped = false } = options;
  checkType("helped", helped, "boolean");
  const { classic, layout, firstClick = "any" } = game.save();
  if (!classic)
    throw new DigfieldError("invalid-option", "A replay must be of Minesweeper, and this is True/False.");
  checkNoShape("rawvf", game.shape);
  const moves = timedMoves(game, times);
  const clicks = counts === undefined ? moves : withWastedClicks(moves, counts, layout);
  const { rows, columns, falseFlags: mines } = game.view();
  const level = Object.entries(LEVELS).find(
    ([, size]) => size.rows === rows && size.columns === columns && size.mines === mines,
  );
  const header = {
    RawVF_Version: "Rev6",
    Program: "Digfield",
    // To the programs that read this format, a beginner's board is 8 by 8.
    Level: { intermediate: "Intermediate", expert: "Expert" }[level?.[0] as string] ?? "Custom",
    Width: columns,
    Height: rows,
    Mines: mines,
    Marks: "Off",
    Time: formatSeconds(moves[moves.length - 1].time),
    BBBV: measure(game).threeBV,
    // The result is not written as an event too, because minesweeper-rawvf's parser crashes on a timed `won`.
    ...(game.status !== "playing" && { Status: game.status }),
    Mode: helped ? "UPK" : "Classic",
    FirstClick: firstClick,
  };
  const lines = [
    ...Object.entries(header).map(([key, value]) => `${key}: ${value}`),
    "Board:",
    ...layout.map((row) => row.replaceAll(".", "0").replaceAll("F", "*")),
    "Events:",
    ...clicks.flatMap(eventsOf),
  ];
  return `${lines.join("\n")}\n`;
}

/** Returns the moves, with their times counted from the first reveal. */
function timedMoves(game: Field, times: readonly number[]): Click[] {
  const { opening, moves } = game.save();
  checkList("times", times, "a whole number", Number.isSafeInteger);
  if (times.length !== moves.length || times.some((time, index) => time < times[index - 1]))
    throw mustBe("times", `in order, with one for each of the ${moves.length} moves`, times);
  const timed = moves.map((move, index) => ({ ...move, time: times[index] }));
  if (opening) timed.unshift({ kind: "reveal", position: opening, time: Math.min(times[0] ?? 0, 0) });
  const start = timed.find(({ kind }) => kind === "reveal")?.time;
  if (start === undefined) throw new DigfieldError("invalid-option", "A replay needs at least one reveal.");
  return timed.map((move) => ({ ...move, time: Math.max(move.time - start, 0) }));
}

/**
 * Adds clicks that do nothing, just after the first reveal, so that a reader counts as many as the player made. A move
 * is always written with its own button, so a chord by a left click changes the count of each button but not the total.
 */
function withWastedClicks(moves: Click[], counts: Clicks, layout: string[]): Click[] {
  checkOptions(counts, ["left", "right", "chords"]);
  const [left, right, chords] = (["left", "right", "chords"] as const).map((button) =>
    checkWhole(`clicks.${button}`, counts[button], 0, MAX_MOVES, "invalid-option", "limit-exceeded"),
  );
  const first = moves.findIndex(({ kind }) => kind === "reveal");
  const mineRow = layout.findIndex((row) => row.includes("F"));
  // No click counts after the end, and a board with no mine ends at its first reveal.
  if (first === moves.length - 1 || mineRow < 0) return moves;
  const mine = { row: mineRow, column: layout[mineRow].indexOf("F") };
  const opened = moves[first].position;
  let unwritten = left + right + chords - moves.length;
  const wasted = (kind: MoveKind, count: number, position: Position): Click[] => {
    const length = Math.max(
      Math.min(count - moves.filter((move) => move.kind === kind).length, unwritten),
      0,
    );
    unwritten -= length;
    return new Array<Click>(length).fill({ kind, position, time: 0 });
  };
  const extra = [
    ...wasted("chord", chords, mine),
    ...wasted("mark", right, opened),
    ...wasted("reveal", left, opened),
  ];
  return [...moves.slice(0, first + 1), ...extra, ...moves.slice(first + 1)];
}

function eventsOf({ kind, position: { row, column }, time }: Click): string[] {
  const pixels = [column, row].map((index) => (index + 0.5) * CELL_PIXELS).join(" ");
  return ["c", "r"].map(
    (action) =>
      `${formatSeconds(time)} ${BUTTON_LETTERS[kind]}${action} ${column + 1} ${row + 1} (${pixels})`,
  );
}

function formatSeconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
