import { GAMES } from "@digfield/play";
import type { GameStore } from "./game-store.ts";
import { parseRecord } from "./record.ts";
import { SafeStorage } from "./safe-storage.ts";

/** Migrates version 1 records, which are keyed by the game's name. A record is removed only once it has been copied. */
export function migrate(store: GameStore): void {
  const storage = new SafeStorage("localStorage");
  for (const { name } of GAMES) {
    const old = parseRecord(storage.read(name));
    // The id is fixed, so that if `localStorage` is full, a reload finds the tab's copy instead of making another.
    const id = `v1-${name}`;
    if (!old || old.match.length === 0 || store.find(id)?.unsaved) continue;
    if (!store.put({ ...old, id }).unsaved) storage.remove(name);
  }
}
