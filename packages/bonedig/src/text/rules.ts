// The rules of a yard in text, from its headers, its title and its remarks.
import {
  ambiguityError,
  type BoardText,
  checkRemarks,
  describe,
  type Header,
  headerOf,
  headerPattern,
  type Rows,
  textError,
} from "@digfield/common";
import { FLEETS } from "../fleets.ts";
import { type Nouns, nounsOf } from "../nouns.ts";
import { LINES, MAX_LINES } from "../options.ts";

/** The headers of a yard. All but `lines` and `touching` are Battleship's alone. */
export const HEADERS = {
  lines: /* @__PURE__ */ headerPattern("lines"),
  touching: /* @__PURE__ */ headerPattern("touching"),
  sunk: /* @__PURE__ */ headerPattern("sunk"),
  fleet: /* @__PURE__ */ headerPattern("fleet", "ships"),
  "no-touch": /* @__PURE__ */ headerPattern("no-touch", "no-touching"),
};

/** Captures how many ships are sunk. */
export const SEA_TITLE = /\bsea:\s(\d+)\sof\s\d+\sships?\b/i;

const BATTLESHIP = /\b(battle ?ships?|sea battle)\b/i;
/** Matches a remark about the fleet or its lengths. */
const FLEET_WORDS =
  /\b(russian|fleet|ships|boats|carriers?|cruisers?|destroyers?|submarines?)\b|\p{L}[:=][\s,;]{0,9}[1-9]\d?(?:[\s,;]{1,9}[1-9]\d?){1,99}\b/iu;
const TOUCH_WORDS = /\b(touch(es|ing)?|adjacent|apart)\b/i;
const OTHER_RULES = /\b(diagonal(s|ly)?|salvo|shaped|hex)\b/i;

/** The rules that a text states or implies. */
export interface TextRules {
  lines: number[];
  touching: boolean;
  /** Whether the lines are the game's defaults, because the text lists none. */
  hasDefaultLines: boolean;
}

/** Returns whether a text describes a game of Battleship, where a ship that sinks is announced. */
export function isBattleship(source: BoardText, { remarks }: Rows, hasSunkCells: boolean): boolean {
  const isNamed =
    SEA_TITLE.test(source.title?.text ?? "") || remarks.some(({ text }) => BATTLESHIP.test(text));
  return isNamed || hasSunkCells || ["fleet", "sunk", "no-touch"].some((name) => headerOf(source, name));
}

/** Returns the rules that a text states, with the defaults of its game for the rest. */
export function rulesOf(source: BoardText, { remarks }: Rows, isSea: boolean): TextRules {
  const nouns = nounsOf({ announce: isSea });
  const [lines, fleet, touching, apart] = ["lines", "fleet", "touching", "no-touch"].map((name) =>
    headerOf(source, name),
  );
  const listed = agreed([lines, fleet], (header) => lengthsIn(header, nouns));
  if (!listed && source.title)
    throw textError(
      source.title.number,
      'the title is cut short. It must end with its lines, as in "(lines: 4 3 3 2)".',
    );
  const mayTouch = agreed([touching, apart], (header) => isYes(header) === (header === touching));

  const onFleet = !listed && remarks.find(({ text }) => FLEET_WORDS.test(text));
  if (onFleet) throw fleetInDoubt(onFleet.number, nouns);
  const onTouching =
    mayTouch === undefined &&
    !isRussian(fleet) &&
    remarks.find(({ text }) => TOUCH_WORDS.test(text) || /\brussian\b/i.test(text));
  if (onTouching) throw touchingInDoubt(onTouching.number, nouns);
  const others = remarks.filter(({ text }) => !FLEET_WORDS.test(text) || /[:=]/.test(text));
  checkRemarks(others, OTHER_RULES, "lines, fleet, touching and sunk");

  return {
    lines: listed ?? [...(isSea ? FLEETS.standard.lines : LINES)],
    touching: mayTouch ?? !isRussian(fleet),
    hasDefaultLines: !listed,
  };
}

/** Returns the value of two headers that state the same rule under different names. Throws if they disagree. */
function agreed<Value>(
  headers: (Header | undefined)[],
  valueIn: (header: Header) => Value,
): Value | undefined {
  const [first, second] = headers.filter((header) => header !== undefined).sort((a, b) => a.line - b.line);
  const value = first && valueIn(first);
  if (second && String(valueIn(second)) !== String(value))
    throw textError(second.line, `${second.name} here contradicts ${first.name} on line ${first.line}.`);
  return value;
}

function isYes({ name, value, line }: Header): boolean {
  if (/^(yes|true|on|no|false|off)$/.test(value)) return /^(yes|true|on)$/.test(value);
  throw textError(line, `${name} must be yes or no, not ${describe(value)}.`);
}

function isRussian(fleet: Header | undefined): boolean {
  return /^russian( fleet)?$/.test(fleet?.value ?? "");
}

/** A ship's name, and its length. A plural would give a number of ships instead. */
const NAMED_SHIP = /\b(?:[a-z]{2,20} )?[a-z]{2,20}[a-rt-z][ (:=]{1,3}(\d+)\)?/g;

/** Reads `4 3 3 2`, or a fleet by its name, or one with a name for each ship: `Carrier 5, Battleship (4)`. */
function lengthsIn(header: Header, nouns: Nouns): number[] {
  const { name, value, line } = header;
  if (name === "fleet" && isRussian(header)) return [...FLEETS.russian.lines];
  if (name === "fleet" && /^(standard|classic)( fleet)?$/.test(value)) return [...FLEETS.standard.lines];
  const named = name === "fleet" ? value.replace(NAMED_SHIP, "$1") : value;
  const words = named.split(" ");
  const isPartlyNamed = named !== value && value.match(NAMED_SHIP)?.length !== words.length;
  if (isPartlyNamed || !words.every((word) => /^[1-9]\d{0,5}$/.test(word))) {
    const names = name === "fleet" ? "standard, russian or " : "";
    throw textError(line, `${name} must be ${names}lengths such as "4 3 3 2", not ${describe(value)}.`);
  }
  if (words.length > MAX_LINES)
    throw textError(line, `a ${nouns.board} is limited to ${MAX_LINES} ${nouns.line}s.`, "limit-exceeded");
  return words.map(Number);
}

function fleetInDoubt(line: number, nouns: Nouns): Error {
  return ambiguityError(
    line,
    `this looks like a list of ${nouns.line}s, or a remark on them, and no header gives their lengths.`,
    [
      { label: "The standard fleet", header: "fleet: standard" },
      { label: "The Russian fleet", header: "fleet: russian" },
      { label: "BoneDig's lines", header: `lines: ${LINES.join(" ")}` },
    ],
  );
}

function touchingInDoubt(line: number, nouns: Nouns): Error {
  return ambiguityError(line, `this may say whether the ${nouns.line}s can touch, and no header does.`, [
    { label: "They may touch", header: "touching: yes" },
    { label: "They may not touch", header: "touching: no" },
  ]);
}
