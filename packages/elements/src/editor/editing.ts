import {
  DigfieldError,
  Editor,
  type EditorOptions,
  type EditorStart,
  type Help,
  type Match,
  type Tool,
} from "@digfield/play";
import type { GameEdit } from "../game/events.ts";
import type { GameState } from "../game/game-state.ts";
import type { LocalSource } from "../game/local-source.ts";
import { EditSession } from "./session.ts";

/** Opens and closes an element's editor. The game stays as it is underneath, with its clock stopped. */
export class Editing {
  session: EditSession | undefined;
  /** The editor that was closed last, so that its edits are not lost. */
  private closed: Editor | undefined;
  /** Whether the editor has shown the position of the game underneath. */
  private isOfGame = false;

  constructor(
    private readonly state: GameState,
    private readonly local: LocalSource,
  ) {}

  /** Whether the position that is shown gets an Edit button. Editing replaces the board, and tells as much as the odds. */
  get isOffered(): boolean {
    const { match, offers } = this.state;
    return match?.playable === false && !match.isRemote && offers("new") && offers("odds");
  }

  /** Whether closing returns to a game that has moves. Otherwise the edited position takes the board's place. */
  get returnsToGame(): boolean {
    const { match } = this.state;
    return match?.playable === true && match.length > 0;
  }

  /** Without a start, it keeps the open editor, or edits the position that is shown, or reopens the last editor. */
  open(given: EditorStart | Editor | undefined, options?: EditorOptions): void {
    const { state } = this;
    const { host, match } = state;
    const start =
      given ?? this.session?.editor ?? (match?.playable === false ? match : (this.closed ?? match));
    if (!start) throw new DigfieldError("invalid-option", "There is no position to edit yet.");
    const editor = (isEditor(start) ? start : Editor.of(start, options)).withMessages(state.messages);
    this.isOfGame = showsGame(editor, match);
    this.session?.answers.cancel();
    state.playback?.pause();
    state.timer.setPaused(true);
    const session = new EditSession(editor, this.local.queue, {
      offers: (tool: Tool) => state.offers(tool),
      redraw: () => host.requestUpdate(),
      board: () => state.board,
      changed: (cause) => this.emit(cause, session.editor),
      helped: (help) => this.record(help),
    });
    this.session = session;
    host.requestUpdate();
    host.updateComplete.then(
      () => session === this.session && session.nextUnsure("", { row: -1, column: 0 }),
    );
  }

  /** Opens the editor for the player. */
  start(): void {
    if (!this.isOffered) return;
    this.open(this.state.match);
    if (this.session) this.emit("open", this.session.editor);
  }

  /** Closes the editor for the player. A position that is not legal stays open, unless there is a game to return to. */
  finish(): void {
    const { session, returnsToGame } = this;
    if (!session) return;
    const { editor, answers } = session;
    const match = answers.clash ? undefined : editor.match;
    if (!returnsToGame && !match) {
      session.say(editor.messages.editor.notDone);
      return;
    }
    this.close();
    if (match && !returnsToGame) this.local.show(match);
    this.emit("close", editor);
  }

  close(): void {
    if (!this.session) return;
    this.session.answers.cancel();
    [this.closed, this.session] = [this.session.editor, undefined];
    this.state.timer.setPaused(false);
    this.state.host.requestUpdate();
  }

  /** Help with the very position of the game underneath is help with that game. */
  private record(help: Help): void {
    this.isOfGame ||= this.session !== undefined && showsGame(this.session.editor, this.state.match);
    if (!this.isOfGame || this.state.match?.help.includes(help)) return;
    this.state.updateTable((table) => table.with(table.match.withHelp(help), table.message));
  }

  private emit(cause: GameEdit["cause"], editor: Editor): void {
    const detail: GameEdit = { cause, editor };
    this.state.host.dispatchEvent(
      new CustomEvent("digfield-edit", { detail, bubbles: true, composed: true }),
    );
  }
}

/** An editor may come from another copy of the library, so `instanceof` would not recognise it. */
function isEditor(value: unknown): value is Editor {
  return typeof (value as Editor).faults === "function";
}

/** Whether an editor shows the open cells of a game in progress, whatever its flags and totals. */
function showsGame(editor: Editor, match: Match | undefined): boolean {
  if (!match?.playable || match.status !== "playing" || match.game.name !== editor.game.name) return false;
  const [edited, played] = [editor.tiles(), match.tiles()].map((tiles) =>
    tiles.map((row) => row.map(({ text }) => text).join()).join("\n"),
  );
  return match.length > 0 && edited === played;
}
