// Users rely on these fixtures' answers in every release. Add to them, and never change one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatView, Yard } from "../src/index.ts";
import save from "./fixtures/save-v1.json";
import seaSave from "./fixtures/save-v2.json";
import seeds from "./fixtures/seeds.json";
import apartSeeds from "./fixtures/seeds-apart.json";

test.each([...seeds, ...apartSeeds])("a seed keeps its yard (%#)", ({ options, layout }) => {
  expect(Yard.create(options).save().layout).toEqual(layout);
});

test("a save of format version 1 opens whole", () => {
  const yard = Yard.load(save);
  expect(`${formatView(yard.view())}\n`).toBe(
    readFileSync(new URL("fixtures/save-v1.txt", import.meta.url), "utf8"),
  );
  expect(yard.save()).toMatchObject({ layout: save.layout, moves: save.moves, seed: "rex" });
});

test("a save of format version 2 opens whole", () => {
  const yard = Yard.load(seaSave);
  expect(`${formatView(yard.view())}\n`).toBe(
    readFileSync(new URL("fixtures/save-v2.txt", import.meta.url), "utf8"),
  );
  expect(yard.save()).toMatchObject(seaSave);
});
