import type { AnyBatch, MatchOptions } from "@digfield/play";

const HIDDEN = -1;
/** What Battleship shows on every cell of a ship, once a shot has sunk it. */
const SUNK = 2;

/** Steps a batch, and lists what changed, as the body of a `DIFF` answer. docs/bots.md describes it. */
export class ChangeRecorder {
  private readonly cells: number;
  private readonly sinksShips: boolean;
  /** Whether a new board is all hidden, so that a client can write it without being told. */
  private readonly startsHidden: boolean;
  private readonly statusBefore: Int8Array;
  private readonly played: Int8Array;
  private readonly listed: Uint32Array;
  private readonly boards: Int8Array;

  /** `dealt` has had no step yet. Later batches must have the same options, apart from the seed. */
  constructor({ game }: MatchOptions, dealt: AnyBatch) {
    this.cells = dealt.rows * dealt.columns;
    this.sinksShips = game === "battleship";
    this.startsHidden = dealt.observations.subarray(0, this.cells).every((code) => code === HIDDEN);
    this.statusBefore = new Int8Array(dealt.games);
    this.played = new Int8Array(dealt.games);
    this.listed = new Uint32Array(dealt.games);
    this.boards = new Int8Array(dealt.observations.length);
  }

  /** Returns the parts of the answer. The next step overwrites them. */
  step(batch: AnyBatch, actions: Int32Array): ArrayBufferView[] {
    const { cells, sinksShips, startsHidden, statusBefore, played, listed, boards } = this;
    const { games, rewards, status, observations } = batch;
    statusBefore.set(status);
    batch.step(actions);
    let count = 0;
    for (let game = 0; game < games; game++) {
      const isNew = statusBefore[game] !== 0;
      const code = isNew ? HIDDEN : observations[game * cells + actions[game]];
      played[game] = code;
      if (isNew ? startsHidden : rewards[game] <= 1 && !(sinksShips && code === SUNK)) continue;
      boards.set(observations.subarray(game * cells, (game + 1) * cells), count * cells);
      listed[count++] = game;
    }
    return [rewards, listed.subarray(0, count), status, played, boards.subarray(0, count * cells)];
  }
}
