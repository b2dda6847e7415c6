/** Returns the name that `typed` is most likely a misspelling of, or `undefined` if none is close. */
export function nearestOf(typed: string, names: readonly string[]): string | undefined {
  let nearest: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const name of names) {
    const allowed = Math.ceil(name.length / 3);
    // The lengths alone rule out most names, and a very long input at once.
    if (Math.abs(typed.length - name.length) > allowed) continue;
    const distance = editDistance(typed.toLowerCase(), name.toLowerCase());
    if (distance <= allowed && distance < least) [nearest, least] = [name, distance];
  }
  return nearest;
}

/** The Levenshtein distance: the fewest insertions, deletions and substitutions that turn one word into another. */
function editDistance(from: string, to: string): number {
  let previous = Array.from({ length: to.length + 1 }, (_, length) => length);
  for (let row = 0; row < from.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const substitution = previous[column] + (from[row] === to[column] ? 0 : 1);
      current.push(Math.min(substitution, previous[column + 1] + 1, current[column] + 1));
    }
    previous = current;
  }
  return previous[to.length];
}
