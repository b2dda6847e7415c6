import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { globalTypes } from "../../../tooling/src/global-types.ts";
import { SLOW } from "../browser.ts";
import { MANUAL, PACKAGE, project } from "./project.ts";

const jsxFor = (framework) => `/** @jsxImportSource ${framework} */
  import "@digfield/elements/${framework}";
  import { GAMES, Match } from "@digfield/play";
  import { de } from "@digfield/play/locales";
  export const right = [
    <digfield-game game="battleship" no-touch lines={[4, 3]} id="a" key={1} ref={(game) => game?.hint()} />,
    <digfield-game game={GAMES[0]} messages={de} match={Match.create()} lang="de" />,
    <digfield-board tiles={Match.create().tiles()} ondigfield-move={({ detail }) => detail.position.row} />,
  ];
  export const wrong = [
    // @ts-expect-error
    <digfield-game level="hard" />,
    // @ts-expect-error
    <digfield-game seconds={3} />,
    // @ts-expect-error
    <digfield-game hint={() => {}} />,
    // @ts-expect-error
    <digfield-game ondigfield-change={({ detail }) => detail.position} />,
    // @ts-expect-error
    <digfield-board tiles="none" />,
  ];`;

const VUE = `import "@digfield/elements/vue";
  import type { GlobalComponents } from "vue";
  type Props = InstanceType<GlobalComponents["digfield-game"]>["$props"];
  export const right: Props = { noTouch: true, lines: [4], onDigfieldChange: ({ detail }) => detail.match.played };
  // @ts-expect-error
  export const wrong: Props = { firstClick: "never" };`;

const SCRIPT = `const played: number = Digfield.Match.create().withMessages(Digfield.de).played;
  const seconds: number = new Digfield.GameElement().seconds;
  // @ts-expect-error
  Digfield.Match.create({ game: "minesweeper", level: "hard" });`;

test("the types of the tags and of the global accept what is right, and refuse what is wrong", SLOW, () => {
  const files = {
    "game.tsx": MANUAL["game.tsx"],
    "react.tsx": jsxFor("react"),
    "preact.tsx": jsxFor("preact"),
    "vue.ts": VUE,
    "global.d.ts": globalTypes(false).replace("./index.js", "@digfield/elements"),
    "script.ts": SCRIPT,
  };
  const root = project(files);
  // The sources stand in for the declarations, which `npm test` does not build.
  const tooling = join(PACKAGE, "../tooling");
  const { options } = ts.parseJsonConfigFileContent({ extends: "./tsconfig.sources.json" }, ts.sys, tooling);
  const paths = Object.keys(files).map((name) => join(root, name));
  const program = ts.createProgram(paths, {
    ...options,
    jsx: ts.JsxEmit.ReactJSX,
    noUnusedLocals: false,
    skipLibCheck: false,
  });
  const problems = paths.flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path)));
  expect(
    problems.map(
      ({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
    ),
  ).toEqual([]);
});
