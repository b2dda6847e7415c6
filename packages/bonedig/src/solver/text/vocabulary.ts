import { describePosition } from "@digfield/common";
import { formatLettered, type Position } from "@digfield/grid";

/** The words that one game's sentences use. */
export interface Vocabulary {
  /** A cell's name. */
  cell(at: Position): string;
  /** The nouns for the hidden thing, for a move, and for a successful move. */
  hidden: string;
  move: string;
  find: string;
  /** What is said of a cell after a move that found something, and after one that did not. */
  found: string;
  missed: string;
  /** What follows `found` where nothing else could happen. */
  surely: string;
  /** The summary of a game with no moves. */
  unplayed: string;
  /** Describes the score, given the finds and the moves as counted phrases. */
  score(finds: string, moves: string, won: boolean): string;
}

export const BONEDIG: Vocabulary = {
  cell: describePosition,
  hidden: "bone",
  move: "dig",
  find: "bone",
  found: "held a bone",
  missed: "was empty",
  surely: "as it had to",
  unplayed: "Nothing has been dug yet.",
  score: (bones, digs, won) =>
    won ? `You won, finding ${bones} in ${digs}.` : `You have found ${bones} in ${digs} so far.`,
};

const BATTLESHIP: Vocabulary = {
  cell: formatLettered,
  hidden: "ship",
  move: "shot",
  find: "hit",
  found: "was a hit",
  missed: "was a miss",
  surely: "as it had to be",
  unplayed: "No shot has been fired yet.",
  score: (hits, shots, won) =>
    won ? `You sank the fleet, with ${hits} in ${shots}.` : `You have made ${hits} in ${shots} so far.`,
};

/** A yard that announces its sunk lines is a game of Battleship. */
export function vocabularyOf({ announce }: { announce: boolean }): Vocabulary {
  return announce ? BATTLESHIP : BONEDIG;
}
