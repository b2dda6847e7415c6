import { expect, test } from "vitest";
import { withBareStyles } from "../src/bare-styles.ts";

test("styles lose their comments and indents, and all else stays on its line", () => {
  const source =
    "/* Kept. */\nconst a = css`\n  /* One\n     two. */\n  p b {\n    top: 0;\n  }\n`;\n  /* Kept. */";
  expect(withBareStyles(source)).toBe(
    "/* Kept. */\nconst a = css`\n\n\np b {\ntop: 0;\n}\n`;\n  /* Kept. */",
  );
});
