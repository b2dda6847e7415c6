import type { PlayedMove } from "@digfield/truefalse";
import type { Board, Engine } from "./engines/engine.ts";
import type { Recording } from "./files/recording.ts";

/** The moves that were made from the deal, those that are undone included. Undo, redo and seek stay on one line. */
export interface Line {
  end: Board;
  length: number;
  /** Listed when first needed, so that plain play keeps no second history. */
  moves?: PlayedMove[];
  /** When each move was made, if the line is that of a replay. */
  recording?: Recording;
}

/** The board after so many moves of a line, reached from another place on it. */
export function boardOn(
  line: Line,
  played: number,
  from: { board: Board; played: number },
  engine: Engine,
): Board {
  let [board, done] = played === line.length ? [line.end, played] : [from.board, from.played];
  for (; done > played; done--) board = board.undo();
  for (; done < played; done++) {
    line.moves ??= engine.moves(line.end);
    board = engine.move(board, line.moves[done].kind, line.moves[done].position).game;
  }
  return board;
}
