import { parseView } from "@digfield/bonedig";
import { hint } from "@digfield/bonedig/solver";
import { expect, test } from "vitest";
import { de } from "../../src/locales/index.ts";

test.each([
  ["lines: 3\nXX.\n...\n...", /^Grabe in .*, am Ende einer Knochenreihe\. Dort muss ein Knochen liegen\.$/],
  [
    "lines: 2\n..\n..",
    /, zufällig aus einem Schachbrettmuster gewählt\. Die Knochenchance liegt bei 50\s%\.$/,
  ],
])("a weaker hint says in German how its cell was chosen: %j", (text, expected) => {
  const view = parseView(text);
  expect(de.solver.yardHint(hint(view, { level: "medium" }), view)).toMatch(expected);
});
