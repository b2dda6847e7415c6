// Checks a request before any work is done for it.
import { checkType, checkWhole, describe, isRecord } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Game } from "../games/game.ts";
import { readRequest } from "../requests.ts";
import type { Tool } from "../tools.ts";
import type { RefereeRequest } from "./protocol.ts";

/** The most characters in a request that is given as text. The longest valid one has about a hundred. */
const MAX_LENGTH = 1000;
const MAX_REVISION_LENGTH = 40;

/** The requests that are not moves, each with its optional fields. */
const FIELDS: Record<string, string[]> = {
  view: ["history"],
  undo: [],
  redo: [],
  new: ["seed"],
  hint: ["played", "view"],
  analyze: ["played", "view"],
  odds: ["played"],
  solution: ["played"],
  review: [],
};

/** The tool that each request needs. */
export const TOOL_FOR: Record<string, Tool | undefined> = {
  undo: "undo",
  redo: "undo",
  new: "new",
  hint: "hint",
  analyze: "odds",
  odds: "odds",
  solution: "solution",
  review: "review",
};

/** Returns a request with only the fields that it uses, and its move if it is one. Throws if it is not valid. */
export function readRefereeRequest(
  given: unknown,
  game: Game,
): { request: RefereeRequest; move: ReturnType<typeof readRequest>["move"] } {
  if (typeof given === "string" && given.length > MAX_LENGTH)
    throw new DigfieldError(
      "limit-exceeded",
      `A request may have ${MAX_LENGTH} characters, and this one has ${given.length}.`,
    );
  const { action, fields, move } = readRequest(given, game, FIELDS, ["revision"]);
  const request: RefereeRequest = { do: action, ...move?.position };
  // Other languages write null for what is left out.
  const { seed, view, revision, played, history } = fields;
  if (seed != null) throw forbidden("seed", "the referee deals its own boards");
  if (view != null) throw forbidden("view", "the referee answers only about its own game");
  if (revision != null) request.revision = checkRevision(revision);
  if (played != null) request.played = checkWhole('"played"', played, 0);
  if (history != null) checkType('"history"', history, "boolean");
  if (history) request.history = true;
  return { request, move };
}

export function checkRevision(revision: unknown): string {
  if (typeof revision === "string" && revision.length <= MAX_REVISION_LENGTH) return revision;
  throw new DigfieldError(
    "invalid-option",
    `"revision" must be the revision in an answer, not ${describe(revision)}.`,
  );
}

export function isSameRequest(one: RefereeRequest, other: unknown): boolean {
  return (
    isRecord(other) &&
    (["revision", "do", "row", "column"] as const).every((name) => one[name] === other[name])
  );
}

function forbidden(field: string, why: string): DigfieldError {
  return new DigfieldError("invalid-option", `A request may not have a "${field}": ${why}.`);
}
