import type { Key } from "@digfield/console-io";
import { type MoveKind, type Position, Table } from "@digfield/play";
import type { Scene } from "../draw/screen.ts";
import { type Binding, bindingsOf, legendOf } from "./bindings.ts";
import { type Answer, askToConfirm, type Question } from "./questions.ts";
import type { Session } from "./session.ts";
import { attempt, endingText } from "./turns.ts";

const EDGE = Number.POSITIVE_INFINITY;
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
    home: [0, -EDGE],
    end: [0, EDGE],
    pageup: [-EDGE, 0],
    pagedown: [EDGE, 0],
  }),
);

const QUIT_QUESTION = askToConfirm("Quit, and lose this game? It is not saved.", { agreed: "quit" });
const AFTER_THE_END = "Press v to review, n for a new board, or u to undo.";

/** Takes the keys of the full screen. It holds the cursor and the table, and draws nothing. */
export class Keys {
  /** Whether the player has quit. */
  hasQuit = false;
  private table: Table;
  private cursor: Position = { row: 0, column: 0 };
  private page = 0;
  private question: Question | undefined;
  private readonly bindings: Binding[];

  constructor(
    private readonly session: Session,
    greeting: string,
  ) {
    this.table = Table.of(session.match, greeting);
    this.bindings = bindingsOf(session.match.game, {
      play: (kind) => this.play(kind),
      follow: (next) => this.follow(next),
    });
  }

  /** Obeys a key. */
  press(key: Key): void {
    const { question } = this;
    const step = STEPS.get(key);
    const binding = this.bindings.find(({ keys }) => keys.includes(key));
    if (key === "paste") this.act(() => this.table.say("A paste does nothing here."));
    else if (key === "q") this.quit();
    else if (question) this.act(() => this.follow(question.answer(key)));
    else if (binding) {
      this.act(() => binding.run(this.table));
      if (binding.points) this.cursor = this.table.focus ?? this.cursor;
    } else if (step) this.cursor = { row: this.cursor.row + step[0], column: this.cursor.column + step[1] };
    else if (key === "tab") this.page++;
    const { cells } = this.table.match.view();
    const within = (index: number, count: number): number => Math.max(Math.min(index, count - 1), 0);
    this.cursor = {
      row: within(this.cursor.row, cells.length),
      column: within(this.cursor.column, cells[0].length),
    };
  }

  /** Obeys a key while the window is too small for the board. A move that the player cannot see is not made. */
  pressUnseen(key: Key): void {
    if (key === "q" || this.questionBeforeQuit) this.press(key);
  }

  /** The question that `q` has put, while it waits for an answer. */
  get questionBeforeQuit(): string | undefined {
    return this.question === QUIT_QUESTION ? QUIT_QUESTION.text : undefined;
  }

  scene(): Scene {
    const { table, cursor, page } = this;
    return {
      table: table.say([table.message, this.session.saveNotice].filter(Boolean).join(" ")),
      cursor,
      page,
      keys: legendOf(this.bindings, table),
    };
  }

  private act(run: () => Table): void {
    [this.question, this.page] = [undefined, 0];
    const table = attempt(this.table, () => {
      const next = run();
      // Odds that cannot be had are refused here, where there is someone to tell, and not while drawing.
      next.odds();
      return next;
    });
    const ended = table.match !== this.table.match && table.match.status !== "playing";
    this.session.update(table.match);
    this.table = ended ? table.say(`${table.message} ${endingText(table.match)} ${AFTER_THE_END}`) : table;
  }

  private quit(): void {
    this.act(() => this.follow(this.session.isUnsaved ? QUIT_QUESTION : { agreed: "quit" }));
  }

  private play(kind: MoveKind): Table {
    const table = this.table.play(kind, this.cursor);
    return this.table.shown.status === "playing" ? table : table.say(`${table.message} ${AFTER_THE_END}`);
  }

  /** Asks a question, or carries out what came of one. */
  private follow(next: Answer): Table {
    const { session, table } = this;
    if (typeof next === "string") return table.say(next);
    if ("answer" in next) {
      this.question = next;
      return table.say(next.text);
    }
    if (!("change" in next)) {
      this.hasQuit = true;
      return table;
    }
    const question = !("agreed" in next) && session.questionBeforeNew;
    if (question) return this.follow(askToConfirm(question, { ...next, agreed: "new" }));
    const dealt = table.with(session.another(next.change));
    // Odds that are refused must stop the new board before it is saved.
    dealt.odds();
    session.start(dealt.match);
    return dealt;
  }
}
