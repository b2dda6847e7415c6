// What the coach says and points at, for one moment of a hint or a solution.
import type { Position } from "@digfield/grid";
import { counted } from "@digfield/grid/internal";
import type { Step } from "@digfield/truefalse/solver";
import type { Hint } from "../engines/engine.ts";
import { nameOf } from "../games/words.ts";
import type { Snapshot } from "../snapshot.ts";
import { type Light, lit, type Tile, withLights } from "../tile.ts";

export interface Lesson {
  message: string;
  /** The cell that is spoken of comes first. */
  lights: Light[];
  /** The steps so far, whose finds are shown. */
  steps?: Step[];
}

/** The side of the square that a nudge points at, where there is no clue to look at. */
const AREA = 3;

export function stepsIn(hint: Hint): Step[] {
  return "steps" in hint ? hint.steps : [];
}

/** The short answer. The clues of a proof with several steps are rung by those steps, and not all at once. */
export function hintLesson(hint: Hint): Lesson {
  const clues = stepsIn(hint).at(-1)?.clues ?? [];
  return { message: hint.text, lights: [...lit("target", [hint.position]), ...lit("proof", clues)] };
}

/** One step, counted from 1. */
export function stepLesson(steps: Step[], number: number): Lesson {
  const { text, clues, finds } = steps[number - 1];
  const lights = lit("proof", clues);
  // A step that rests on the totals alone has only its finds to point at.
  if (lights.length === 0)
    lights.push(
      ...lit(
        "area",
        finds.slice(0, 1).map(({ position }) => position),
      ),
    );
  return { message: `Step ${number} of ${steps.length}. ${text}`, lights, steps: steps.slice(0, number) };
}

/** Where to look, without the answer. */
export function nudgeLesson(board: Snapshot, hint: Hint): Lesson {
  const steps = stepsIn(hint);
  const [first] = steps;
  const length = steps.length > 1 ? ` It takes ${counted(steps.length, "step")} to find a safe cell.` : "";
  if (first?.clues.length) {
    const others =
      first.clues.length > 1
        ? ` and the ${first.clues.length === 2 ? "other ringed clue" : "other ringed clues"}`
        : "";
    const totals = first.usesTotals ? ", and count what is left" : "";
    return {
      message: `Look at ${nameOf(board.game, first.clues[0])}${others}${totals}.${length}`,
      lights: lit("proof", first.clues),
    };
  }
  if (first) return { message: `Count what is left on the whole board.${length}`, lights: [] };
  const area = areaAround(hint.position, board);
  const corners = [area[0], area[area.length - 1]].map((at) => nameOf(board.game, at)).join(" to ");
  const guess = "risk" in hint && hint.risk > 0 ? "No safe cell is in sight, so you have to guess. " : "";
  return { message: `${guess}Look in the square from ${corners}.`, lights: lit("area", area) };
}

/** The square of a fixed tiling that holds a cell, so that the cell's place in it tells nothing. */
function areaAround({ row, column }: Position, board: Snapshot): Position[] {
  const { cells } = board.view();
  const span = (index: number, count: number): number[] => {
    const start = Math.max(Math.min(index - (index % AREA), count - AREA), 0);
    return Array.from({ length: Math.min(AREA, count) }, (_, offset) => start + offset);
  };
  return span(row, cells.length).flatMap((row) =>
    span(column, cells[0].length).map((column) => ({ row, column })),
  );
}

/** The same tiles, with a lesson's finds and lights. */
export function withLesson(tiles: Tile[][], board: Snapshot, { lights, steps = [] }: Lesson): Tile[][] {
  const shown = tiles.map((row) => row.slice());
  const danger = board.game.layers[0].of;
  for (const step of steps) {
    for (const { position, can } of step.finds) {
      const tile = tiles[position.row][position.column];
      if (tile.open) continue;
      const [holds, text, words] = findingOf(can, danger);
      const fresh = step === steps.at(-1);
      const spoken = `${tile.spoken}, ${fresh ? "now " : ""}known to ${words}`;
      shown[position.row][position.column] = { ...tile, spoken, finding: { holds, text, fresh } };
    }
  }
  return withLights(shown, lights);
}

function findingOf(
  can: Step["finds"][number]["can"],
  danger: string,
): [NonNullable<Tile["finding"]>["holds"], string, string] {
  if (can.length === 1 && can[0] === "false-flag") return ["danger", "✕", `hold ${danger}`];
  if (can.length === 1 && can[0] === "true-flag") return ["treasure", "✓T", "hold treasure"];
  if (!can.includes("false-flag")) return ["safe", "✓", "be safe"];
  return can.includes("empty")
    ? ["some", "-T", "hold no treasure"]
    : ["some", "FT", "hold a flag of one kind or the other"];
}
