import type { Messages } from "@digfield/play";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { catalogueFor, storedLanguage, storeLanguage } from "./language.ts";
import { storedTheme, storeTheme, type Theme } from "./storage/theme.ts";

/** The theme and the language, which apply to the whole document. It lives as long as the page. */
export class Preferences implements ReactiveController {
  theme = storedTheme();
  /** The locale that the player has chosen, or undefined if the page follows the browser. */
  language = storedLanguage();
  messages = catalogueFor(this.language);

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
    addEventListener("languagechange", () => this.setMessages(catalogueFor(this.language)));
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    storeTheme(theme);
    this.host.requestUpdate();
  }

  setLanguage(locale: string | undefined): void {
    this.language = locale;
    storeLanguage(locale);
    this.setMessages(catalogueFor(locale));
  }

  setMessages(messages: Messages): void {
    this.messages = messages;
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    document.documentElement.dataset.theme = this.theme;
    document.documentElement.lang = this.messages.locale;
    document.querySelector("meta[name=description]")?.setAttribute("content", this.messages.page.description);
  }
}
