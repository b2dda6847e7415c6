import { checkChoice, checkOptions, checkType, isRecord, mustBe } from "@digfield/common";
import { DigfieldError, type Seed } from "@digfield/grid";
import type { PlayedMove } from "@digfield/truefalse";
import { lacking } from "./answers.ts";
import type { View } from "./engines/engine.ts";
import { parseJson } from "./files/json.ts";
import type { Game } from "./games/game.ts";
import type { Match } from "./match.ts";
import { checkMatch, stateOf } from "./match-state.ts";

/**
 * The result of {@link respond}.
 * @category Programs
 */
export interface Reply {
  /** The match to pass with the next request. */
  match: Match;
  /** The response to send, as plain JSON. It contains no hidden information. */
  answer: Record<string, unknown>;
  /** Set if the request dealt a new board, so that a program can first save the game that it replaces. */
  dealt?: true;
}

/** The requests that are not moves, each with its optional fields. */
const FIELDS: Record<string, string[]> = {
  undo: [],
  redo: [],
  hint: ["view"],
  analyze: ["view"],
  new: ["seed"],
};

/**
 * Answers one request of the JSON lines protocol that `digfield --json` uses. An invalid request is answered with
 * `bad-request`, and leaves the match unchanged.
 *
 * @param nextSeed - Returns the seed for a `new` request that has none. The default is a random seed.
 * @example
 * ```ts
 * import { Match, respond } from "@digfield/play";
 *
 * const { match, answer } = respond(Match.create({ game: "bonedig" }), '{"do":"dig","row":0,"column":3}');
 * console.log(match.played, answer.changed); // 1 [{ row: 0, column: 3 }]
 * ```
 * @category Programs
 */
export function respond(match: Match, line: string, nextSeed?: () => Seed | undefined): Reply {
  checkMatch(match);
  if (nextSeed !== undefined) checkType("nextSeed", nextSeed, "function");
  try {
    const reply = handle(match, line, nextSeed);
    reply.answer.view = reply.match.view();
    return reply;
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    return { match, answer: { ok: false, reason: "bad-request", message: error.message } };
  }
}

/**
 * Checks the form of a request, which is an object or its JSON text, and reads its move if it is one.
 * @param others - The requests that are not moves, each with its optional fields.
 * @param shared - The optional fields of every request.
 */
export function readRequest(
  given: unknown,
  { moves }: Game,
  others: Record<string, string[]>,
  shared: string[] = [],
): { action: string; fields: Record<string, unknown>; move: PlayedMove | undefined } {
  const fields = typeof given === "string" ? parseJson(given) : given;
  if (!isRecord(fields)) throw notARequest(given);
  const action = checkChoice('"do"', fields.do, [...moves.map(({ name }) => name), ...Object.keys(others)]);
  const kind = moves.find(({ name }) => name === action)?.kind;
  checkOptions(fields, ["do", ...(kind ? ["row", "column"] : others[action]), ...shared]);
  const move = kind && {
    kind,
    position: { row: numberIn(fields, "row"), column: numberIn(fields, "column") },
  };
  return { action, fields, move };
}

function notARequest(given: unknown): DigfieldError {
  return mustBe("A request", 'a JSON object such as {"do":"hint"}', given);
}

function handle(match: Match, line: string, nextSeed?: () => Seed | undefined): Reply {
  if (typeof line !== "string") throw notARequest(line);
  const { action, fields: request, move: asked } = readRequest(line, match.game, FIELDS);
  if (asked) {
    const move = match.play(asked.kind, asked.position);
    const answer = move.ok ? { ok: true, changed: move.changed } : { ok: false, reason: move.reason };
    return { match: move.game, answer };
  }
  if (action === "undo" || action === "redo") return { match: match[action](), answer: { ok: true } };
  // The engine checks the seed and the view. Other languages write null for what is left out.
  if (action === "new")
    return {
      match: match.another({ seed: seedIn(request, line) ?? nextSeed?.() }),
      answer: { ok: true },
      dealt: true,
    };
  const { definition, messages } = stateOf(match);
  const view = (request.view ?? undefined) as View | undefined;
  if (view !== undefined && !definition.engine) throw lacking({ definition }, "solver for another view");
  if (action === "hint" && !definition.hint) throw lacking({ definition }, "hints");
  if (action === "hint")
    return {
      match,
      answer: {
        ok: true,
        hint: (view === undefined ? match.hint() : definition.hint?.(view, messages)) ?? null,
      },
    };
  return {
    match,
    answer: { ok: true, analysis: view === undefined ? match.analysis() : definition.engine?.analyze(view) },
  };
}

/** Returns a request's seed. An integer too long for a double is read from the line's text, since parsing rounds it. */
function seedIn({ seed }: Record<string, unknown>, line: string): Seed | undefined {
  if (typeof seed !== "number" || Number.isSafeInteger(seed)) return seed as Seed | undefined;
  const written = [...line.matchAll(/:\s*(-?\d+)\s*[,}]/g)].findLast(([, digits]) => Number(digits) === seed);
  return written?.[1] ?? seed;
}

function numberIn(request: Record<string, unknown>, name: string): number {
  const value = request[name];
  if (typeof value !== "number") throw mustBe(`"${name}"`, "a number, counted from 0", value);
  return value;
}
