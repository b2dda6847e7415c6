import { judgeLossInWorker } from "@digfield/elements";
import { type GameResult, type Match, type Messages, type Records, resultOf } from "@digfield/play";
import type { GameRecord } from "../storage/record.ts";
import { ResultStore } from "../storage/result-store.ts";
import { announcementOf } from "./text.ts";

/** Adds the tab's games to the stored records. It fires `change` when it has changed them. */
export class Scorekeeper extends EventTarget {
  private readonly store = new ResultStore();
  /** The hashes of the boards whose loss this page has sent to the worker. */
  private readonly judging = new Set<string>();

  read(): { records: Records; unreadable: number } {
    return this.store.read();
  }

  /** Returns a newly dealt match, marked as a retry if its board has been played before. */
  recognize(match: Match): Match {
    return this.read().records.has(match) ? match.withHelp("retry") : match;
  }

  /** Counts a game that has ended, or that the player is leaving. Returns any sentences for the player. */
  count(game: GameRecord, messages: Messages): { best?: string; warning?: string } {
    const result = game.imported ? undefined : resultOf(game.match);
    const records = result && this.add(result);
    if (!records) return {};
    this.judge(game);
    return {
      best: announcementOf(records.of(game.match), records.rankOf(game.match), messages),
      warning: this.store.hasUnsaved ? messages.page.storage.recordsUnsaved : undefined,
    };
  }

  /** Judges a loss in the background, unless that has been done. The page may have been closed before it was. */
  async judge({ match, imported, time }: GameRecord): Promise<void> {
    const result = match.status === "lost" && !imported ? resultOf(match, time) : undefined;
    if (!result || this.judging.has(result.board) || !this.read().records.needsJudging(match)) return;
    this.judging.add(result.board);
    // A loss that the solver fails on stays unjudged, and the dialog says how many are.
    const loss = await judgeLossInWorker(match).catch(() => undefined);
    this.judging.delete(result.board);
    // The records may have been cleared meanwhile.
    if (loss && this.read().records.needsJudging(match)) this.add({ ...result, loss });
  }

  clear(): void {
    this.store.clear();
    this.dispatchEvent(new Event("change"));
  }

  /** Stores a result and returns the new records, or returns undefined if they already include it. */
  private add(result: GameResult): Records | undefined {
    const before = this.read().records;
    const records = before.addResult(result);
    if (records === before) return undefined;
    this.store.add(result);
    this.dispatchEvent(new Event("change"));
    return records;
  }
}
