// Calls every public function and method wrongly. The API reports list them, so a new one fails here until
// `right-calls.ts` has a valid call of it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import * as bonedig from "../../bonedig/src/index.ts";
import { formatChance } from "../../grid/src/index.ts";
import { formatCell, tally } from "../../truefalse/src/index.ts";
import { LIBRARY_ENTRIES } from "../src/packages.ts";
import { ROOT } from "../src/workspace.js";
import { expectError } from "./expect.ts";
import { damagedJson } from "./fuzz.ts";
import { ANYTHING, RECEIVERS, RIGHT_CALLS } from "./right-calls.ts";

/** These work on a page or a process, and have tests of their own. */
const HOSTED = ["elements", "console-io"];
const NONSENSE = /NaN|undefined|\[object /;
const WRONG_VALUES = [
  undefined,
  null,
  Number.NaN,
  true,
  1n,
  Symbol("odd"),
  7,
  "odd",
  [7],
  { odd: 7 },
  () => 7,
];

/** Each function, constructor and method in an entry's report that has parameters. Of overloads, only the last. */
function signaturesOf({ folder, flat }) {
  const report = readFileSync(join(ROOT, "packages", folder, "api", `${flat}.api.md`), "utf8");
  const { statements } = ts.createSourceFile(
    "api.ts",
    report.split(/```(?:ts)?/)[1],
    ts.ScriptTarget.Latest,
    true,
  );
  return statements
    .flatMap((node) => (ts.isClassDeclaration(node) ? [...node.members] : [node]))
    .filter((node) => node.parameters?.length > 0)
    .map((node) => ({
      owner: node.parent.name?.text,
      member: node.name?.text ?? "constructor",
      parameters: node.parameters.map((parameter) => parameter.getText()),
    }))
    .map((found) => ({ ...found, name: [found.owner, found.member].filter(Boolean).join(".") }))
    .filter(({ name }, index, all) => all[index + 1]?.name !== name);
}

function callerOf(entry, exports, { owner, member, name }) {
  if (!owner) return exports[member];
  if (member === "constructor") return (...args) => new exports[owner](...args);
  const receiver =
    member in exports[owner]
      ? exports[owner]
      : (RECEIVERS[name] ?? RECEIVERS[owner] ?? RECEIVERS[entry.name]);
  return (...args) => receiver[member](...args);
}

const kindOf = (value) =>
  Array.isArray(value) ? "array" : value === null || Number.isNaN(value) ? "none" : typeof value;

/** Whether a value is wrong for a parameter by its kind alone. */
function isWrong(value, right, parameter) {
  if (right === ANYTHING || kindOf(value) === kindOf(right)) return false;
  if (value === undefined) return !/^\w+\?|\| undefined$/.test(parameter);
  if (value === null) return parameter !== "chance: number";
  return !(value === 7 && /\bSeed\b|^value: unknown/.test(parameter) && !parameter.includes("=>"));
}

/** A billion games or rows is no wrong call, but a long one. */
const isQuick = (args) => !args.some((value) => typeof value === "number" && value > 1000);

const textOf = (value) =>
  JSON.stringify(value, (_, part) => (typeof part === "bigint" || Number.isNaN(part) ? String(part) : part));

/** `refused`, `answered`, or else what went wrong. A move, a request and a question say no without throwing. */
async function outcomeOf(call, args) {
  try {
    const result = await call(...args);
    if (result === false || result?.ok === false || result?.answer?.ok === false) return "refused";
    if (result?.mode === "play" && / is outside the /.test(result.message)) return "refused";
    const shown = textOf([result, typeof result?.tiles === "function" ? result.tiles() : undefined]);
    const isEcho = /NaN|undefined/.test(textOf(args));
    return NONSENSE.test(shown) && !isEcho ? `gave ${shown.slice(0, 200)}` : "answered";
  } catch (error) {
    return error.name === "DigfieldError" && /^.{10,600}$/.test(error.message) ? "refused" : `threw ${error}`;
  }
}

describe.each(LIBRARY_ENTRIES.filter(({ folder }) => !HOSTED.includes(folder)))("$name", async (entry) => {
  const exports = await import(join(ROOT, "packages", entry.source));
  // The other reports of a package repeat its engine's classes.
  const signatures = signaturesOf(entry).filter(
    ({ owner }) => !owner || owner === "Batch" || entry.built === "index",
  );

  test("has a right call of all that takes arguments", () => {
    expect(Object.keys(RIGHT_CALLS[entry.name]).sort()).toEqual(signatures.map(({ name }) => name).sort());
  });

  describe.each(signatures)("$name", (signature) => {
    const call = callerOf(entry, exports, signature);
    const right = RIGHT_CALLS[entry.name][signature.name];

    test("refuses each argument of a wrong kind", async () => {
      expect(right).toHaveLength(signature.parameters.length);
      await call(...right);
      const faults = [];
      for (const [index, parameter] of signature.parameters.entries()) {
        for (const value of WRONG_VALUES.filter((value) => isWrong(value, right[index], parameter))) {
          const outcome = await outcomeOf(call, right.with(index, value));
          if (outcome !== "refused") faults.push(`${parameter} as ${String(value)}: ${outcome}`);
        }
      }
      expect(faults).toEqual([]);
    });

    test("refuses arguments that are damaged within, or makes sense of them", {
      tags: ["slow"],
    }, async () => {
      const property = fc.asyncProperty(damagedJson(right).filter(isQuick), async (args) => {
        expect(await outcomeOf(call, args)).toMatch(/^(refused|answered)$/);
      });
      await fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
    });
  });
});

test("a value of the right kind that makes no sense is refused by name", () => {
  expectError(() => formatChance(50), "invalid-option", /from 0 to 1, not 50/);
  expectError(() => formatCell({}), "invalid-view", /^A cell must be/);
  expectError(() => tally({ cells: [["bone"]] }), "invalid-view", /not "bone"/);
  expectError(() => bonedig.formatCell("X"), "invalid-view", /undug, empty or bone, not "X"/);
});
