import type { Key } from "@digfield/console-io";
import {
  DIFFICULTIES,
  type Field,
  MAX_SIDE,
  MIN_SIDE,
  type MoveKind,
  type Position,
} from "@digfield/truefalse";
import { analyze, hint } from "@digfield/truefalse/solver";
import type { Odds } from "./engine.ts";
import { numbersIn } from "./entry.ts";
import type { FieldChange } from "./field-dealer.ts";
import { fieldEngine } from "./field-engine.ts";
import { endingText, playMove } from "./field-moves.ts";
import type { Scene } from "./field-screen.ts";
import { flagLetters } from "./field-text.ts";
import type { Session } from "./session.ts";
import { attempt, hintText } from "./words.ts";

const STEPS = new Map<Key, [number, number]>(
  Object.entries({
    up: [-1, 0],
    k: [-1, 0],
    down: [1, 0],
    j: [1, 0],
    left: [0, -1],
    h: [0, -1],
    right: [0, 1],
    l: [0, 1],
    home: [0, Number.NEGATIVE_INFINITY],
    end: [0, Number.POSITIVE_INFINITY],
    pageup: [Number.NEGATIVE_INFINITY, 0],
    pagedown: [Number.POSITIVE_INFINITY, 0],
  }),
);

/** What each key does in full-screen True/False. It holds the cursor and the message, and draws nothing. */
export class FieldKeys {
  private cursor: Position = { row: 0, column: 0 };
  private clues: Position[] = [];
  private page = 0;
  /** Which of the engine's odds are shown, if any, and the game that they were worked out for. */
  private shownOdds: number | undefined;
  private odds: { game: Field; all: Odds[] } | undefined;
  /** Takes the next key, while a question is open. */
  private answer: ((key: Key) => string) | undefined;

  private readonly actions = new Map<Key, () => string>(
    Object.entries({
      space: () => this.play("reveal"),
      enter: () => this.play("reveal"),
      m: () => this.play("mark"),
      f: () => this.play("mark"),
      c: () => this.play("chord"),
      "?": () => this.hint(),
      o: () => this.nextOdds(),
      u: () => this.session.undo(),
      n: () => this.askNew(),
      s: () => this.askSize(""),
      d: () => this.askDifficulty(),
    }),
  );

  constructor(
    private readonly session: Session<Field, FieldChange>,
    private message: string,
  ) {}

  /** Obeys a key. */
  press(key: Key): void {
    const { answer } = this;
    const step = STEPS.get(key);
    const action = answer ? (): string => answer(key) : this.actions.get(key);
    if (action) {
      [this.answer, this.clues, this.page] = [undefined, [], 0];
      this.message = attempt(action);
    } else if (step) this.cursor = { row: this.cursor.row + step[0], column: this.cursor.column + step[1] };
    else if (key === "tab") this.page++;
    const { rows, columns } = this.session.game.view();
    const within = (index: number, count: number): number => Math.max(Math.min(index, count - 1), 0);
    this.cursor = { row: within(this.cursor.row, rows), column: within(this.cursor.column, columns) };
  }

  scene(): Scene {
    const { game, saveProblem } = this.session;
    const over = game.status !== "playing";
    return {
      view: game.view(),
      flags: over ? flagLetters(game) : undefined,
      cursor: this.cursor,
      clues: this.clues,
      odds: over || this.shownOdds === undefined ? undefined : this.allOdds()[this.shownOdds],
      message: [this.message, saveProblem].filter(Boolean).join(" "),
      page: this.page,
    };
  }

  private play(kind: MoveKind): string {
    const { session } = this;
    const next = "Press n for a new board, or u to undo.";
    if (session.game.status !== "playing") return `The game is over. ${next}`;
    const outcome = playMove(session, kind, this.cursor);
    return session.game.status === "playing" ? outcome : `${outcome} ${endingText(session.game)} ${next}`;
  }

  private hint(): string {
    const advice = hint(this.session.game.view());
    if (advice) [this.cursor, this.clues] = [advice.position, advice.clues];
    return hintText(advice);
  }

  private nextOdds(): string {
    if (this.session.game.status !== "playing") return "The game is over, so there are no odds.";
    const next = (this.shownOdds ?? -1) + 1;
    this.shownOdds = next < this.allOdds().length ? next : undefined;
    if (this.shownOdds === undefined) return "The odds are hidden.";
    return `Press o again ${next === 0 ? "for treasure" : "to hide the odds"}.`;
  }

  private allOdds(): Odds[] {
    const { game } = this.session;
    if (this.odds?.game !== game) this.odds = { game, all: fieldEngine.odds(analyze(game.view())) };
    return this.odds.all;
  }

  /** The key for a new board lies beside those for playing, so a game in progress is not left on one slip. */
  private askNew(): string {
    const { game } = this.session;
    if (game.status !== "playing" || game.moves().length === 0) return this.renew({});
    this.answer = (key): string => (key === "n" || key === "y" ? this.renew({}) : "The game goes on.");
    return "Leave this game for a new board? Press n again to do so, or any other key to play on.";
  }

  private askSize(typed: string): string {
    this.answer = (key): string => {
      if (key === "escape") return "The size stays as it is.";
      if (key === "backspace") return this.askSize(typed.slice(0, -1));
      if (key !== "enter")
        return this.askSize(
          (typed + (/^\d$/.test(key) ? key : /^(space|[,x])$/.test(key) ? " " : "")).slice(0, 9),
        );
      const [rows, columns, more] = numbersIn(typed.trim().split(/ +/)) ?? [];
      if (columns !== undefined && more === undefined) return this.renew({ rows, columns });
      return `Type two numbers, such as 6 8. ${this.askSize("")}`;
    };
    return `Rows and columns, each ${MIN_SIDE} to ${MAX_SIDE}, then Enter (Esc cancels): ${typed}_`;
  }

  private askDifficulty(): string {
    this.answer = (key): string => {
      const difficulty = DIFFICULTIES.find((name) => name[0] === key);
      return difficulty ? this.renew({ difficulty }) : "The difficulty stays as it is.";
    };
    return `Difficulty: ${DIFFICULTIES.map((name) => `${name[0]} for ${name}`).join(", ")} (Esc cancels).`;
  }

  private renew(change: FieldChange): string {
    const started = this.session.renew(undefined, change);
    const { game } = this.session;
    return game.status === "playing"
      ? started
      : `${started} The opening revealed everything. ${endingText(game)}`;
  }
}
