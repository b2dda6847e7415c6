// Each entry in the browser's history records the game that was last shown there.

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
  try {
    history.replaceState(entry, "", location.href.split("#")[0] + link);
  } catch {
    // Safari limits the rate of `replaceState` calls. The next move tries again.
  }
}
