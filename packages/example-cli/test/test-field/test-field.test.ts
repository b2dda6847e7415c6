import { ConsoleIO } from "@digfield/console-io";
import { expect, test } from "vitest";
import { TestField } from "../../src/test-field/test-field.ts";

function report(checks) {
  const written = [];
  const status = TestField.main(new ConsoleIO({ output: { write: (text) => written.push(text) } }), checks);
  return [status, written.join("")];
}

test("T15: TestField passes its own checks", () => {
  expect(report()).toEqual([0, expect.stringMatching(/(\d\d) of \1 checks passed/)]);
});

test("TestField prints what it expected and what it got, and fails if they differ", () => {
  expect(report([["sum", 3, () => 1 + 1]])).toEqual([
    1,
    expect.stringMatching(/FAIL sum\n +expected 3\n +got +2/),
  ]);
});
