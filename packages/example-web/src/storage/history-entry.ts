// Each entry in the browser's history names the game that was last shown there.

/** What the page keeps in `history.state`. */
export interface HistoryEntry {
  id: string;
  /** The game's board. A game with no move is not stored, so it is dealt again from this. */
  address: string;
}

/** The current entry, unless the page has yet to show a game there. */
export function historyEntry(): HistoryEntry | undefined {
  const { id, address } = history.state ?? {};
  return typeof id === "string" && typeof address === "string" ? { id, address } : undefined;
}

/** Makes the current entry name a game, and puts a link, or `""` for none, in the address bar. */
export function setHistoryEntry(entry: HistoryEntry, link: string): void {
  try {
    history.replaceState(entry, "", location.href.split("#")[0] + link);
  } catch {
    // Safari refuses many changes in a row. The game's next move tries again.
  }
}
