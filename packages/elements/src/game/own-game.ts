import { hasHiddenState, isRecord } from "@digfield/common";
import { type Definition, DigfieldError, defineGame, type Game, type MatchOptions } from "@digfield/play";
import type { LitElement, PropertyValues } from "lit";
import { optionsOf, SETTINGS } from "./settings.ts";

const defined = new WeakMap<object, Game>();

/** Returns the game that the `game` property holds, if that is an object. Throws for a definition that is not valid. */
export function ownGameOf(value: unknown): Game | undefined {
  if (!isRecord(value)) return undefined;
  if (hasHiddenState(value)) return value as unknown as Game;
  if (!defined.has(value)) defined.set(value, defineGame(value as unknown as Definition<unknown>));
  return defined.get(value);
}

/** Whether an error reports a fault in a game's definition. */
export function isGameFault(error: unknown): error is DigfieldError {
  return error instanceof DigfieldError && error.code === "invalid-game";
}

/**
 * Makes the settings of a game from `defineGame` attributes and properties of one element. Their names are not known
 * when the class is registered, so they cannot be declared as those of Digfield's games are.
 */
export class OwnSettings {
  private readonly values = new Map<string, unknown>();
  private observer: MutationObserver | undefined;

  constructor(private readonly host: LitElement & { game?: unknown }) {}

  /** Whether an update changes any setting, or the game itself. */
  areChanged(changed: PropertyValues): boolean {
    return [...SETTINGS, ...this.names()].some((name) => changed.has(name));
  }

  /** Returns the options that the element asks for. Throws if its `game` is a definition that is not valid. */
  options(): MatchOptions {
    const game = ownGameOf(this.host.game);
    const own = this.names().map((name) => [name, this.values.get(name) ?? ""]);
    return {
      ...optionsOf(this.host),
      ...Object.fromEntries(own.filter(([, value]) => value !== "")),
      ...(game && { game }),
    };
  }

  /** Applies the attribute changes that the observer has not reported yet. */
  flush(records = this.observer?.takeRecords() ?? []): void {
    for (const { attributeName: name } of records)
      if (name && this.values.has(name)) this.set(name, this.attribute(name));
  }

  /** Returns the names of the game's settings that the class does not declare, and starts to follow any new ones. */
  private names(): string[] {
    const names = this.settings().flatMap(({ name }) => (SETTINGS.includes(name) ? [] : [name]));
    for (const name of names) if (!this.values.has(name)) this.follow(name);
    return names;
  }

  private settings(): Game["settings"] {
    try {
      return ownGameOf(this.host.game)?.settings ?? [];
    } catch {
      // `options` reports the error.
      return [];
    }
  }

  private follow(name: string): void {
    const { host } = this;
    // A name that the element already uses, such as `title` or `hint`, can only be an attribute.
    const assigned = Object.getOwnPropertyDescriptor(host, name)?.value;
    const isFree = !(name in Object.getPrototypeOf(host)) && !isRecord(assigned);
    this.values.set(name, (isFree ? assigned : undefined) ?? this.attribute(name));
    if (isFree)
      Object.defineProperty(host, name, {
        configurable: true,
        get: () => this.values.get(name),
        set: (value) => this.set(name, value),
      });
    this.observer ??= new MutationObserver((records) => this.flush(records));
    this.observer.observe(host, { attributeFilter: [...this.values.keys()] });
  }

  private attribute(name: string): string | undefined {
    const text = this.host.getAttribute(name) ?? undefined;
    return text === "" && this.settings().some((one) => one.name === name && one.switch) ? "true" : text;
  }

  private set(name: string, value: unknown): void {
    const old = this.values.get(name);
    this.values.set(name, value);
    // The third argument stands in for a declaration. Values are compared as text, as those of other settings are.
    if (String(value ?? "") !== String(old ?? ""))
      this.host.requestUpdate(name, old, { attribute: false, hasChanged: () => true });
  }
}
