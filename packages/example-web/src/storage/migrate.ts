import { GAMES } from "@digfield/play";
import { parseRecord } from "./record.ts";
import type { Shelf } from "./shelf.ts";
import { Store } from "./store.ts";

/** Moves the records of version 1, one under each game's name, to the shelf. One stays while there is no room for it. */
export function migrate(shelf: Shelf): void {
  const store = new Store("localStorage");
  for (const { name } of GAMES) {
    const old = parseRecord(store.read(name));
    // The id is fixed, so that a reload finds the copy that the tab has made for lack of room.
    const id = `v1-${name}`;
    if (!old || old.match.length === 0 || shelf.find(id)?.unsaved) continue;
    if (!shelf.put({ ...old, id }).unsaved) store.remove(name);
  }
}
