// The custom elements manifest. Attributes come from the built classes, and members from their source. Events, parts,
// slots and CSS properties come from the tables of the manual, which the API reference includes too.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { classesIn, type Member } from "./class-members.ts";
import { tableUnder } from "./manual-tables.ts";
import { ROOT } from "./workspace.js";

/** The part of a Lit class that tells its attributes. */
interface ElementClass {
  observedAttributes: string[];
  elementProperties: Map<string, { attribute?: boolean | string }>;
}

/** Each element, with its name in the manual's tables and the heading of its events. */
const ELEMENTS = [
  { name: "GameElement", short: "game", events: "Events" },
  { name: "GameDisplay", short: "board", events: "Board events" },
];

/** Returns the manifest of a built package. `paths` has the module that registers each element, from `folder`. */
export async function manifestOf(folder: string, paths: Record<string, string>): Promise<object> {
  const sources = join(ROOT, "packages/elements/src");
  const files = readdirSync(sources, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ts"),
  );
  const classOf = classesIn(files.map((file) => join(sources, file)));
  const manual = readFileSync(join(ROOT, "docs/elements.md"), "utf8");

  const modules = ELEMENTS.map(async ({ name, short, events }) => {
    const [path, tagName] = [paths[short], `digfield-${short}`];
    const built: ElementClass = (await import(pathToFileURL(join(folder, path)).href))[name];
    const { description, members } = classOf(name);
    const attributes = attributesOf(built, members);
    const isOwn = ([, element]: string[]): boolean => [short, "both"].includes(element);
    const declaration = {
      kind: "class",
      name,
      tagName,
      customElement: true,
      description,
      superclass: { name: "LitElement", package: "lit" },
      attributes,
      members: members.map((member) => ({
        ...member,
        attribute: attributes.find(({ fieldName }) => fieldName === member.name)?.name,
      })),
      events: tableUnder(events, manual).flatMap((row) =>
        named(row).map((event) => ({
          ...event,
          type: { text: `CustomEvent<${/^`(\w+)`/.exec(row[1])?.[1]}>` },
          description: `Fires when: ${event.description}`,
        })),
      ),
      slots: tableUnder("Slots", manual)
        .filter(isOwn)
        .map(([slot, , description]) => ({ name: /^`(.+)`$/.exec(slot)?.[1] ?? "", description })),
      cssParts: tableUnder("CSS parts", manual).filter(isOwn).flatMap(named),
      cssProperties: tableUnder("CSS custom properties", manual).flatMap(named),
    };
    const reference = { name, module: path };
    return {
      kind: "javascript-module",
      path,
      declarations: [declaration],
      exports: [
        { kind: "js", name, declaration: reference },
        { kind: "custom-element-definition", name: tagName, declaration: reference },
      ],
    };
  });
  return { schemaVersion: "2.1.0", modules: await Promise.all(modules) };
}

function attributesOf(built: ElementClass, members: Member[]): { name: string; fieldName?: string }[] {
  return built.observedAttributes.map((name) => {
    const [property] =
      [...built.elementProperties].find(
        ([key, { attribute }]) => (attribute ?? key.toLowerCase()) === name,
      ) ?? [];
    const { name: fieldName, type, description } = members.find((member) => member.name === property) ?? {};
    return { name, fieldName, type, description };
  });
}

/** Returns an entry for each name in a row's first cell, described by its last. A cell in prose gives its examples. */
function named(row: string[]): { name: string; description: string }[] {
  const names = row[0].split("such as").at(-1) ?? "";
  return Array.from(names.matchAll(/`(.+?)`/g), ([, name]) => ({ name, description: row[row.length - 1] }));
}
