// Each entry in the browser's history records the game that was last shown there, or that it is an edited position's.

/** The contents of `history.state`. */
export interface HistoryEntry {
  id: string;
  /** The game's board. A game with no moves is not stored, so it is dealt again from this address. */
  address: string;
}

/** Returns the current history entry, or undefined if the page has not shown a game there yet. */
export function historyEntry(): HistoryEntry | undefined {
  const { id, address } = history.state ?? {};
  return typeof id === "string" && typeof address === "string" ? { id, address } : undefined;
}

/** Records a game in the current history entry, and sets the URL fragment to `link`, which may be empty. */
export function setHistoryEntry(entry: HistoryEntry, link: string): void {
  // The game under the editor may be saved meanwhile. If the browser refuses, the next move tries again.
  if (!isPositionEntry()) write("current", entry, link);
}

export function isPositionEntry(): boolean {
  return history.state?.position === true;
}

/** Makes a history entry that of the position at `address`, and returns whether the browser allowed it. */
export function setPositionEntry(address: string, entry: "new" | "current"): boolean {
  write(entry, { position: true }, address);
  return location.hash === address;
}

/** Starts a new history entry if the current one is a position's, so that Back returns to the position. */
export function leavePositionEntry(): void {
  if (isPositionEntry()) write("new", null, "");
}

function write(entry: "new" | "current", state: unknown, hash: string): void {
  try {
    history[entry === "new" ? "pushState" : "replaceState"](state, "", location.href.split("#")[0] + hash);
  } catch {
    // Browsers limit the rate of these calls, and Safari throws.
  }
}
