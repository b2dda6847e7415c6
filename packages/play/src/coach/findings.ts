// Draws what a proof has established about each cell, and describes it for screen readers.
import type { Step, Substep } from "@digfield/truefalse/solver";
import type { Layer, Tile } from "../tile.ts";

type Contents = Step["finds"][number]["can"];

/** How to draw what a cell may hold. The `words` follow "known to", "assumed to" or "would". */
interface Description {
  holds: "safe" | "danger" | "treasure" | "some";
  sign: string;
  words: string;
}

/** Returns a copy of the tiles with the findings of some steps. The last step is the current one. */
export function withFindings(tiles: Tile[][], steps: (Step | Substep)[], layers: readonly Layer[]): Tile[][] {
  const shown = tiles.map((row) => row.slice());
  for (const step of steps) {
    const fresh = step === steps.at(-1);
    const isSupposed = "depth" in step;
    for (const { position, can } of step.finds) {
      const tile = tiles[position.row][position.column];
      if (tile.open) continue;
      const { holds, sign, words } = describe(can, layers, isSupposed);
      const verb = !isSupposed ? "known to" : step.reason.type === "suppose" ? "assumed to" : "would";
      const finding: Tile["finding"] = isSupposed
        ? { holds: `supposed-${holds}`, text: `${sign}?`, fresh }
        : { holds, text: sign, fresh };
      const spoken = `${tile.spoken}, ${fresh ? "now " : ""}${verb} ${words}`;
      shown[position.row][position.column] = { ...tile, spoken, finding };
    }
  }
  return shown;
}

function describe(can: Contents, [danger, treasure]: readonly Layer[], isSupposed: boolean): Description {
  const [only] = can.length === 1 ? can : [];
  if (only === "false-flag") return { holds: "danger", sign: "✕", words: `hold ${danger.of}` };
  if (only === "true-flag") return { holds: "treasure", sign: "✓T", words: "hold treasure" };
  // A later step may rest on there being no treasure here. A cell that is proven safe is revealed before any does.
  if (only === "empty" && treasure && isSupposed) return { holds: "safe", sign: "∅", words: "be empty" };
  if (!can.includes("false-flag")) return { holds: "safe", sign: "✓", words: "be safe" };
  return can.includes("empty")
    ? { holds: "some", sign: "-T", words: "hold no treasure" }
    : { holds: "some", sign: "FT", words: "hold a flag of one kind or the other" };
}
