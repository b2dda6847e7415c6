// Gives a game whose states are plain JSON what an engine has: a history, a view and a save.
import { copyPosition, getHiddenState, isOnBoard, isRecord, setHiddenState } from "@digfield/common";
import { accept, type Move, type Position, Random, refuse } from "@digfield/grid";
import type { MoveKind } from "@digfield/truefalse";
import type { EngineGame } from "../../engines/engine.ts";
import { en } from "../../locales/en/index.ts";
import type { Tile } from "../../tile.ts";
import type { Turn } from "../answers.ts";
import type { Definition } from "../definition.ts";
import type { Boards } from "../rules.ts";
import type { Settings } from "../settings.ts";
import { frozenJson } from "./frozen-json.ts";
import { OWN_FORMAT, type OwnView, type SavedOwnGame } from "./save.ts";

/** How a game began. */
export interface Start {
  settings: Settings;
  seed: string | undefined;
  state: unknown;
}

/** What a board hides. */
interface Played {
  start: Start;
  state: unknown;
  /** The last move, and the board that it was made on. */
  last?: { kind: MoveKind; position: Position; before: EngineGame };
}

/** The boards of a game, and a way to restore the first one. */
export interface StateBoards extends Boards {
  restore(start: Start): EngineGame;
}

const playedOf = (board: EngineGame): Played => getHiddenState<Played>(board);

/** Returns the boards of a definition whose functions are guarded. */
export function stateBoards(definition: Definition<unknown>): StateBoards {
  const { name, deal, play, status, view = (state: unknown): unknown => state } = definition;
  const tilesOf = (state: unknown): Tile[][] => definition.tiles(view(state), en);

  const boardOf = (played: Played): EngineGame => {
    const { start, state, last } = played;
    const board = {
      status: status(state),
      undo: (): EngineGame => last?.before ?? board,
      view: (): OwnView => ({ status: board.status, cells: copyOf(tilesOf(state)) }),
      save: (): SavedOwnGame =>
        copyOf({ format: OWN_FORMAT.name, version: 1, game: name, ...start, moves: movesOf(board) }),
    } as unknown as EngineGame;
    setHiddenState(board, played);
    return board;
  };
  const restore = (start: Start): EngineGame =>
    boardOf({ start, state: frozenJson(start.state, name, "deal") });

  return {
    restore,
    deal: (settings, seed, like) =>
      restore({
        settings,
        seed,
        state: deal(settings, new Random(seed), { seed, like: like && playedOf(like).state }),
      }),
    move(board, kind, at) {
      const { start, state } = playedOf(board);
      if (board.status !== "playing") return refuse(board, "game-over");
      const before = tilesOf(state);
      if (!isOnBoard(at, before.length, before[0].length) || before[at.row][at.column].look === "hole")
        return refuse(board, "out-of-bounds");
      const result = play(state, kind, copyPosition(at));
      const move = isMove(result) ? result : undefined;
      if (result === undefined) return refuse(board, "not-allowed");
      if (move?.ok === false) return refuse(board, move.reason);
      const next = frozenJson(move ? move.game : result, name, "play");
      const after = boardOf({
        start,
        state: next,
        last: { kind, position: copyPosition(at), before: board },
      });
      return accept(after, move?.changed ?? changesBetween(before, tilesOf(next)));
    },
    moves: movesOf,
    turns: turnsOf,
    stateOf: (board) => playedOf(board).state,
  };
}

function turnsOf(board: EngineGame): Turn<unknown>[] {
  const turns: Turn<unknown>[] = [];
  for (let { state, last } = playedOf(board); last; { state, last } = playedOf(last.before)) {
    const { kind, position, before } = last;
    turns.push({ kind, position: copyPosition(position), before: playedOf(before).state, after: state });
  }
  return turns.reverse();
}

function movesOf(board: EngineGame): SavedOwnGame["moves"] {
  return turnsOf(board).map(({ kind, position }) => ({ kind, position }));
}

function isMove(result: unknown): result is Move<unknown, string> {
  if (!isRecord(result) || !("game" in result)) return false;
  return result.ok === true
    ? Array.isArray(result.changed)
    : result.ok === false && typeof result.reason === "string";
}

/** Returns the cells whose tiles differ. */
function changesBetween(before: Tile[][], after: Tile[][]): Position[] {
  return after.flatMap((tiles, row) =>
    tiles.flatMap((tile, column) =>
      JSON.stringify(tile) === JSON.stringify(before[row]?.[column]) ? [] : [{ row, column }],
    ),
  );
}

function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
