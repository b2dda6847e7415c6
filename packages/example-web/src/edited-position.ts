import type { Editor } from "@digfield/play";
import { formatPositionAddress, parsePositionAddress } from "./address.ts";
import { InputError } from "./errors.ts";
import type { Reading } from "./picture/work.ts";
import { isPositionEntry, setPositionEntry } from "./storage/history-entry.ts";

/** How long to wait before trying again, once the browser has refused a change of the address for coming too soon. */
const RETRY_MS = 1000;

/** A position, with the picture that it was read from if there was one. */
export interface Edited {
  editor: Editor;
  reading?: Reading;
}

/**
 * Keeps the position that is being edited in the URL of a history entry of its own, so that a reload and Back return to
 * it. What a URL does not hold, which is the picture and the edits to undo, stays in memory for the last position.
 */
export class EditedPosition {
  last: Edited | undefined;
  private retry: number | undefined;

  /** Returns the position in the URL. A broken link has none, and is reported like any other broken link. */
  inAddress(): Edited | undefined {
    if (this.last && location.hash === formatPositionAddress(this.last.editor)) return this.last;
    try {
      const editor = parsePositionAddress(location.hash);
      return editor && { editor };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Records a position in a new history entry, or in the current one if that is what led to it. */
  begin(edited: Edited, entry: "new" | "current"): void {
    this.last = edited;
    this.record(entry);
  }

  update(editor: Editor): void {
    this.last = { reading: isPositionEntry() ? this.last?.reading : undefined, editor };
    this.record(isPositionEntry() ? "current" : "new");
  }

  /** Stops trying to record the last edit, since the current history entry is about to be another's. */
  end(): void {
    clearTimeout(this.retry);
  }

  private record(entry: "new" | "current"): void {
    this.end();
    if (this.last && !setPositionEntry(formatPositionAddress(this.last.editor), entry))
      this.retry = window.setTimeout(() => this.record(entry), RETRY_MS);
  }
}
