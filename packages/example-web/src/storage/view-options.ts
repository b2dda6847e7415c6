import { SafeStorage } from "./safe-storage.ts";

/** The fixed distances from one cell to the next that the View menu offers, in pixels. */
export const CELL_SIZES = [16, 24, 32, 48] as const;

/** What the View menu sets, apart from the theme. */
export interface ViewOptions {
  /** One of {@link CELL_SIZES}, or undefined if the board fits the window. */
  cellSize: number | undefined;
  rulers: boolean;
  coach: boolean;
}

const storage = new SafeStorage("localStorage", "digfield.view.");

/** Each option has its own key, so that a change in one tab does not undo another tab's. */
export function storeViewOptions(change: Partial<ViewOptions>): void {
  for (const [name, value] of Object.entries(change)) {
    if (value === undefined) storage.remove(name);
    else storage.write(name, String(value));
  }
}

export function storedViewOptions(): ViewOptions {
  return {
    cellSize: CELL_SIZES.find((size) => String(size) === storage.read("cellSize")),
    rulers: storage.read("rulers") !== "false",
    coach: storage.read("coach") !== "false",
  };
}
