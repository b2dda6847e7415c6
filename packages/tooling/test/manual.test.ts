import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../src/shell.ts";
import { brokenLinks } from "../src/site.js";
import { ROOT } from "../src/workspace.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the manual maps every rule to code that exists, and to a test that names the rule", () => {
  const rows = [
    ...read("docs/rules-in-code.md").matchAll(/^\| ([A-Z]\d+) \| `(.+?)` in `(.+?)` \| `(.+?)` \|$/gm),
  ];
  const stated = ["bonedig", "truefalse", "minesweeper", "battleship", "shapes"].flatMap((page) =>
    read(`docs/${page}.md`).match(/(?<=^\| )[A-Z]\d+(?= \|)/gm),
  );
  expect(rows.map(([, rule]) => rule)).toEqual(stated);
  for (const [, rule, name, code, tests] of rows) {
    expect(read(`packages/${code}`), rule).toContain(name);
    expect(read(`packages/${tests}`), rule).toMatch(new RegExp(`"([A-Z]\\d+, )*${rule}[,:]`));
  }
});

test("a missing page or anchor is a broken link", () => {
  const site = temporaryFolder();
  const links = ["#here", "a.html#here", "https://example.com/", "#gone", "b.html"];
  writeFileSync(join(site, "a.html"), `<p id="here">${links.map((link) => `<a href="${link}">a</a>`)}`);
  expect(brokenLinks(site)).toEqual(["#gone in a.html", "b.html in a.html"]);
});
