import { createRequire } from "node:module";
import { describe } from "@digfield/common";
import { expect, test } from "vitest";
import { DigfieldError, printable } from "../src/index.ts";

test("what a terminal would obey is spelled out", () => {
  expect(printable("a\u001b[2J\n\u009b\u202eé🦴")).toBe("a\\u001b[2J\\u000a\\u009b\\u202eé🦴");
  expect(new DigfieldError("invalid-text", "a\u0007").message).toBe("a\\u0007");
});

test("describing a value is short, and runs none of its code", () => {
  expect(describe("x".repeat(999))).toHaveLength(43);
  expect(describe(Object.create(null))).toBe("an object");
  expect(describe({ toString: 1 })).toBe("an object");
  expect(describe(Symbol("s"))).toBe("Symbol(s)");
});

const required = createRequire(import.meta.url)("../dist/index.cjs").DigfieldError;
const imported = (await import("../dist/index.js")).DigfieldError;

test.each([
  ["CommonJS", required, imported],
  ["ES module", imported, required],
])("an error of the %s build is an instance of the other build's class", (_, Own, Other) => {
  class Narrower extends Own {}
  class Sibling extends Own {}
  const [error, narrower] = [new Own("io-failed", "a"), new Narrower("io-failed", "a")];
  const classesOf = (value) => [Error, Own, Other, Narrower, Sibling].filter((kind) => value instanceof kind);
  expect(Own).not.toBe(Other);
  expect(classesOf(error)).toEqual([Error, Own, Other]);
  expect(classesOf(narrower)).toEqual([Error, Own, Other, Narrower]);
  expect(classesOf(Object.assign(new Error("a"), error))).toEqual([Error]);
  expect([null, undefined, "a", 1, { ...error }].flatMap(classesOf)).toEqual([]);
});
