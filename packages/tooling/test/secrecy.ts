import { inspect } from "node:util";

/** Everything that copying, logging or serialising a value gives away. */
export function traces(value) {
  const deep = (thing) =>
    inspect(thing, { depth: null, showHidden: true, getters: true, maxArrayLength: null });
  return [JSON.stringify(value), deep(value), deep({ ...value }), deep(structuredClone(value))];
}

/** Wraps a value as Vue's `reactive` does: a Proxy that wraps each object read through it. */
export function reactive(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  return new Proxy(value, { get: (target, key, receiver) => reactive(Reflect.get(target, key, receiver)) });
}
