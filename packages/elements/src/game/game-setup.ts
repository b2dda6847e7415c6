import { mustBe } from "@digfield/common";
import {
  DigfieldError,
  type Editor,
  type EditorOptions,
  type EditorStart,
  Match,
  type Transport,
} from "@digfield/play";
import type { LitElement, PropertyValues, ReactiveController } from "lit";
import { isOwnSave } from "../worker/solver.ts";
import type { GameController } from "./controller.ts";
import { OwnSettings, ownGameOf } from "./own-game.ts";
import { RemoteSource } from "./remote-source.ts";

/** A clock that is set to this can run for centuries, and still be a safe integer. */
const MAX_MILLISECONDS = 1e15;

/** Decides which game an element shows: the server's, one that the page loaded, or one dealt from its settings. */
export class GameSetup implements ReactiveController {
  /** Resolves when the latest deal or connection has given a game, failed or been cancelled. */
  ready: Promise<void> | undefined;
  readonly settings: OwnSettings;
  /** Whether `load` was called since the last render. A loaded game overrides settings changed at the same time. */
  private loaded = false;
  /** Whether `edit` was called since the last render. Settings changed at the same time then leave the editor open. */
  private edited = false;
  /** What the game was last set up from: `local`, or the kind of value in `remote`. */
  private origin = "local";

  constructor(
    private readonly host: LitElement & { game?: unknown; remote?: unknown },
    private readonly controller: GameController,
  ) {
    host.addController(this);
    this.settings = new OwnSettings(host);
  }

  get isRemote(): boolean {
    return remoteKind(this.host.remote) !== "local";
  }

  /** An element that is only moved keeps its connection, and with it the moves that wait. */
  hostDisconnected(): void {
    queueMicrotask(() => {
      if (this.host.isConnected || !this.controller.remote) return;
      this.controller.remote.close();
      [this.controller.remote, this.origin] = [undefined, "removed"];
      this.controller.state.clear();
    });
  }

  update(changed: PropertyValues): void {
    const { host, controller } = this;
    const isEmpty = !host.hasUpdated && !controller.local.isDealing;
    const areSettingsNew = this.settings.areChanged(changed);
    const isOriginNew = this.applyOrigin(changed.has("game") && this.isRemote);
    if (!this.isRemote && !this.loaded && (isEmpty || areSettingsNew || isOriginNew))
      this.ready = controller.local.dealAndShow(() => this.settings.options());
    if (this.isRemote || (areSettingsNew && !this.edited && !this.loaded)) controller.editing.close();
    [this.loaded, this.edited] = [false, false];
  }

  edit(start: EditorStart | Editor | undefined, options: EditorOptions | undefined): void {
    if (this.isRemote)
      throw new DigfieldError("invalid-option", "No position can be edited while a referee holds the game.");
    this.applyOrigin(false);
    this.controller.editing.open(start, options);
    this.edited = true;
  }

  load(game: unknown, seconds: number): void {
    const { host, controller } = this;
    if (this.isRemote || (isMatch(game) && game.isRemote))
      throw new DigfieldError(
        "invalid-option",
        "A game that a referee holds cannot be loaded or replaced. It comes only through remote.",
      );
    const own = isOwnSave(game) ? (ownGameOf(host.game) ?? controller.state.match?.game) : undefined;
    const match = isMatch(game) ? game : Match.load(game, { game: own });
    const milliseconds = Number.isFinite(seconds) ? Math.round(seconds * 1000) : 0;
    this.applyOrigin(false);
    this.loaded = true;
    controller.editing.close();
    controller.local.show(match, Math.min(Math.max(milliseconds, 0), MAX_MILLISECONDS));
  }

  /** Drops the game if it now comes from elsewhere, and returns whether it does. */
  private applyOrigin(isGameNew: boolean): boolean {
    const { host, controller } = this;
    const { state } = controller;
    const origin = this.isRemote && !host.isConnected ? "removed" : remoteKind(host.remote);
    if (origin === this.origin && !isGameNew) return false;
    controller.local.dealer.cancel();
    controller.remote?.close();
    [controller.remote, this.origin] = [undefined, origin];
    state.timer.followServer(undefined);
    state.clear(
      origin === "invalid" ? mustBe("remote", "a function that sends a request", host.remote) : undefined,
    );
    if (origin !== "function") return true;
    // The function is read at each request, since React passes a new one at each render.
    const transport: Transport = (request) => (host.remote as Transport)(request);
    state.attempt(() => {
      controller.remote = new RemoteSource(state, transport, ownGameOf(host.game));
      this.ready = controller.remote.opened;
    });
    return true;
  }
}

/** The attribute with no value says that a function will follow, so that no board is dealt meanwhile. */
export function remoteKind(remote: unknown): "local" | "awaited" | "function" | "invalid" {
  if (remote === undefined || remote === null || remote === false) return "local";
  if (remote === "" || remote === true) return "awaited";
  return typeof remote === "function" ? "function" : "invalid";
}

/** A match may come from another copy of the library, so `instanceof` would not recognise it. */
export function isMatch(value: unknown): value is Match {
  return typeof (value as Match)?.narration === "function";
}
