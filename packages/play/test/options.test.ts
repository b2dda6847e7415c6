import ts from "typescript";
import { expect, test } from "vitest";
import { GAMES } from "../src/index.ts";
import { pathOf, programOf, typeErrorsOf } from "./type-errors.ts";

const program = programOf("options.types.ts");
const checker = program.getTypeChecker();

test("right options compile with their game's types, and wrong ones do not", () => {
  expect(typeErrorsOf(program)).toEqual([]);
});

const exported = checker.getExportsOfModule(
  checker.getSymbolAtLocation(program.getSourceFile(pathOf("../src/options.ts"))),
);
const typeNamed = (name) =>
  checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name.toLowerCase() === name));
const wordsIn = (type) =>
  (type.types ?? [type]).filter((part) => part.isStringLiteral()).map(({ value }) => value);

test("GameName lists every game", () => {
  expect(wordsIn(typeNamed("gamename")).sort()).toEqual(GAMES.map(({ name }) => name).sort());
});

test.each(GAMES)(
  "the options of $title have the names, choices, ranges and defaults of its settings",
  (game) => {
    const type = typeNamed(`${game.name}options`);
    const names = game.settings.map(({ name }) => name);
    expect(
      type
        .getProperties()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["game", ...names, "seed"].sort());
    for (const setting of game.settings) {
      const option = type.getProperty(setting.name);
      const choices = (setting.choices ?? [])
        .map(({ value }) => value)
        .concat(setting.switch ? ["1", "0", ""] : []);
      expect(wordsIn(checker.getTypeOfSymbol(option)).sort()).toEqual(choices.sort());
      const { text } = option.getJsDocTags().find(({ name }) => name === "defaultValue");
      expect(String(JSON.parse(ts.displayPartsToString(text).replaceAll("`", "")))).toBe(
        String(setting.default),
      );
      if (setting.range)
        expect(ts.displayPartsToString(option.getDocumentationComment(checker))).toContain(
          `from ${setting.range.least} to ${setting.range.most}.`,
        );
    }
  },
);
