import { html, nothing, type TemplateResult } from "lit";
import { PageElement } from "./page-element.ts";

export interface MenuItem {
  label: string;
  run(): void;
  /** The state of a radio item or a checkbox. It is undefined for an ordinary item. */
  checked?: boolean;
  checkbox?: boolean;
  disabled?: boolean;
  /** The item's keyboard shortcut. */
  key?: string;
  /** The language of the label, if it is not that of the page. */
  lang?: string;
}

export interface Menu {
  label: string;
  /** The current value, which is shown in the menu's title. */
  value?: string;
  /** Whether the values are too long for a narrow window, where the title then shows the label instead. */
  hasLongValues?: boolean;
  /** A symbol that stands for the label on the smallest phones. */
  sign?: string;
  groups: { label?: string; items: MenuItem[] }[];
}

/** Returns a radio item. Choosing the item that is already checked does nothing. */
export function choice(label: string, checked: boolean, choose: () => void): MenuItem {
  return { label, checked, run: () => checked || choose() };
}

/** Renders a menu's title. The styles choose which parts a phone shows, and screen readers get them all. */
function titleOf({ label, value, sign }: Menu): TemplateResult | string {
  if (value) return html`<span class="name">${label}</span><span class="colon">: </span><b>${value}</b>`;
  return sign
    ? html`<span class="word">${label}</span><span class="sign" data-sign=${sign} aria-hidden="true"></span>`
    : label;
}

/**
 * A menu bar that follows the ARIA menubar pattern. It fires `menu-open` so that its items can be brought up to date,
 * and `menu-done` when the focus should return to the game.
 */
export class MenuBar extends PageElement {
  static override properties = {
    menus: { attribute: false },
    current: { state: true },
    open: { state: true },
  };

  menus: Menu[] = [];
  /** The index of the menu whose title is the bar's only tab stop. */
  private current = 0;
  private open = false;

  protected override willUpdate(): void {
    if (this.current >= this.menus.length) this.current = 0;
  }

  protected override render(): TemplateResult {
    return html`<div role="menubar" aria-label="Digfield" @keydown=${this.onKey} @focusout=${this.onFocusOut}>
      ${this.menus.map((menu, index) => this.menu(menu, index))}
    </div>
    ${this.open ? html`<div class="backdrop" @mousedown=${(event: Event) => event.preventDefault()} @click=${this.dismiss}></div>` : nothing}`;
  }

  private menu(menu: Menu, index: number): TemplateResult {
    const { label, groups } = menu;
    const open = this.open && index === this.current;
    return html`<div role="none" class="menu">
      <div role="menuitem" class="title" ?data-long=${menu.hasLongValues} aria-haspopup="menu" aria-expanded=${open} tabindex=${index === this.current ? 0 : -1}
        @click=${() => this.show(index, !open)}
        @pointerenter=${({ pointerType }: PointerEvent) => pointerType === "mouse" && this.open && !open && this.show(index, true)}
      >${titleOf(menu)}</div>
      ${
        open
          ? html`<div role="menu" aria-label=${label} tabindex="0">${groups.map(
              (group) =>
                html`<div role="group" aria-label=${group.label ?? nothing}>${group.items.map((item) => this.item(item))}</div>`,
            )}</div>`
          : nothing
      }
    </div>`;
  }

  private item(item: MenuItem): TemplateResult {
    const checkable = item.checkbox ? "menuitemcheckbox" : "menuitemradio";
    return html`<div role=${item.checked === undefined ? "menuitem" : checkable} class="item" tabindex="-1" lang=${item.lang ?? nothing}
      aria-checked=${item.checked ?? nothing} aria-disabled=${item.disabled || nothing} aria-keyshortcuts=${item.key ?? nothing}
      @click=${() => this.choose(item)}
    >${item.label}${item.key ? html`<kbd aria-hidden="true">${item.key}</kbd>` : nothing}</div>`;
  }

  private choose(item: MenuItem): void {
    if (item.disabled) return;
    this.dismiss();
    item.run();
  }

  private dismiss(): void {
    this.open = false;
    this.emit("menu-done", undefined);
  }

  /** Moves to a menu, and focuses its title or one of its items. Both indices wrap around. */
  private async show(menu: number, open: boolean, item?: number): Promise<void> {
    this.current = (menu + this.menus.length) % this.menus.length;
    // The title is focused first, so that the focus is not lost when an item is removed.
    this.all(".title")[this.current].focus();
    if (open && !this.open) this.emit("menu-open", undefined);
    this.open = open;
    await this.updateComplete;
    const items = this.all(".item");
    if (open && item !== undefined) items.at(item % items.length)?.focus();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { open } = this;
    const target = event.target as HTMLElement;
    // A screen reader can put the focus on any title, and not only on the tab stop.
    const current = this.all(".menu").findIndex((menu) => menu.contains(target));
    const item = this.all(".item").indexOf(target);
    const inMenu = item >= 0;
    const goTo = (index: number): unknown =>
      inMenu ? this.show(current, true, index) : this.show(index, open);
    const activate = (): unknown => (inMenu ? target.click() : this.show(current, true, 0));
    const actions: Record<string, (() => unknown) | undefined> = {
      ArrowLeft: () => this.show(current - 1, open, inMenu ? 0 : undefined),
      ArrowRight: () => this.show(current + 1, open, inMenu ? 0 : undefined),
      ArrowDown: () => this.show(current, true, item + 1),
      ArrowUp: () => this.show(current, true, inMenu ? item - 1 : -1),
      Home: () => goTo(0),
      End: () => goTo(-1),
      Enter: activate,
      " ": activate,
      Escape: () => this.show(current, false),
    };
    const action = actions[event.key];
    if (event.key === "Tab") this.show(current, false);
    if (!action && event.key.length > 1) return;
    event.preventDefault();
    if (action) {
      action();
      return;
    }
    // Typing a letter moves to the next entry that starts with it.
    const entries = this.all(inMenu ? ".item" : ".title");
    const matches = entries.flatMap((entry, index) =>
      entry.textContent?.toLowerCase().startsWith(event.key.toLowerCase()) ? [index] : [],
    );
    if (matches.length > 0) goTo(matches.find((index) => index > entries.indexOf(target)) ?? matches[0]);
  }

  private onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!this.contains(relatedTarget as Node | null)) this.open = false;
  }

  private all(selector: string): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>(selector)];
  }
}
