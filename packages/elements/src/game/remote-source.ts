import {
  DigfieldError,
  type Game,
  type Match,
  type MatchMove,
  type MoveKind,
  RefereeClient,
  type RefereeClock,
  type Tool,
  type Transport,
} from "@digfield/play";
import type { BoardMove } from "../board/events.ts";
import { failureOf, type Outcome, type Query } from "../worker/work.ts";
import type { GameChange } from "./events.ts";
import type { GameSource } from "./game-source.ts";
import type { GameState } from "./game-state.ts";
import type { Problem } from "./shown-errors.ts";

/** A player is waiting, so the pause between attempts stays short however long the connection is lost. */
const RETRY_DELAYS = [250, 500, 1000, 2000, 3000];

/** Plays a game that a referee holds. The client keeps the order and repeats what fails, and this shows the results. */
export class RemoteSource implements GameSource {
  isDealing = false;
  /** Resolves when the game is shown, or when the first attempt to fetch it has failed. */
  readonly opened: Promise<void>;
  private readonly client: RefereeClient;
  private readonly connection = new AbortController();
  private resolveOpened = (): void => {};
  /** The moves, undos and new games that are not answered yet. */
  private changes = 0;
  /** The questions that wait for those, since they are about the position that the last of them leads to. */
  private questions: (() => void)[] = [];
  private clock: RefereeClock | undefined;
  private isRefreshing = false;

  constructor(
    private readonly state: GameState,
    transport: Transport,
    game: Game | undefined,
  ) {
    this.client = new RefereeClient(transport, {
      game,
      messages: state.messages,
      retryDelays: RETRY_DELAYS,
      keepTrying: true,
      onChange: () => this.onChange(),
    });
    this.opened = new Promise((resolve) => {
      this.resolveOpened = resolve;
    });
    // The page's clock stands still while a device sleeps, and another tab may have played on.
    const page = state.host.ownerDocument;
    page.addEventListener("visibilitychange", () => page.hidden || this.refresh(), this.connection);
    this.refresh();
  }

  get tools(): readonly Tool[] {
    const { tools, isFinal } = this.client;
    return isFinal ? tools.filter((tool) => tool !== "undo") : tools;
  }

  get busyText(): string {
    const { table, messages } = this.state;
    if (this.client.isOffline) return table ? messages.remote.reconnecting : "";
    return this.changes > 0 || !table ? messages.remote.waiting : "";
  }

  /** Why there is no board yet, once an attempt to fetch it has failed. */
  get problem(): Problem | undefined {
    const { failure } = this.client;
    if (!failure || this.state.table) return undefined;
    const englishDetail = failure.message;
    return { message: `${this.state.messages.remote.cannotLoad} ${englishDetail}`, englishDetail };
  }

  /** Fetches the game, and shows it if it is not the one that is shown. */
  refresh(): void {
    if (this.isRefreshing) return;
    this.isRefreshing = true;
    this.whenAnswered(this.client.sync(), (match) => {
      this.isRefreshing = false;
      this.showIfOther(match);
      this.resolveOpened();
    });
  }

  close(): void {
    this.connection.abort();
    this.client.close();
    this.resolveOpened();
  }

  play({ kind, position }: BoardMove): void {
    // The table says why no move is accepted in a review or an earlier position.
    if (this.state.table?.mode !== "play") this.state.updateTable((table) => table.play(kind, position));
    else this.change("move", () => this.client.play(kind, position));
  }

  undo(): void {
    if (this.state.table?.mode !== "play") this.state.updateTable((table) => table.undo());
    else this.change("undo", () => this.client.undo());
  }

  redo(): void {
    if (this.state.table?.mode !== "play") this.state.updateTable((table) => table.redo());
    else this.change("redo", () => this.client.redo());
  }

  newGame(): void {
    if (this.isDealing) return;
    this.isDealing = true;
    this.change("new", () => this.client.another());
  }

  /** A referee never deals the same board again. */
  retry(): void {}

  prepare(next: () => void): void {
    if (this.changes > 0) this.questions.push(next);
    else next();
  }

  ask(query: Query, match: Match, done: (outcome: Outcome) => void): () => void {
    let isWanted = true;
    const finish = (outcome: Outcome): void => {
      // The client may have found that the game has changed elsewhere. Showing that cancels this question.
      this.showIfOther(this.client.match);
      if (isWanted) done(outcome);
    };
    this.prepare(() => {
      if (!isWanted) return;
      const { client } = this;
      client.setMessages(this.state.messages);
      const asked = query === "review" ? client.review() : client[query](match);
      this.whenAnswered<Outcome>(
        asked.then((answer) => ({ answer }), failureOf),
        finish,
      );
    });
    return () => {
      isWanted = false;
    };
  }

  private change(cause: GameChange["cause"], send: () => Promise<MatchMove>): void {
    const { state } = this;
    const wasPlaying = state.match?.status === "playing";
    this.changes++;
    this.client.setMessages(state.messages);
    this.whenAnswered(send(), (result) => {
      this.changes--;
      if (cause === "new") this.isDealing = false;
      if (result.ok) this.showChange(cause, result.game);
      // A quick click that followed the last move must not talk over the ending.
      else if (!(wasPlaying && result.reason === "game-over")) {
        this.showIfOther(result.game);
        state.say(result.message);
        if (cause === "move") state.emitRefusal();
      }
      if (this.changes === 0) for (const next of this.questions.splice(0)) this.prepare(next);
    });
  }

  private showChange(cause: GameChange["cause"], game: Match): void {
    const { state } = this;
    if (cause === "new") {
      this.restartClock();
      state.show(game);
      state.emitChange(cause);
      return;
    }
    state.changeGame(cause, (table) => {
      const move = (cause === "undo" ? table.match : game).moves().at(-1);
      return table.after(move?.kind as MoveKind, game.withMessages(state.messages));
    });
  }

  private showIfOther(match: Match | undefined): void {
    if (!match || this.state.holds(match)) return;
    this.restartClock();
    this.state.show(match);
  }

  /** The readings of the game that was shown say nothing about the clock of the next. */
  private restartClock(): void {
    this.state.timer.followServer(undefined);
    this.state.timer.followServer(this.client.clock);
  }

  /** The client keeps trying, so it rejects only once it is closed, and then nothing more is shown. */
  private whenAnswered<Result>(asked: Promise<Result>, use: (result: Result) => void): void {
    const { signal } = this.connection;
    asked.then(
      (result) => signal.aborted || use(result),
      (error) => {
        if (!(signal.aborted && error instanceof DigfieldError)) throw error;
      },
    );
  }

  private onChange(): void {
    const { client, state } = this;
    if (this.connection.signal.aborted) return;
    if (client.clock !== this.clock) state.timer.followServer(client.clock);
    this.clock = client.clock;
    if (client.isOffline) this.resolveOpened();
    state.host.requestUpdate();
  }
}
