// Draws what a proof has established about each cell, and describes it for screen readers.
import type { Step, Substep } from "@digfield/truefalse/solver";
import type { Messages } from "../locales/messages.ts";
import type { Layer, Tile } from "../tile.ts";

type Contents = Step["finds"][number]["can"];

/** How to draw what a cell may hold. */
interface Description {
  holds: "safe" | "danger" | "treasure" | "some";
  sign: string;
  /** What a screen reader is told, which is more exact than `holds`. */
  says: Parameters<Messages["spoken"]["finding"]>[0];
}

/** Returns a copy of the tiles with the findings of some steps. The last step is the current one. */
export function withFindings(
  tiles: Tile[][],
  steps: (Step | Substep)[],
  layers: readonly Layer[],
  messages: Messages,
): Tile[][] {
  const shown = tiles.map((row) => row.slice());
  for (const step of steps) {
    const fresh = step === steps.at(-1);
    const isSupposed = "depth" in step;
    for (const { position, can } of step.finds) {
      const tile = tiles[position.row][position.column];
      if (tile.open) continue;
      const { holds, sign, says } = describe(can, layers.length > 1, isSupposed);
      const certainty = !isSupposed ? "known" : step.reason.type === "suppose" ? "assumed" : "follows";
      const finding: Tile["finding"] = isSupposed
        ? { holds: `supposed-${holds}`, text: `${sign}?`, fresh }
        : { holds, text: sign, fresh };
      const spoken = `${tile.spoken}, ${messages.spoken.finding(says, certainty, fresh, layers[0].of)}`;
      shown[position.row][position.column] = { ...tile, spoken, finding };
    }
  }
  return shown;
}

function describe(can: Contents, hasTreasure: boolean, isSupposed: boolean): Description {
  const [only] = can.length === 1 ? can : [];
  if (only === "false-flag") return { holds: "danger", sign: "✕", says: "danger" };
  if (only === "true-flag") return { holds: "treasure", sign: "✓T", says: "treasure" };
  // A later step may rest on there being no treasure here. A cell that is proven safe is revealed before any does.
  if (only === "empty" && hasTreasure && isSupposed) return { holds: "safe", sign: "∅", says: "empty" };
  if (!can.includes("false-flag")) return { holds: "safe", sign: "✓", says: "safe" };
  return can.includes("empty")
    ? { holds: "some", sign: "-T", says: "no-treasure" }
    : { holds: "some", sign: "FT", says: "some-flag" };
}
