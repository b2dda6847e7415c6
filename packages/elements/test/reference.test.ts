import { readdirSync, readFileSync } from "node:fs";
import { GAMES } from "@digfield/play";
import { expect, test } from "vitest";
import { tableUnder } from "../../tooling/src/manual-tables.ts";

// The API reference includes these tables of the manual in the pages of `GameElement` and `GameDisplay`.
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const manual = read("../../../docs/elements.md");
const source = readdirSync(new URL("../src", import.meta.url), { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => read(`../src/${file}`))
  .join("\n");

/** The rows of the table under a heading, as arrays of cells without their backticks. */
const table = (heading) =>
  tableUnder(heading, manual).map((row) => row.map((text) => text.replaceAll("`", "")));

const namesIn = (...headings) => headings.flatMap(table).flatMap(([names]) => names.split(", "));
const found = (pattern) => [...new Set(Array.from(source.matchAll(pattern), ([, name]) => name))].sort();

test.each(GAMES)("the attributes of $title are documented with their values and defaults", (game) => {
  const valuesOf = ({ choices, range }) =>
    choices?.map(({ value }) => value).join(", ") ??
    (range ? `${range.least} to ${range.most}` : expect.any(String));
  const documented = table("Attributes").filter(([name]) => name === game.name);
  expect(documented.map((row) => row.slice(1, 4))).toEqual(
    game.settings.map((setting) => [setting.name, valuesOf(setting), String(setting.default) || "none"]),
  );
  expect(table("Attributes")[0][2].split(", ")).toContain(game.name);
});

test.each(GAMES)("each setting of $title is a typed property of GameElement", ({ settings }) => {
  const element = read("../src/game/game-element.ts");
  for (const { name, choices = [] } of settings) {
    const [, type] = new RegExp(`declare "?${name}"?:([^;]+);`).exec(element) ?? [];
    expect(type, name).toBeDefined();
    for (const { value } of choices) expect(type, name).toContain(`"${value}"`);
  }
});

test("the documented custom properties are those that the styles read", () => {
  expect(namesIn("CSS custom properties").sort()).toEqual(found(/var\((--digfield-[a-z-]+)/g));
});

test("every part is documented", () => {
  expect(namesIn("CSS parts")).toEqual(expect.arrayContaining(found(/ part="([a-z]+)/g)));
});

test("the documented events are those that are typed", () => {
  expect(namesIn("Events", "Board events").sort()).toEqual(found(/"(digfield-[a-z]+)": CustomEvent/g));
});
