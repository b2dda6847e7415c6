import type { Key } from "@digfield/console-io";
import { type MoveKind, type Position, Table } from "@digfield/play";
import { neighbourTableOf } from "../draw/neighbours.ts";
import type { ScreenState } from "../draw/screen.ts";
import { endingText, tryAction } from "./actions.ts";
import { type Binding, bindingsOf, legendOf } from "./bindings.ts";
import { movedCursor, nearestCell } from "./cursor.ts";
import { askToConfirm, type KeyResult, type Question } from "./questions.ts";
import type { Session } from "./session.ts";

const EDGE = Number.POSITIVE_INFINITY;
const CURSOR_MOVES = new Map<Key, [number, number]>(
  Object.entries({
    up: [-1, 0],
    k: [-1, 0],
    down: [1, 0],
    j: [1, 0],
    left: [0, -1],
    h: [0, -1],
    right: [0, 1],
    l: [0, 1],
    home: [0, -EDGE],
    end: [0, EDGE],
    pageup: [-EDGE, 0],
    pagedown: [EDGE, 0],
  }),
);

const QUIT_QUESTION = askToConfirm("Quit, and lose this game? It is not saved.", { quit: true });

function gameOverHelp({ match }: Table): string {
  return `Press ${match.game.tools.includes("review") ? "v to review, n for a new board," : "n for a new board,"} or u to undo.`;
}

/** Handles the keys of the full screen. It holds the cursor and the table, and does no drawing. */
export class ScreenController {
  /** Whether the player has quit. */
  hasQuit = false;
  private table: Table;
  private cursor: Position;
  private page = 0;
  private question: Question | undefined;
  private readonly bindings: Binding[];

  constructor(
    private readonly session: Session,
    greeting: string,
  ) {
    this.table = Table.of(session.match, greeting);
    this.cursor = nearestCell(neighbourTableOf(session.match), { row: 0, column: 0 });
    this.bindings = bindingsOf(session.match.game, {
      play: (kind) => this.play(kind),
      handle: (outcome) => this.handle(outcome),
    });
  }

  /** Handles a key. */
  press(key: Key): void {
    const { question } = this;
    const step = CURSOR_MOVES.get(key);
    const binding = this.bindings.find(({ keys }) => keys.includes(key));
    if (key === "paste") this.perform(() => this.table.say("Pasted text is ignored here."));
    else if (key === "q") this.quit();
    else if (question) this.perform(() => this.handle(question.answer(key)));
    else if (binding) {
      this.perform(() => binding.run(this.table));
      if (binding.movesCursor) this.cursor = this.table.focus ?? this.cursor;
    } else if (step) this.cursor = movedCursor(neighbourTableOf(this.table.match), this.cursor, step);
    else if (key === "tab") this.page++;
    this.cursor = nearestCell(neighbourTableOf(this.table.match), this.cursor);
  }

  /** Handles a key while the window is too small for the board. Only quitting works, so no move is made unseen. */
  pressWhileTooSmall(key: Key): void {
    if (key === "q" || this.quitQuestion) this.press(key);
  }

  /** The confirmation for quitting, while it is waiting for an answer. */
  get quitQuestion(): string | undefined {
    return this.question === QUIT_QUESTION ? QUIT_QUESTION.text : undefined;
  }

  state(): ScreenState {
    const { table, cursor, page } = this;
    return {
      table: table.say([table.message, this.session.saveNotice].filter(Boolean).join(" ")),
      cursor,
      page,
      keys: legendOf(this.bindings, table),
    };
  }

  private perform(run: () => Table): void {
    [this.question, this.page] = [undefined, 0];
    const table = tryAction(this.table, () => {
      const next = run();
      // Computing the odds can fail. That is done here, where the error can be shown, and not while drawing.
      next.odds();
      return next;
    });
    const ended = table.match !== this.table.match && table.match.status !== "playing";
    this.session.update(table.match);
    this.table = ended
      ? table.say(`${table.message} ${endingText(table.match)} ${gameOverHelp(table)}`)
      : table;
  }

  private quit(): void {
    this.perform(() => this.handle(this.session.isUnsaved ? QUIT_QUESTION : { quit: true }));
  }

  private play(kind: MoveKind): Table {
    const table = this.table.play(kind, this.cursor);
    return this.table.shown.status === "playing"
      ? table
      : table.say(`${table.message} ${gameOverHelp(table)}`);
  }

  /** Shows a message, asks a question, quits or starts a new board. */
  private handle(outcome: KeyResult): Table {
    const { session, table } = this;
    if (typeof outcome === "string") return table.say(outcome);
    if ("answer" in outcome) {
      this.question = outcome;
      return table.say(outcome.text);
    }
    if ("quit" in outcome) {
      this.hasQuit = true;
      return table;
    }
    const question = !outcome.confirmed && session.newBoardQuestion;
    if (question) return this.handle(askToConfirm(question, { ...outcome, confirmed: true }));
    const dealt = table.with(session.another(outcome.newBoard));
    // If the odds cannot be computed for the new board, that must fail before the board is saved.
    dealt.odds();
    session.start(dealt.match);
    return dealt;
  }
}
