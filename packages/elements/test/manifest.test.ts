import { createRequire } from "node:module";
import Ajv from "ajv";
import { beforeAll, describe, expect, test } from "vitest";
import { manifestOf } from "../../tooling/src/manifest.ts";
import { button, cell, host, inBrowser, SLOW, settled } from "./browser.ts";
import { PACKAGE } from "./frameworks/project.ts";

const require = createRequire(import.meta.url);
const namesOf = (entries) => entries.map(({ name }) => name).sort();

describe("the custom elements manifest", SLOW, () => {
  let manifest = null;
  const declared = (tag) =>
    manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);
  beforeAll(async () => {
    const made = await manifestOf(PACKAGE, { game: "dist/index.js", board: "dist/board.js" });
    manifest = JSON.parse(JSON.stringify(made));
  });

  test("fits the standard's schema, and both packages name it", () => {
    const validate = new Ajv({ strict: false }).compile(require("custom-elements-manifest/schema.json"));
    expect([validate(manifest), validate.errors]).toEqual([true, null]);
    for (const path of ["../package.json", "../../../package.json"])
      expect(require(path).customElements).toBe("dist/custom-elements.json");
  });

  test("gives each entry its type and description", () => {
    const { attributes, members, events } = declared("digfield-game");
    expect(attributes).toContainEqual({
      name: "fleet",
      fieldName: "fleet",
      type: { text: '"standard" | "russian" | undefined' },
      description: expect.stringContaining("Battleship"),
    });
    expect(members).toContainEqual(
      expect.objectContaining({ name: "seconds", kind: "field", readonly: true }),
    );
    expect(events).toContainEqual(
      expect.objectContaining({ name: "digfield-change", type: { text: "CustomEvent<GameChange>" } }),
    );
    for (const tag of ["digfield-game", "digfield-board"]) {
      for (const { name, description } of declared(tag).members) expect(description, name).toMatch(/^[^{]\w/);
      for (const { name, type } of declared(tag).events) expect(type.text, name).not.toContain("undefined");
    }
  });

  inBrowser.each(["digfield-game", "digfield-board"])("has the attributes and members of %s", async (tag) => {
    const { attributes, members } = declared(tag);
    const page = await host(`<${tag}></${tag}>`);
    const real = await page.locator(tag).evaluate(
      (element, names) => {
        const descriptorOf = (object, name) =>
          object &&
          (Object.getOwnPropertyDescriptor(object, name) ??
            descriptorOf(Object.getPrototypeOf(object), name));
        const kindOf = ({ value, get, set }) =>
          typeof value === "function" ? "method" : get && !set ? "readonly" : "field";
        const { observedAttributes, elementProperties } = element.constructor;
        return {
          attributes: [...observedAttributes].sort(),
          kinds: names.map((name) => [name, kindOf(descriptorOf(element, name))]),
          // A property that only observes the standard `lang` is no member.
          reactive: [...elementProperties].flatMap(([name, { state, attribute }]) =>
            state || attribute === "lang" ? [] : [name],
          ),
        };
      },
      members.map(({ name }) => name),
    );
    expect(namesOf(attributes)).toEqual(real.attributes);
    expect(members.map(({ name, kind, readonly }) => [name, readonly ? "readonly" : kind])).toEqual(
      real.kinds,
    );
    expect(namesOf(members)).toEqual(expect.arrayContaining(real.reactive));
  });

  inBrowser("has the parts, slots, CSS properties and events of a game and its editor", async () => {
    const page = await host('<digfield-game game="minesweeper" seed="1"></digfield-game>', {
      before: () => {
        const { dispatchEvent } = EventTarget.prototype;
        window.fired = [];
        EventTarget.prototype.dispatchEvent = function (event) {
          window.fired.push([this.localName, event.type]);
          return dispatchEvent.call(this, event);
        };
      },
    });
    await cell(page, { row: 4, column: 4 }).click();
    await button(page, "Hint").click();
    await settled(page);
    const real = await page.locator("digfield-game").evaluate(async (element) => {
      const { shadowRoot } = element;
      const partsNow = () => [...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]);
      const inPlay = partsNow();
      element.edit();
      await element.updateComplete;
      const roots = [shadowRoot, shadowRoot.querySelector("digfield-board").shadowRoot];
      const rules = roots.flatMap((root) => root.adoptedStyleSheets).flatMap(({ cssRules }) => [...cssRules]);
      return {
        parts: [...inPlay, ...partsNow()],
        slots: roots.map((root) => [...root.querySelectorAll("slot")].map(({ name }) => name)),
        properties: [
          ...new Set(rules.flatMap(({ cssText }) => cssText.match(/--digfield-[a-z-]+/g) ?? [])),
        ].sort(),
        fired: window.fired,
      };
    });
    const [game, board] = [declared("digfield-game"), declared("digfield-board")];
    expect(namesOf(game.cssParts)).toEqual(expect.arrayContaining(real.parts));
    expect([namesOf(game.slots), namesOf(board.slots)]).toEqual(real.slots);
    expect(namesOf(game.cssProperties)).toEqual(real.properties);
    expect(real.fired.length).toBeGreaterThan(3);
    for (const [tag, type] of real.fired) expect(namesOf(declared(tag).events)).toContain(type);
  });
});
