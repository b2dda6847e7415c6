import dialog from "./dialog.css?inline";
import frame from "./frame.css?inline";
import menu from "./menu.css?inline";
import picture from "./picture.css?inline";
import records from "./records.css?inline";
import theme from "./theme.css?inline";

/** Adds the page's styles. Unlike a `<style>` element, a constructed sheet needs nothing from a Content Security Policy. */
export function adoptStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([theme, frame, menu, dialog, records, picture].join(""));
  document.adoptedStyleSheets = [sheet];
}
