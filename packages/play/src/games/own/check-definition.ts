import { DigfieldError, describe, isRecord, mustBe, nearestOf } from "@digfield/common";
import type { Definition } from "../definition.ts";
import { MOVE_KINDS } from "../move-kinds.ts";
import { readSetting, type Setting } from "../settings.ts";
import { memberError } from "./errors.ts";

const NEEDED = ["deal", "play", "status", "tiles"] as const;

// biome-ignore format: a list of names
export const OPTIONAL = [
  "view", "shape", "finalTiles", "counters", "narrate", "refusalText", "goal", "progress", "endingText", "describe",
  "translate", "solution", "hint", "odds", "review",
] as const;

// biome-ignore format: a list of names
const DESCRIBING = [
  "name", "title", "summary", "rules", "legend", "settings", "example", "moves", "layers", "tileWidth", "lettered",
  "clickChords", "playedForSpeed", "printsMap", "losable",
];

const NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const NAME_RULE = "lower-case letters, digits and hyphens";
/** The options that every game has, and the requests that are not moves. */
const RESERVED = {
  settings: ["game", "seed", "losses"],
  moves: ["undo", "redo", "hint", "analyze", "new", "view", "odds", "solution", "review"],
};

const isText = (value: unknown): value is string => typeof value === "string";
const isName = (value: unknown): value is string => isText(value) && NAME.test(value);
const hasTexts = (value: unknown, ...names: string[]): value is Record<string, unknown> =>
  isRecord(value) && names.every((name) => isText(value[name]));

/** What each list in a description holds. */
const LISTS: Record<string, [allowed: string, isItem: (item: unknown) => boolean]> = {
  rules: ["a sentence", isText],
  legend: ["a tile and its text", (item) => hasTexts(item, "text") && isRecord(item.tile)],
  layers: ["a layer with a name, a label and of", (item) => hasTexts(item, "name", "label", "of")],
  moves: [
    `a move with a kind (reveal, mark or chord), a label, a summary, and a name other than ${RESERVED.moves.join(", ")}`,
    (item) =>
      hasTexts(item, "label", "summary") &&
      isName(item.name) &&
      !RESERVED.moves.includes(item.name) &&
      MOVE_KINDS.some((kind) => kind === item.kind),
  ],
  settings: [
    `a setting with a range or choices, a default among them, and a name other than ${RESERVED.settings.join(", ")}`,
    (item) =>
      isRecord(item) && isName(item.name) && !RESERVED.settings.includes(item.name) && takesDefault(item),
  ],
};

function takesDefault(setting: object): boolean {
  try {
    return (
      (setting as Setting).cell === true ||
      readSetting(setting as Setting, (setting as Setting).default) !== undefined
    );
  } catch {
    return false;
  }
}

/** Throws `invalid-game`, with the member's name, unless a value is a definition. */
export function checkDefinition(definition: Definition<unknown>): void {
  if (!isRecord(definition)) throw mustBe("A game's definition", "an object", definition, "invalid-game");
  const { name, title, summary = "", odds, layers, moves } = definition;
  const check = (isRight: unknown, member: string, allowed: string, value: unknown): void => {
    if (!isRight) throw memberError(name, member, allowed, value);
  };
  check(isName(name), "name", NAME_RULE, name);
  checkMembers(definition);
  check(isText(title) && title !== "", "title", "a string", title);
  check(isText(summary), "summary", "a string", summary);
  for (const member of [...NEEDED, ...OPTIONAL.filter((optional) => definition[optional] !== undefined)])
    check(typeof definition[member] === "function", member, "a function", definition[member]);
  for (const [member, [allowed, isItem]] of Object.entries(LISTS)) {
    const { [member]: list = [] } = definition;
    check(Array.isArray(list), member, "an array", list);
    for (const [index, item] of (list as unknown[]).entries())
      check(isItem(item), `${member}[${index}]`, allowed, item);
  }
  check(!odds || layers?.length, "layers", "a list of what its odds are of", layers);
  check(moves?.length !== 0, "moves", "a list of at least one move", moves);
}

/** A misspelt member would otherwise be ignored, and its feature would silently be missing. */
function checkMembers(definition: Definition<unknown>): void {
  const known = [...DESCRIBING, ...NEEDED, ...OPTIONAL];
  const unknown = Object.keys(definition).find((member) => !known.includes(member));
  if (unknown === undefined) return;
  const nearest = nearestOf(unknown, known);
  const problem = `The game "${definition.name}" has a member ${describe(unknown)}, which no definition has.`;
  throw new DigfieldError("invalid-game", nearest ? `${problem} Did you mean "${nearest}"?` : problem);
}
