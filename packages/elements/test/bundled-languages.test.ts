import { fileURLToPath } from "node:url";
import { de, en } from "@digfield/play/locales";
import { build } from "vite";
import { expect, test } from "vitest";

const ENTRY = fileURLToPath(new URL("./user-entry.js", import.meta.url));

/** Bundles a user's module with the built packages, and returns the code. */
async function bundle(source) {
  const entry = {
    name: "entry",
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? source : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [entry],
    build: { write: false, minify: false, rolldownOptions: { input: ENTRY } },
  });
  return output[0].code;
}

/** Returns the sentences of a catalogue that are in some code. Only those in ASCII are sure to be written as they are. */
function sentencesIn(code, part) {
  if (typeof part === "object") return Object.values(part).flatMap((inner) => sentencesIn(code, inner));
  return typeof part === "string" && /^[\w ,.]{20,}$/.test(part) && code.includes(part) ? [part] : [];
}

test("a bundle holds German only if it imports it", { tags: ["slow"] }, async () => {
  const game = 'import "../dist/index.js"; import { de, en } from "@digfield/play/locales";';
  const english = await bundle(`${game} window.messages = en;`);
  expect([sentencesIn(english, de), /Zeile|Feld/.test(english)]).toEqual([[], false]);
  expect(sentencesIn(await bundle(`${game} window.messages = de;`), de).length).toBeGreaterThan(50);
});

test("the board alone holds its own section of the English catalogue, and no other", async () => {
  const code = await bundle('import "../dist/board.js";');
  expect(sentencesIn(code, { ...en, board: {}, de })).toEqual([]);
  expect(code).toContain(en.board.wrap);
});
