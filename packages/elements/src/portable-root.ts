import type { CSSResult, LitElement } from "lit";

/**
 * Creates an element's shadow root, whose styles follow it into any document, such as an iframe's. Lit's own style
 * sheets belong to the document that loaded the script: another refuses them, and a move drops them.
 */
export function createPortableRoot(host: LitElement): ShadowRoot {
  const { shadowRootOptions, elementStyles } = host.constructor as typeof LitElement;
  const root = host.shadowRoot ?? host.attachShadow(shadowRootOptions);
  host.addController({
    hostConnected(): void {
      const view = host.ownerDocument.defaultView;
      if (!view) return;
      const sheets = elementStyles.map((style) => sheetOf(style as CSSResult, host.ownerDocument, view));
      // A page may have added sheets of its own.
      const others = [...(root.adoptedStyleSheets ?? [])].filter((sheet) => !sheets.includes(sheet));
      root.adoptedStyleSheets = [...sheets, ...others];
    },
  });
  return root;
}

/** The sheets of each document, so that all its elements share them. */
const SHEETS = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

function sheetOf(
  style: CSSResult,
  page: Document,
  view: NonNullable<Document["defaultView"]>,
): CSSStyleSheet {
  const sheets = SHEETS.get(page) ?? new Map<CSSResult, CSSStyleSheet>();
  let sheet = sheets.get(style);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    SHEETS.set(page, sheets.set(style, sheet));
  }
  return sheet;
}
