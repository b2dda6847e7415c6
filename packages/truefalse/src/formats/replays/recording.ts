import type { Position } from "@digfield/grid";
import { Field } from "../../field.ts";
import type { Deal } from "../../layout.ts";
import type { Setup } from "../../options.ts";
import { type MoveKind, MutableBoard, startingBoard, statusOf } from "../../rules.ts";
import type { PlayedMove } from "../../save.ts";
import type { Clicks, Reading } from "../reading.ts";
import { type Claims, checkClaims } from "./claims.ts";
import type { Source } from "./source.ts";

/** Flags can be set and lifted for ever, so only this bounds the memory that a game takes. */
const MAX_MOVES = 200_000;

/** A protected game needs a seed, which deals another board if it is undone and begun at another cell. */
const REPLAY_SEED = "replay";

/** A game that is played in place, one click at a time, with its clock. */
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
    private readonly source: Source,
    private readonly deal: Deal,
  ) {
    this.board = new MutableBoard(startingBoard(deal), deal.setup);
  }

  get status(): Field["status"] {
    return statusOf(this.board);
  }

  /** Moves the clock on, to a time in the file's own milliseconds. */
  tick(time: number): void {
    if (this.status !== "playing") return;
    // Arbiter sets its clock back at the first reveal, so only what follows must be in order.
    if (this.start !== undefined && time < this.now) throw this.source.fault("the time runs backwards");
    this.now = time;
  }

  /** Whether a click there counts: it is on the board, and the game is not over. */
  takes({ row, column }: Position): boolean {
    return this.status === "playing" && this.board.cells[row]?.[column] !== undefined;
  }

  isOpen({ row, column }: Position): boolean {
    return this.board.cells[row][column].revealed;
  }

  /** Counts a click that can change nothing. It counts from the first move to the last. */
  waste(button: "left" | "right"): void {
    if (this.moves.length > 0 && this.status === "playing") this.clicks[button]++;
  }

  /** Takes the program's word that a cell opened with this number. */
  show({ row, column }: Position, clue: number): void {
    const cell = this.board.cells[row]?.[column];
    if (cell?.content !== "empty" || cell.falseNearby !== clue) {
      throw this.source.fault("the file is damaged: it shows a number that its mines do not make");
    }
    this.shown.add(row * this.board.cells[0].length + column);
  }

  leftClick(at: Position): void {
    this.clicks.left++;
    this.move("reveal", at);
  }

  /** Takes a hidden cell on to a flag, to a question mark if there are any, and back. */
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
  finish(claims: Claims): Reading {
    const { source, start, moves, times, clicks } = this;
    if (start === undefined) throw source.fault("it ends before any cell is opened");
    const cells = this.board.cells.flat();
    // After a loss, a program may show more than the last click opened.
    if (!this.board.lost && [...this.shown].some((cell) => !cells[cell].revealed)) {
      throw source.fault("the file is damaged: it shows a cell that none of its clicks opens");
    }
    const setup = { ...this.deal.setup, ...(!claims.boardKnown && this.firstClickProtection()) };
    const game = Field.fromDeal({ ...this.deal, setup }, moves);
    const milliseconds = this.now - start;
    checkClaims(source, claims, game, milliseconds);
    return { kind: "replay", format: source.format, game, times, milliseconds, clicks };
  }

  /** These programs lay the mines around the first click. Returns what a save says of that, unless the click lost. */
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
      throw this.source.fault("it has more than the limit of 200,000 moves", "limit-exceeded");
    }
    this.moves.push({ kind, position });
    if (kind === "reveal") this.start ??= this.now;
    this.times.push(this.now - (this.start ?? this.now));
  }
}
