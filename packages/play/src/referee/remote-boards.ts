// The boards of a game whose layout is on a server. They hold the views that it has sent, and the moves between them.
import { checkChoice, checkRecord, checkType, copyPosition } from "@digfield/common";
import { accept, NeighbourTable, type Position, refuse, type Shape } from "@digfield/grid";
import type { PlayedMove } from "@digfield/truefalse";
import type { EngineGame, View } from "../engines/engine.ts";
import { checkResult } from "../games/own/guarded.ts";
import type { Boards, Rules } from "../games/rules.ts";
import { remoteError } from "../match-state.ts";
import { type AnyView, withChanges } from "./changes.ts";
import { moveKey, type RefereeMove } from "./protocol.ts";

export interface RemoteBoard extends EngineGame {
  /** The view as the server sent it. */
  sent: AnyView;
  shape: Shape | undefined;
  last: { move: PlayedMove; changed: Position[]; before: RemoteBoard } | undefined;
  /** The boards that the server has shown to follow from this one, by their move. */
  next: Map<string, RemoteBoard>;
  /** What stayed hidden, once the game is over for good: the engine's own board, or what a definition shows of it. */
  final?: { board?: EngineGame; tiles?: AnyView["cells"]; text?: string };
}

/** Returns a board with a view that a server sent. Checking each cell is slow, so that waits until the view is first read. */
export function remoteBoard(rules: Rules, sent: AnyView, last?: RemoteBoard["last"]): RemoteBoard {
  checkRecord("view", sent);
  let text: string | undefined;
  const board: RemoteBoard = {
    status: checkChoice("status", sent.status, ["playing", "won", "lost"]),
    sent,
    get shape() {
      if (sent.shape === undefined) return undefined;
      return NeighbourTable.of(sent.cells.length, sent.cells[0].length, sent.shape as Shape).shape;
    },
    last,
    next: new Map(),
    undo: () => last?.before ?? board,
    view() {
      text ??= JSON.stringify(checkedView(rules, sent));
      return JSON.parse(text);
    },
    save(): never {
      throw remoteError();
    },
  };
  return board;
}

/** Returns the board after a move that a server reported, and remembers it. */
export function boardAfter(rules: Rules, before: RemoteBoard, reported: RefereeMove): RemoteBoard {
  checkRecord("A move", reported);
  const { position, changes } = reported;
  const kinds = rules.game.moves.map(({ kind }) => kind);
  const kind = checkChoice("The kind of a move", reported.kind, kinds);
  checkRecord("The position of a move", position);
  const sent = withChanges(before.sent, changes);
  // An engine describes a move by the cell that was played.
  if (rules.engine) withChanges(sent, { cells: [[position.row, position.column, null]] });
  const changed = changes.cells.map(([row, column]) => ({ row, column }));
  const board = remoteBoard(rules, sent, {
    move: { kind, position: copyPosition(position) },
    changed,
    before,
  });
  before.next.set(moveKey(kind, position), board);
  return board;
}

function checkedView({ engine }: Rules, sent: AnyView): unknown {
  if (engine) {
    engine.formatView(sent as unknown as View);
    return sent;
  }
  checkResult("tiles", sent.cells);
  if (sent.counters !== undefined) checkResult("counters", sent.counters);
  for (const name of ["goal", "progress", "narration"])
    if (name in sent) checkType(name, sent[name], "string");
  return { status: sent.status, cells: sent.cells };
}

export const remoteBoards: Boards = {
  deal(): never {
    throw remoteError();
  },
  move(board, kind, at) {
    const next = (board as RemoteBoard).next.get(moveKey(kind, at));
    return next?.last ? accept(next, next.last.changed.map(copyPosition)) : refuse(board, "not-playable");
  },
  moves(board) {
    const moves: PlayedMove[] = [];
    for (let { last } = board as RemoteBoard; last; { last } = last.before)
      moves.push({ kind: last.move.kind, position: copyPosition(last.move.position) });
    return moves.reverse();
  },
  turns: () => [],
  stateOf: (board) => board,
};
