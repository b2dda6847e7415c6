import type { Position } from "@digfield/grid";
import { Field } from "../../field.ts";
import type { MoveKind, PlayedMove } from "../../move.ts";
import { MutableBoard, startingBoard, statusOf } from "../../rules.ts";
import type { Deal, Setup } from "../../setup.ts";
import type { Clicks, Reading } from "../reading.ts";
import { MAX_MOVES } from "./constants.ts";
import type { ReplayReader } from "./reader.ts";
import { checkStatedResult, type StatedResult } from "./stated-result.ts";

/** A protected game needs a seed, which deals another board if it is undone and begun at another cell. */
const REPLAY_SEED = "replay";

/** A mutable game that replays a recording one click at a time, and times its moves. */
export class Recording {
  readonly clicks: Clicks = { left: 0, right: 0, chords: 0 };
  /** Whether a flag that is lifted leaves a question mark. The engine has none: such a cell is just hidden. */
  questionMarks = false;
  private readonly board: MutableBoard;
  private readonly moves: PlayedMove[] = [];
  private readonly times: number[] = [];
  private readonly questioned = new Set<number>();
  /** The cells that the file shows as opened. */
  private readonly shown = new Set<number>();
  private now = 0;
  /** When the first cell was opened. */
  private start: number | undefined;

  constructor(
    private readonly reader: ReplayReader,
    private readonly deal: Deal,
  ) {
    this.board = new MutableBoard(startingBoard(deal), deal.setup);
  }

  get status(): Field["status"] {
    return statusOf(this.board);
  }

  /** Advances the clock to a time in the file's own milliseconds. */
  setTime(time: number): void {
    if (this.status !== "playing") return;
    // Arbiter sets its clock back at the first reveal, so only what follows must be in order.
    if (this.start !== undefined && time < this.now) throw this.reader.error("the time runs backwards");
    this.now = time;
  }

  /** Whether a click there counts: it is on the board, and the game is not over. */
  acceptsClickAt({ row, column }: Position): boolean {
    return this.status === "playing" && this.board.cells[row]?.[column] !== undefined;
  }

  isOpen({ row, column }: Position): boolean {
    return this.board.cells[row][column].revealed;
  }

  /** Counts a click that cannot change anything, if it comes between the first move and the last. */
  countWastedClick(button: "left" | "right"): void {
    if (this.moves.length > 0 && this.status === "playing") this.clicks[button]++;
  }

  /** Records that the file shows a cell as opened, and checks its number against the mines. */
  checkShownClue({ row, column }: Position, clue: number): void {
    const cell = this.board.cells[row]?.[column];
    if (cell?.content !== "empty" || cell.falseNearby !== clue) {
      throw this.reader.error("the file is damaged: it shows a number that its mines do not make");
    }
    this.shown.add(row * this.board.cells[0].length + column);
  }

  leftClick(at: Position): void {
    this.clicks.left++;
    this.move("reveal", at);
  }

  /** Cycles a hidden cell through a flag, a question mark if those are on, and no mark. */
  rightClick(at: Position): void {
    this.clicks.right++;
    const { cells } = this.board;
    const cell = at.row * cells[0].length + at.column;
    if (this.questioned.delete(cell)) return;
    if (this.questionMarks && cells[at.row][at.column].marked) this.questioned.add(cell);
    this.move("mark", at);
  }

  chord(at: Position): void {
    this.clicks.chords++;
    this.move("chord", at);
  }

  /** Returns the replay, once it is known to be the game that its file describes. */
  finish(stated: StatedResult): Reading {
    const { reader, start, moves, times, clicks } = this;
    if (start === undefined) throw reader.error("it ends before any cell is opened");
    const cells = this.board.cells.flat();
    // After a loss, a program may show more than the last click opened.
    if (!this.board.lost && [...this.shown].some((cell) => !cells[cell].revealed)) {
      throw reader.error("the file is damaged: it shows a cell that none of its clicks opens");
    }
    const setup = { ...this.deal.setup, ...(!stated.boardKnown && this.firstClickProtection()) };
    const game = Field.fromDeal({ ...this.deal, setup }, moves);
    const milliseconds = this.now - start;
    checkStatedResult(reader, stated, game, milliseconds);
    return { kind: "replay", format: reader.format, game, times, milliseconds, clicks };
  }

  /**
   * These programs place the mines after the first click. Returns the setup that records this, unless the click lost.
   */
  private firstClickProtection(): Partial<Setup> {
    const { cells } = this.board;
    const dealtFor = this.moves.find(({ kind }) => kind === "reveal")?.position;
    if (!dealtFor || cells[dealtFor.row][dealtFor.column].content !== "empty") return {};
    return { firstClick: "safe", dealtFor, seed: REPLAY_SEED };
  }

  /** Makes a move, unless the click was wasted. */
  private move(kind: MoveKind, position: Position): void {
    if (typeof this.board.move(kind, position) === "string") return;
    if (this.moves.length === MAX_MOVES) {
      throw this.reader.error("it has more than the limit of 200,000 moves", "limit-exceeded");
    }
    this.moves.push({ kind, position });
    if (kind === "reveal") this.start ??= this.now;
    this.times.push(this.now - (this.start ?? this.now));
  }
}
