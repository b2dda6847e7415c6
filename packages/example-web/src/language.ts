import type { Messages } from "@digfield/play";
import { de, en } from "@digfield/play/locales";
import { SafeStorage } from "./storage/safe-storage.ts";

/** The page's languages. The first is for a browser that asks for none of them. */
export const CATALOGUES: readonly Messages[] = [en, de];

const storage = new SafeStorage("localStorage");

/** Stores the locale that the player has chosen, or that they follow the browser if it is undefined. */
export function storeLanguage(locale: string | undefined): void {
  if (locale === undefined) storage.remove("language");
  else storage.write("language", locale);
}

export function storedLanguage(): string | undefined {
  return catalogueOf(storage.read("language"))?.locale;
}

/** Returns the chosen catalogue, or else the first of the browser's languages that the page has. */
export function catalogueFor(chosen: string | undefined): Messages {
  return [chosen, ...navigator.languages].map(catalogueOf).find(Boolean) ?? CATALOGUES[0];
}

/** Returns a language's name in that language, so that its speakers can find it in any other. */
export function ownNameOf(locale: string): string {
  return new Intl.DisplayNames(locale, { type: "language" }).of(locale) ?? locale;
}

function catalogueOf(tag: string | undefined): Messages | undefined {
  return CATALOGUES.find(({ locale }) => locale === tag?.split("-")[0].toLowerCase());
}
