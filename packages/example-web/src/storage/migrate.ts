import { GAMES, type Match } from "@digfield/play";
import { formatAddress } from "../address.ts";
import { isUnfinished, type Kept, parseRecord } from "./record.ts";
import type { Shelf } from "./shelf.ts";
import { Store } from "./store.ts";

const store = new Store("localStorage");

/**
 * Moves the records of version 1, one under each game's name, to the shelf. A tab that still runs that version may
 * write them again at any time, so each joins the game that it continues, and is a game of its own otherwise.
 */
export function migrate(shelf: Shelf): void {
  for (const { name } of GAMES) {
    const old = parseRecord(store.read(name));
    if (old && isUnfinished(old) && !shelve(old, shelf).unsaved) store.remove(name);
  }
}

function shelve(old: Kept, shelf: Shelf): Kept {
  const games = shelf.games();
  const later = games.find(({ match }) => leadsTo(old.match, match));
  if (later) return later;
  const earlier = games.find(({ match }) => match.losses === 0 && leadsTo(match, old.match));
  return shelf.put({ ...old, ...(earlier && { id: earlier.id, stamp: earlier.stamp }) });
}

/** Whether one match is an earlier position of another, or the same. */
function leadsTo(earlier: Match, later: Match): boolean {
  if (formatAddress(earlier) !== formatAddress(later) || earlier.played > later.played) return false;
  return JSON.stringify(earlier.moves()) === JSON.stringify(later.moves().slice(0, earlier.played));
}
