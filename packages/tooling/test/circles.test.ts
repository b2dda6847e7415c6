import { expect, test } from "vitest";
import { circlesIn, importsOf, SOURCES } from "./sources.ts";

test("no source imports itself by way of others", () => {
  expect(circlesIn(SOURCES)).toEqual([]);
});

test("a circle is noticed through types, exports and folders", () => {
  const sources = Object.entries({
    "a.ts": 'import type { B } from "./in/b.ts"; import "./d.ts";',
    "in/b.ts": 'export { c } from "../c.ts";',
    "c.ts": 'import "./d.ts"; await import("./a.ts");',
    "d.ts": 'import "lit";',
  }).map(([name, text]) => ({ name, imports: importsOf(text) }));
  expect(circlesIn(sources)).toEqual(["a.ts > in/b.ts > c.ts > a.ts"]);
});
