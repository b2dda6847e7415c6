import { expect, test } from "vitest";
import { createPool } from "../../src/work/pool.ts";

const newPool = () =>
  createPool({
    make: (length: number) => new Uint8Array(length),
    fits: (scratch, length) => scratch.length >= length,
    isWorthKeeping: (scratch) => scratch.length <= 100,
  });
const itself = (scratch) => scratch;

test("memory is reused if it fits, and made afresh if not", () => {
  const withScratch = newPool();
  const first = withScratch(10, itself);
  expect(withScratch(5, itself)).toBe(first);
  expect(withScratch(20, itself)).toHaveLength(20);
});

test("big memory is not kept", () => {
  const withScratch = newPool();
  expect(withScratch(101, itself)).not.toBe(withScratch(101, itself));
});

test("a call within a call has memory of its own", () => {
  const withScratch = newPool();
  withScratch(10, itself);
  withScratch(10, (outer) => expect(withScratch(10, itself)).not.toBe(outer));
});

test("what a call leaves behind when it throws is never lent again", () => {
  const withScratch = newPool();
  withScratch(1, itself);
  const spoil = (scratch) => {
    scratch[0] = 9;
    throw new Error("stopped");
  };
  expect(() => withScratch(1, spoil)).toThrow("stopped");
  expect(withScratch(1, itself)[0]).toBe(0);
});
