// The messages that all games share.
import { describePosition } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { english } from "./words.ts";

export const match = {
  /** Names a cell within a sentence. */
  cell: (at: Position): string => describePosition(at),
  /** The spoken text of a hole. */
  hole: "hole",
  /** `format` is the English name of the format that was detected, if the match came from a file or a paste. */
  read: (title: string, settings: string, format = "a position"): string =>
    `Read as ${format.replace(/^[\w-]+$/, "a file in the $& format")}: ${title}, ${settings}.`,
  /** `settings` is empty for a game that has none. */
  started: (settings: string): string => `Started a new board${settings && `: ${settings}`}.`,
  openingRevealedAll: "The opening revealed everything.",
  retried: "Started the same board again.",
  resumed: (title: string): string => `Back in your game of ${title}.`,
  undone: "Took back the last move.",
  redone: "Made the move again.",
  atStart: "This is the start of the game.",
  won: (losses: number): string =>
    losses === 0 ? "You won" : `You won after undoing ${losses === 1 ? "a loss" : `${losses} losses`}`,
  lost: "You lost",

  noSuchMove: (title: string, kind: "reveal" | "mark" | "chord"): string => `${title} has no ${kind}s.`,
  notPlayable: "This is only a position, so you cannot make moves. Ask for a hint or the odds.",
  gameOver: "The game is over.",
  /** `board` is the game's own word for it. */
  onHole: (cell: string, board: string): string =>
    `${cell} is a hole, which is no part of the ${board}. Choose another cell.`,
  outside: (cell: string, board: string, rows: number, columns: number): string =>
    `${cell} is outside the ${board}. Use whole numbers: rows 1 to ${rows} and columns 1 to ${columns}.`,
  outsideLettered: (cell: string, board: string, last: string): string =>
    `${cell} is outside the ${board}. Use A1 to ${last}.`,
};

/** The labels and values of a finished game's figures. */
export const figures = {
  time: "Time",
  threeBV: "3BV",
  threeBVPerSecond: "3BV/s",
  efficiency: "Efficiency",
  clicks: "Clicks",
  openings: "Openings",
  islands: "Islands",
  zini: "ZiNi",
  none: "none",
  partOf: (part: number, whole: number): string => `${part} of ${whole}`,
  decimal: (value: number): string => english.decimal(value, 3),
  seconds: (seconds: number): string => `${english.decimal(seconds, 3)} s`,
  percent: (percent: number): string => `${percent}%`,
};

/** What a game from `defineGame` says where its definition has no words of its own. */
export const ownGame = {
  board: "board",
  settingsGroup: "Settings",
  move: "Play",
  moveSummary: "play a cell",
  played: (cell: string): string => `Played ${cell}.`,
  refused: (cell: string): string => `You cannot play ${cell}.`,
  moves: "Moves",
  ending: (moves: number): string => `The game took ${english.count(moves, "move", "moves")}.`,
};
