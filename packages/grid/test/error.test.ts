import { expect, test } from "vitest";
import { DigfieldError, printable } from "../src/index.ts";
import { describe } from "../src/internal.ts";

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
