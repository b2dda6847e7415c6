// Ordinary fields show in a spread, a clone and a log. `#private` fields and a WeakMap fail behind a Proxy, which is
// how Vue holds state. A closure under a non-enumerable symbol has none of these problems. The symbol is shared, so
// that the ESM, CommonJS and script builds accept each other's games.
const SECRET = /* @__PURE__ */ Symbol.for("digfield.state");

/** Attaches state to a game where copying, logging and serialising the game do not reach it. */
export function setHiddenState(game: object, state: unknown): void {
  // A Proxy may only wrap the function if the property is configurable.
  Object.defineProperty(game, SECRET, { value: () => state, configurable: true });
}

/** Returns the state that {@link setHiddenState} attached. */
export function getHiddenState<State>(game: object): State {
  return (game as { [SECRET]: () => State })[SECRET]();
}

/** Whether {@link setHiddenState} attached a state to an object. */
export function hasHiddenState(value: object): boolean {
  return SECRET in value;
}
