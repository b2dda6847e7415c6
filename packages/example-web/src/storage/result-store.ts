// Stores the player's records. docs/browser.md describes the format.
import { type GameResult, Records } from "@digfield/play";
import { newId } from "./record.ts";
import { SafeStorage } from "./safe-storage.ts";

/** The number of stored results at which they are merged into the totals. */
const MERGE_AT = 20;
/** Totals that were written this long ago have reached every tab, so no tab can still replace them with earlier ones. */
const SETTLED_MS = 60_000;

interface StoredTotals {
  name: string;
  records: Records;
  /** When they were written, in milliseconds since 1970. */
  time: number;
}

/**
 * The records in `localStorage`, which all tabs share. It has no transactions, so each result gets a key of its own,
 * and the records are the stored totals plus those results. Adding a result twice changes nothing, so a result can stay
 * until the totals that include it have settled. If two tabs write the totals at once, either copy is then correct.
 */
export class ResultStore {
  private readonly results = new SafeStorage("localStorage", "digfield.result.");
  private readonly totals = new SafeStorage("localStorage", "digfield.records.");
  /** The results that could not be written. */
  private unsaved: GameResult[] = [];

  /** Returns the records, and the number of stored items that could not be read. */
  read(): { records: Records; unreadable: number } {
    // The results are read first, so that one which another tab deletes meanwhile is found in the totals.
    const results = this.storedResults();
    const totals = this.storedTotals();
    const readable = results.size + totals.length;
    return {
      records: sumOf(totals[0]?.records, [...results.values(), ...this.unsaved]),
      unreadable: Math.max(this.results.names().length + this.totals.names().length - readable, 0),
    };
  }

  /** Whether some results will be lost when the page is left. */
  get hasUnsaved(): boolean {
    return this.unsaved.length > 0;
  }

  /** Stores a result, along with any earlier ones that could not be stored. */
  add(result: GameResult): void {
    this.merge();
    this.unsaved = [...this.unsaved, result].filter(
      (one) => !this.results.write(newId(), JSON.stringify({ version: 1, result: one })),
    );
  }

  clear(): void {
    this.unsaved = [];
    for (const storage of [this.results, this.totals])
      for (const name of storage.names()) storage.remove(name);
  }

  /** Deletes the results that the settled totals include, and writes new totals that include the others. */
  private merge(): void {
    if (this.results.names().length < MERGE_AT) return;
    const results = this.storedResults();
    const [totals] = this.storedTotals();
    // The system's clock may have been set back.
    if (totals && Math.abs(Date.now() - totals.time) < SETTLED_MS) return;
    for (const [name, result] of results)
      if (totals && totals.records.addResult(result) === totals.records) this.results.remove(name);
    const records = sumOf(totals?.records, [...results.values()]);
    this.totals.write(
      totals?.name ?? this.freeName(),
      JSON.stringify({ version: 1, time: Date.now(), records }),
    );
  }

  /** Totals that cannot be read keep their key, and new ones take the next number. */
  private freeName(): string {
    let number = 1;
    while (this.totals.read(String(number)) !== undefined) number++;
    return String(number);
  }

  private storedResults(): Map<string, GameResult> {
    return new Map(
      readAll(this.results, (name, { result }): [string, GameResult] => {
        // This throws if the result is damaged.
        Records.create().addResult(result as GameResult);
        return [name, result as GameResult];
      }),
    );
  }

  private storedTotals(): StoredTotals[] {
    return readAll(this.totals, (name, { time, records }) => ({
      name,
      records: Records.load(records),
      time: Number(time) || 0,
    }));
  }
}

/** Parses every item of version 1, in the order of their names. It skips those for which `parse` throws. */
function readAll<Item>(
  storage: SafeStorage,
  parse: (name: string, stored: Record<string, unknown>) => Item,
): Item[] {
  return storage
    .names()
    .sort()
    .flatMap((name) => {
      try {
        const stored = JSON.parse(storage.read(name) ?? "");
        return stored.version === 1 ? [parse(name, stored)] : [];
      } catch {
        return [];
      }
    });
}

function sumOf(totals: Records | undefined, results: GameResult[]): Records {
  return results
    .sort((one, other) => one.date - other.date)
    .reduce((records, result) => records.addResult(result), totals ?? Records.create());
}
