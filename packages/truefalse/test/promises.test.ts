// Users rely on these fixtures' answers in every release. Add to them, and never change one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Field, formatView } from "../src/index.ts";
import { createNoGuess } from "../src/solver/index.ts";
import save from "./fixtures/save-v1.json";
import dealt from "./fixtures/save-v2.json";
import noGuess from "./fixtures/save-v2-no-guess.json";
import undealt from "./fixtures/save-v2-undealt.json";
import seeds from "./fixtures/seeds.json";

test.each(seeds)("a seed keeps its field from $deal (%#)", ({ deal, options, layout }) => {
  expect({ create: Field.create, createNoGuess }[deal](options).save().layout).toEqual(layout);
});

test("a save of format version 1 opens whole", () => {
  const field = Field.load(save);
  const { version, ...contents } = save;
  expect(`${formatView(field.view())}\n`).toBe(
    readFileSync(new URL("fixtures/save-v1.txt", import.meta.url), "utf8"),
  );
  expect([version, field.save()]).toMatchObject([1, contents]);
});

test("saves of format version 2 open whole, from before the first reveal and after it", () => {
  for (const saved of [undealt, dealt, noGuess]) expect(Field.load(saved).save()).toEqual(saved);
  expect(`${formatView(Field.load(dealt).view())}\n`).toBe(
    readFileSync(new URL("fixtures/save-v2.txt", import.meta.url), "utf8"),
  );
  expect(Field.load(undealt).reveal(dealt.dealtFor).game.save().layout).toEqual(dealt.layout);
});
