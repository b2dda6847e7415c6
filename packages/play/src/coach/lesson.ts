// What the coach says and points at, for one moment of a hint or a solution.
import { counted } from "@digfield/common";
import type { Step, Substep } from "@digfield/truefalse/solver";
import type { Hint } from "../engines/engine.ts";
import { nameOf } from "../games/words.ts";
import type { Match } from "../match.ts";
import { type Light, lit, type Tile, withLights } from "../tile.ts";
import { withFindings } from "./findings.ts";
import { areaAround, givesAway } from "./nudge-area.ts";

export interface Lesson {
  message: string;
  /** The cell that is spoken of comes first. */
  lights: Light[];
  /** The steps so far and the substeps that are in force, whose finds are shown. The last is the one spoken of. */
  steps?: (Step | Substep)[];
}

/** A step of a proof, or one of its substeps. Both are counted from 1. */
export interface Place {
  step: number;
  substep?: number;
}

export function stepsIn(hint: Hint): Step[] {
  return "steps" in hint ? hint.steps : [];
}

/** The short answer. The clues of a proof with several steps are rung by those steps, and not all at once. */
export function hintLesson(hint: Hint): Lesson {
  const clues = stepsIn(hint).at(-1)?.clues ?? [];
  return { message: hint.text, lights: [...lit("target", [hint.position]), ...lit("proof", clues)] };
}

/** One step, or one of its substeps. */
export function stepLesson(proof: Step[], { step, substep }: Place): Lesson {
  const { substeps = [] } = proof[step - 1];
  const supposed = inForce(substeps.slice(0, substep ?? 0));
  const steps = [...proof.slice(0, substep ? step - 1 : step), ...supposed];
  const current = steps[steps.length - 1];
  const part = substep
    ? `, part ${substep} of ${substeps.length}`
    : substeps.length > 0
      ? ", conclusion"
      : "";
  return {
    message: `Step ${step} of ${proof.length}${part}. ${current.text}`,
    lights: lightsUnder(current, supposed),
    steps,
  };
}

/** The substeps that still hold after the last one. What followed from a refuted supposition is dropped with it. */
function inForce(substeps: Substep[]): Substep[] {
  return substeps.reduce<Substep[]>(
    (kept, substep) => [...kept.filter(({ depth }) => depth <= substep.depth), substep],
    [],
  );
}

/** The cells that one step or substep points at. */
export function lightsOf({ clues, finds, reason }: Step | Substep): Light[] {
  if (reason.type === "suppose") return lit("supposed", [reason.position]);
  // A step that rests on the totals alone has only its finds to point at.
  const first = finds.slice(0, 1).map(({ position }) => position);
  const lights = clues.length === 0 ? lit("area", first) : lit("proof", clues);
  if ("cells" in reason) lights.push(...lit("group", reason.cells));
  if ("groups" in reason)
    lights.push(
      ...lit("culprit", reason.wrongMarks),
      ...reason.groups.flatMap(({ cells }) => lit("group", cells)),
    );
  return lights;
}

/** The lights of a step, and then those of the suppositions in force. A cell keeps the first that it gets. */
function lightsUnder(step: Step | Substep, supposed: Substep[]): Light[] {
  const standing = ["suppose", "suppose-group"]
    .flatMap((type) => supposed.filter(({ reason }) => reason.type === type))
    .flatMap(lightsOf)
    .filter(({ role }) => role !== "proof");
  const byCell = new Map<string, Light>();
  for (const light of [...lightsOf(step), ...standing]) {
    const key = `${light.at.row},${light.at.column}`;
    if (!byCell.has(key)) byCell.set(key, light);
  }
  return [...byCell.values()];
}

/** Where to look, without the answer. */
export function nudgeLesson(board: Match, hint: Hint): Lesson {
  const steps = stepsIn(hint);
  const [first] = steps;
  const length = steps.length > 1 ? ` It takes ${counted(steps.length, "step")} to find a safe cell.` : "";
  if (first?.clues.length === 0)
    return { message: `Count what is left on the whole board.${length}`, lights: [] };
  if (first && !givesAway(first.clues, hint.position, board)) {
    const others =
      ["", " and the other ringed clue"][first.clues.length - 1] ?? " and the other ringed clues";
    const totals = first.usesTotals ? ", and count what is left" : "";
    return {
      message: `Look at ${nameOf(board.game, first.clues[0])}${others}${totals}.${length}`,
      lights: lit("proof", first.clues),
    };
  }
  const area = areaAround(hint.position, board);
  const corners = [area[0], area[area.length - 1]].map((at) => nameOf(board.game, at)).join(" to ");
  const guess = "risk" in hint && hint.risk > 0 ? "No safe cell is in sight, so you have to guess. " : "";
  return { message: `${guess}Look in the area from ${corners}.${length}`, lights: lit("area", area) };
}

/** The same tiles, with a lesson's finds and lights. */
export function withLesson(tiles: Tile[][], board: Match, { lights, steps = [] }: Lesson): Tile[][] {
  return withLights(withFindings(tiles, steps, board.game.layers), lights);
}
