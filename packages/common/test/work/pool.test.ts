import { expect, test } from "vitest";
import { createPool } from "../../src/work/pool.ts";

const newLender = () =>
  createPool({
    make: (length: number) => new Uint8Array(length),
    fits: (scratch, length) => scratch.length >= length,
    isWorthKeeping: (scratch) => scratch.length <= 100,
  });
const itself = (scratch) => scratch;

test("memory is lent again if it fits, and made afresh if not", () => {
  const lend = newLender();
  const first = lend(10, itself);
  expect(lend(5, itself)).toBe(first);
  expect(lend(20, itself)).toHaveLength(20);
});

test("big memory is not kept", () => {
  const lend = newLender();
  expect(lend(101, itself)).not.toBe(lend(101, itself));
});

test("a call within a call has memory of its own", () => {
  const lend = newLender();
  lend(10, itself);
  lend(10, (outer) => expect(lend(10, itself)).not.toBe(outer));
});

test("what a call leaves behind when it throws is never lent again", () => {
  const lend = newLender();
  lend(1, itself);
  const spoil = (scratch) => {
    scratch[0] = 9;
    throw new Error("stopped");
  };
  expect(() => lend(1, spoil)).toThrow("stopped");
  expect(lend(1, itself)[0]).toBe(0);
});
