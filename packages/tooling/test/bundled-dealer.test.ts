import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import save from "../../truefalse/test/fixtures/save-v2-no-guess.json";
import { ROOT } from "../src/workspace.js";

/** Bundles a program that opens a no-guess save and makes its first reveal, and runs it. */
function firstClickWith(imports) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `${imports} import { Field } from "@digfield/truefalse";
        globalThis.result = Field.load(save).reveal({ row: 4, column: 4 }).game.save().firstClick;`,
      resolveDir: join(ROOT, "packages/play"),
    },
    bundle: true,
    minify: true,
    write: false,
  });
  return runInNewContext(`${outputFiles[0].text}; result`, { save });
}

test("a bundle deals a no-guess save if it imports the solver at all, and otherwise says to", () => {
  expect(firstClickWith('import "@digfield/truefalse/solver";')).toBe("no-guess");
  expect(() => firstClickWith("")).toThrow('import "@digfield/truefalse/solver"');
});
