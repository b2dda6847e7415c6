import type { Messages } from "@digfield/play";

/** The catalogues that a `lang` attribute can choose. Only the one-script build adds any, so a bundle holds none unasked. */
export const BUILT_IN_CATALOGUES: Messages[] = [];

/** Returns the built-in catalogue for the `lang` of an element, or of its nearest ancestor that has one. */
export function catalogueForLang(element: Element): Messages | undefined {
  if (BUILT_IN_CATALOGUES.length === 0) return undefined;
  const tag = element.closest("[lang]")?.getAttribute("lang");
  if (typeof tag === "string")
    return BUILT_IN_CATALOGUES.find(({ locale }) => locale === tag.split("-")[0].toLowerCase());
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host && catalogueForLang(host);
}
