// These functions run in the page, so each is self-contained.

/**
 * Derives a catalogue from the English one, with full-width letters in place of ASCII. A capitalised argument stays as
 * it is, so that English which is passed through a message is still found.
 */
export function pseudoLocale(en) {
  const widen = (text) =>
    text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  const widenAround = (text, [kept, ...others]) =>
    kept === undefined
      ? widen(text)
      : text
          .split(kept)
          .map((part) => widenAround(part, others))
          .join(kept);
  const isText = (argument) => typeof argument === "string" && /^[A-Z][a-z]/.test(argument);
  const map = (part) => {
    if (typeof part === "string") return widen(part);
    if (typeof part === "function") return (...given) => widenAround(part(...given), given.filter(isText));
    if (Array.isArray(part)) return part.map(map);
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, map(inner)]));
  };
  return { ...map(en), locale: "qps-ploc" };
}

/**
 * Returns all that a player could read or hear, in shadow trees too, by the language that it is marked with:
 * `{ de: ["Tipp"], en: ["line 1: …"] }`.
 */
export function textsByLanguage() {
  const attributes = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"];
  const found = {};
  const add = (lang, text) => {
    found[lang] ??= [];
    if (text?.trim()) found[lang].push(text.trim());
  };
  const walk = (node, inherited) => {
    if (node instanceof Text) add(inherited, node.data);
    if (!(node instanceof Element) || node.matches("script, style, noscript")) return;
    const lang = node.getAttribute("lang") ?? inherited;
    for (const name of attributes) add(lang, node.getAttribute(name));
    if (node.matches("meta[name=description]")) add(lang, node.content);
    for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) walk(child, lang);
  };
  walk(document.documentElement, "");
  return found;
}
