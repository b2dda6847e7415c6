import { isRecord } from "@digfield/common";
import { resultError } from "./errors.ts";

/** How deeply a state may nest. Only one that contains itself comes near this. */
const MAX_DEPTH = 1000;

/** The objects that are known to be plain JSON and deeply frozen. A new state shares most of its parts with the last. */
const finished = /* @__PURE__ */ new WeakSet<object>();

/**
 * Freezes a state, so that a `play` which changes it fails at once, and does not spoil undo. Throws for a part that a
 * save could not hold, such as a `Set`.
 */
export function frozenJson<T>(value: T, game: string, member: string, depth = 0): T {
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value))
    return value;
  if (typeof value === "object" && finished.has(value)) return value;
  const isPlain =
    Array.isArray(value) ||
    (isRecord(value) && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null);
  if (!isPlain || depth > MAX_DEPTH)
    throw resultError(game, member, "a state of plain JSON, in all its parts", value);
  // JSON drops a property that is `undefined`, which reads the same afterwards. In an array it would become `null`.
  const parts = Array.isArray(value)
    ? Array.from(value)
    : Object.values(value as object).filter((part) => part !== undefined);
  for (const part of parts) frozenJson(part, game, member, depth + 1);
  finished.add(Object.freeze(value as object));
  return value;
}
