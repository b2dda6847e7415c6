import { checkRecord, checkType } from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import type { MoveKind, PlayedMove } from "@digfield/truefalse";
import type { Hint, Review, WorkedSolution } from "../engines/engine.ts";
import { checkMoveKind } from "../games/move-kinds.ts";
import { checkMessages, type Messages } from "../locales/messages.ts";
import type { Match, MatchMove } from "../match.ts";
import { checkMatch, stateOf } from "../match-state.ts";
import type { Odds } from "../tile.ts";
import type { Tool } from "../tools.ts";
import { changesBetween } from "./changes.ts";
import { checkedOptions, type RefereeClientOptions } from "./client-options.ts";
import { Connection, type Transport } from "./connection.ts";
import type { RefereeAnswer, RefereeClock, RefereeRequest } from "./protocol.ts";
import {
  checkAnswer,
  clockIn,
  hintIn,
  oddsIn,
  reading,
  refusalIn,
  reviewIn,
  solutionIn,
} from "./read-answer.ts";
import { offeredTools } from "./referee-state.ts";
import type { RemoteBoard } from "./remote-boards.ts";
import { matchAfterMove, matchIn, withStatus } from "./remote-match.ts";

const STALE: RefereeAnswer = { ok: false, reason: "stale" };

/**
 * Plays against a {@link Referee} over any transport. It sends one request at a time, in the order of the calls, and
 * repeats one that fails without playing it twice. A method rejects with the code `io-failed` if the referee cannot be
 * reached, or if its answer is malformed. The calls that were waiting behind it are then refused as `stale`.
 *
 * @example
 * ```ts
 * import { Referee, RefereeClient } from "@digfield/play";
 *
 * let referee = Referee.create({ game: "battleship" });
 * const client = new RefereeClient(async (request) => {
 *   const reply = referee.answer(request);
 *   referee = reply.referee;
 *   return reply.answer;
 * });
 * await client.sync();
 * console.log((await client.play("reveal", { row: 1, column: 6 })).game.narration());
 * ```
 * @category Referee
 */
export class RefereeClient {
  /** The position that the referee last reported, once there is one. It is {@link Match.isRemote | remote}. */
  match: Match | undefined;
  /** The tools that the referee offers. */
  tools: readonly Tool[] = [];
  /** The referee's clock at its last answer. */
  clock: RefereeClock = { milliseconds: 0, running: false };
  /** Whether the game is over for good, so that no move can be undone. */
  isFinal = false;
  /** The number of calls that are not answered yet. */
  pending = 0;
  private readonly connection: Connection;
  private readonly options: ReturnType<typeof checkedOptions>;
  private revision: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** Counts the times that the position changed in a way that the waiting calls did not expect. */
  private surprises = 0;

  /** Creates a client. It sends nothing until a method is called. */
  constructor(transport: Transport, options: RefereeClientOptions = {}) {
    checkType("The transport", transport, "function");
    this.options = checkedOptions(options);
    const { retryDelays, timeout, keepTrying, onChange } = this.options;
    this.connection = new Connection(transport, retryDelays, timeout, keepTrying, onChange);
  }

  /** Whether the last attempt to reach the referee failed. */
  get isOffline(): boolean {
    return this.failure !== undefined;
  }

  /** Why the last attempt failed, while the client {@link RefereeClient.isOffline | is offline}. */
  get failure(): DigfieldError | undefined {
    return this.connection.failure;
  }

  /** Changes the catalogue of {@link RefereeClient.match}, and of the matches that follow. */
  setMessages(messages: Messages): void {
    this.options.messages = checkMessages(messages);
    this.match = this.match?.withMessages(messages);
  }

  /** Fetches the whole game. Call it first, and again after a failure. */
  sync(): Promise<Match> {
    return this.enqueue(() => this.fetchGame());
  }

  /** Makes a move, as {@link Match.play} does. If the game has changed elsewhere, it is fetched and the move is refused. */
  play(kind: MoveKind, at: Position): Promise<MatchMove> {
    checkMoveKind(kind);
    checkRecord("The position", at);
    const move = { kind, position: { row: at.row, column: at.column } };
    return this.change(move, (match, answer) => matchAfterMove(match, move, answer));
  }

  /** Undoes the last move. */
  undo(): Promise<MatchMove> {
    return this.change("undo", (match, answer) => withStatus(stateOf(match.undo()), answer));
  }

  /** Makes the last undone move again. */
  redo(): Promise<MatchMove> {
    return this.change("redo", (match, answer) => withStatus(stateOf(match.redo()), answer));
  }

  /** Asks for a new board. The calls that wait behind this one were meant for the old board, and are refused. */
  another(): Promise<MatchMove> {
    return this.change("new", (_, answer) => this.replaced(answer));
  }

  /**
   * Resolves to the hint for {@link Table.hint}, or to `undefined` if there is none or the position is gone. Like the
   * three methods below, it rejects with the code `invalid-option` and a sentence for the player if the referee refuses.
   * @param shown - The position to ask about, such as {@link Table.shown}. The default is the latest.
   */
  hint(shown?: Match): Promise<Hint | undefined> {
    return this.ask("hint", shown, hintIn);
  }

  /** Resolves to the odds of a position for {@link Table.odds}, or to `undefined` if the position is gone. */
  odds(shown?: Match): Promise<Odds[] | undefined> {
    return this.ask("odds", shown, oddsIn);
  }

  /** Resolves to the worked solution of a position for {@link Table.solve}, or to `undefined` if the position is gone. */
  solve(shown?: Match): Promise<WorkedSolution | undefined> {
    return this.ask("solution", shown, solutionIn);
  }

  /** Resolves to the review for {@link Table.review}, or to `undefined` if the game is gone. It makes a loss final. */
  review(): Promise<Review | undefined> {
    return this.ask("review", undefined, reviewIn);
  }

  /** Stops sending. Each call that is not answered yet rejects, and so does any later one. */
  close(): void {
    this.connection.close();
  }

  private change(
    action: PlayedMove | string,
    apply: (match: Match, answer: RefereeAnswer) => Match,
  ): Promise<MatchMove> {
    return this.enqueue(async (isStale) => {
      const before = this.match ?? (await this.fetchGame());
      const move = typeof action === "string" ? undefined : action;
      const name = move
        ? (before.game.moves.find(({ kind }) => kind === move.kind)?.name ?? "")
        : `${action}`;
      if (move && !name) return before.play(move.kind, move.position);
      const answer = isStale ? STALE : await this.send({ do: name, ...move?.position });
      const match = this.match as Match;
      if (!answer.ok)
        return {
          ok: false,
          game: match,
          reason: `${answer.reason}`,
          message: refusalIn(answer, match, move),
        };
      const game = this.accept(answer, () => apply(match, answer));
      const [from, to] = [match, game].map((one) => (stateOf(one).board as RemoteBoard).sent);
      return {
        ok: true,
        game,
        changed: changesBetween(from, to).cells.map(([row, column]) => ({ row, column })),
      };
    });
  }

  private ask<Result>(
    action: string,
    shown: Match | undefined,
    read: (answer: RefereeAnswer, position: Match) => Result,
  ): Promise<Result | undefined> {
    if (shown !== undefined) checkMatch(shown);
    const answered = this.enqueue(async (isStale) => {
      const before = this.match ?? (await this.fetchGame());
      const { played } = shown ?? before;
      const isGone = shown
        ? played > before.played || stateOf(before.seek(played)).board !== stateOf(shown).board
        : isStale;
      const answer = isGone ? STALE : await this.send({ do: action, ...(action !== "review" && { played }) });
      if (answer.reason === "stale") return undefined;
      const match = this.match as Match;
      if (!answer.ok) throw new DigfieldError("invalid-option", refusalIn(answer, match));
      const position = this.accept(answer, () => withStatus(stateOf(match), answer)).seek(played);
      return { answer, position };
    });
    // Advice that cannot be used leaves the position known, so it holds up no move behind it.
    return answered.then((given) => given && reading(() => read(given.answer, given.position)));
  }

  private async send(request: RefereeRequest): Promise<RefereeAnswer> {
    const given = await this.connection.send({ ...request, revision: this.revision });
    const answer = reading(() => checkAnswer(given));
    if (!answer.ok && answer.reason === "stale") await this.fetchGame();
    return answer;
  }

  private async fetchGame(): Promise<Match> {
    const given = await this.connection.send({ do: "view", history: true });
    const answer = reading(() => checkAnswer(given));
    if (!answer.ok) throw new DigfieldError("io-failed", answer.message as string);
    // The same position keeps its boards, so the calls that wait and an app's open hint stay valid.
    const same = answer.revision === this.revision ? this.match : undefined;
    return this.accept(answer, () => (same ? withStatus(stateOf(same), answer) : this.replaced(answer)));
  }

  private replaced(answer: RefereeAnswer): Match {
    const match = matchIn(answer, this.options.game, this.options.messages);
    this.tools = offeredTools(answer.tools, match);
    if (this.match) this.surprises++;
    return match;
  }

  /** Takes over what an answer reports, unless some of it is malformed. */
  private accept(answer: RefereeAnswer, build: () => Match): Match {
    [this.clock, this.match] = reading(() => [clockIn(answer), build()] as const);
    [this.revision, this.isFinal] = [answer.revision, answer.final !== undefined];
    return this.match;
  }

  private enqueue<Result>(work: (isStale: boolean) => Promise<Result>): Promise<Result> {
    const { surprises } = this;
    this.pending++;
    const done = this.queue
      .then(() => this.connection.persist(() => work(surprises !== this.surprises)))
      .catch((error) => {
        if (error?.code === "io-failed") this.surprises++;
        throw error;
      })
      .finally(() => {
        this.pending--;
        this.options.onChange();
      });
    this.queue = done.catch(() => {});
    this.options.onChange();
    return done;
  }
}
