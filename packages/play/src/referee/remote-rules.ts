// A game's definition, for boards that hold only what a server has sent.
import type { Counter } from "../games/counter.ts";
import type { Rules } from "../games/rules.ts";
import { remoteError } from "../match-state.ts";
import type { Tile } from "../tile.ts";
import { type RemoteBoard, remoteBoards } from "./remote-boards.ts";

export function remoteRules(rules: Rules): Rules {
  const members = rules.engine ? engineMembers(rules) : ownMembers(rules);
  return { ...rules, boards: remoteBoards, inherited: undefined, linkSettings: undefined, ...members };
}

/** An engine's game is drawn and described from its view, so only what needs the layout is replaced. */
function engineMembers({ finalTiles, measure, tiles }: Rules): Partial<Rules> {
  return {
    finalTiles: (board: RemoteBoard, messages) =>
      board.final && finalTiles ? finalTiles(board.final.board, messages) : tiles(board.view(), messages),
    measure: ({ final }: RemoteBoard) => final && measure?.(final.board),
  };
}

/** The functions of a game from `defineGame` need its state, so they ran on the server, and its view holds their results. */
function ownMembers({ counters, goal, progress, narrate, endingText }: Rules): Partial<Rules> {
  const textOf = (name: string) => (board: RemoteBoard) => (board.sent[name] ?? "") as string;
  const tiles = (board: RemoteBoard): Tile[][] => board.view().cells as unknown as Tile[][];
  return {
    view: undefined,
    status: ({ status }: RemoteBoard) => status,
    shape: ({ shape }: RemoteBoard) => shape,
    tiles,
    finalTiles: (board: RemoteBoard) => (board.final?.tiles as Tile[][] | undefined) ?? tiles(board),
    counters: counters && (({ sent }: RemoteBoard) => (sent.counters ?? []) as Counter[]),
    goal: goal && textOf("goal"),
    progress: progress && textOf("progress"),
    narrate: narrate && textOf("narration"),
    endingText: endingText && (({ final }: RemoteBoard) => final?.text ?? ""),
    hint: undefined,
    odds(): never {
      throw remoteError();
    },
  };
}
