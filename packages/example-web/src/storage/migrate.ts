import { GAMES } from "@digfield/play";
import type { GameStore } from "./game-store.ts";
import { parseRecord } from "./record.ts";
import { SafeStorage } from "./safe-storage.ts";

/** Moves the records of version 1, one under each game's name, to the store. One stays while there is no room for it. */
export function migrate(store: GameStore): void {
  const storage = new SafeStorage("localStorage");
  for (const { name } of GAMES) {
    const old = parseRecord(storage.read(name));
    // The id is fixed, so that a reload finds the copy that the tab has made for lack of room.
    const id = `v1-${name}`;
    if (!old || old.match.length === 0 || store.find(id)?.unsaved) continue;
    if (!store.put({ ...old, id }).unsaved) storage.remove(name);
  }
}
