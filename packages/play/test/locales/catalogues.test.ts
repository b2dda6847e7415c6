import { expect, test } from "vitest";
import { DigfieldError, explainError, GAMES, gamesIn } from "../../src/index.ts";
import { de, en } from "../../src/locales/index.ts";
import { programOf, typeErrorsOf } from "../type-errors.ts";

/** Returns each message of a catalogue with its path. */
function leavesOf(part, path = "") {
  if (typeof part !== "object") return [[path.slice(1), part]];
  return Object.entries(part).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
}

const SAME_IN_GERMAN = [
  "3BV",
  "3BV/s",
  "ZiNi",
  "Minesweeper",
  "BoneDig",
  "Start",
  "Standard",
  "Pause",
  "OK",
  "Link",
];

test("German has every message, and shares with English only the words that are the same in both", () => {
  const [english, german] = [new Map(leavesOf(en)), new Map(leavesOf(de))];
  expect([...german.keys()].sort()).toEqual([...english.keys()].sort());
  const shared = [...german].filter(([path, message]) => message === english.get(path));
  expect(shared.filter(([, message]) => !SAME_IN_GERMAN.includes(message))).toEqual([]);
});

test("no German message has a common English word in its text", () => {
  // In a function, the text is what stands in quotes. A quoted key, such as "mark", has no space.
  const textsOf = (message) =>
    typeof message === "string"
      ? [message]
      : (
          String(message)
            .replace(/\$\{[^`"}]*\}/g, " ")
            .match(/`[^`$]*`|"[^"\n]*"/g) ?? []
        ).filter((text) => text.includes(" "));
  const isEnglish = (text) => /\b(the|and|is|are|to|you|your|this|with|cells?|game|board)\b/i.test(text);
  const english = (catalogue) =>
    leavesOf(catalogue).filter(([, message]) => textsOf(message).some(isEnglish));
  expect(english(de)).toEqual([]);
  expect(english(en).filter(([, message]) => typeof message === "function").length).toBeGreaterThan(30);
});

test("an error is its own message in English, and elsewhere a sentence with any detail that names the cause", () => {
  const damaged = new DigfieldError("invalid-save", "Move 3 is refused.");
  expect(explainError(damaged, { ...en, locale: "en-GB" })).toEqual({ text: damaged.message, detail: "" });
  expect(explainError(damaged, de)).toEqual({ text: de.errors["invalid-save"], detail: damaged.message });
  expect(explainError(new DigfieldError("newer-save", "Version 9."), de).detail).toBe("");
  expect(explainError(undefined, en)).toEqual({ text: en.errors.unknown, detail: "" });
  expect(explainError(new TypeError("Offline."), de)).toEqual({
    text: de.errors.unknown,
    detail: "Offline.",
  });
});

test("gamesIn lists the games in a catalogue's words", () => {
  expect(gamesIn(en)).toEqual(GAMES);
  expect(gamesIn(de).map(({ title }) => title)).toEqual([
    "BoneDig",
    "Wahr/Falsch",
    "Minesweeper",
    "Schiffe versenken",
  ]);
});

test("a catalogue with a missing or misspelt message does not compile", { tags: ["slow"] }, () => {
  expect(typeErrorsOf(programOf("locales/messages.types.ts"))).toEqual([]);
});
