// The coach's message and highlights for a nudge, a hint, or one step of a proof.
import type { Step, Substep } from "@digfield/truefalse/solver";
import type { Hint } from "../engines/engine.ts";
import { nameOf } from "../games/cell-names.ts";
import type { Messages } from "../locales/messages.ts";
import type { Match } from "../match.ts";
import { type Highlight, highlight, type Tile, withHighlights } from "../tile.ts";
import { withFindings } from "./findings.ts";
import { areaAround, givesAway } from "./nudge-area.ts";

export interface Explanation {
  message: string;
  /** The first is the cell that the message is about. */
  highlights: Highlight[];
  /** The steps so far and the active substeps, whose findings are drawn. The message is about the last. */
  steps?: (Step | Substep)[];
}

/** A step of a proof, or one of its substeps. Both are counted from 1. */
export interface StepIndex {
  step: number;
  substep?: number;
}

export function stepsIn(hint: Hint): Step[] {
  return "steps" in hint ? hint.steps : [];
}

/** Summarizes a hint. Only the last step's clues are highlighted, since each earlier step shows its own. */
export function hintExplanation(hint: Hint): Explanation {
  const clues = stepsIn(hint).at(-1)?.clues ?? [];
  return {
    message: hint.text,
    highlights: [...highlight("target", [hint.position]), ...highlight("proof", clues)],
  };
}

/** Explains one step of a proof, or one of its substeps. */
export function stepExplanation(
  proof: Step[],
  { step, substep }: StepIndex,
  { steps: words }: Messages,
): Explanation {
  const { substeps = [] } = proof[step - 1];
  const supposed = activeSubsteps(substeps.slice(0, substep ?? 0));
  const steps = [...proof.slice(0, substep ? step - 1 : step), ...supposed];
  const current = steps[steps.length - 1];
  const label = substep
    ? words.part(step, proof.length, substep, substeps.length)
    : words[substeps.length > 0 ? "conclusion" : "step"](step, proof.length);
  return {
    message: `${label} ${current.text}`,
    highlights: highlightsWithAssumptions(current, supposed),
    steps,
  };
}

/** Returns the substeps that still hold after the last one. A refuted assumption is dropped with its consequences. */
function activeSubsteps(substeps: Substep[]): Substep[] {
  return substeps.reduce<Substep[]>(
    (kept, substep) => [...kept.filter(({ depth }) => depth <= substep.depth), substep],
    [],
  );
}

/** Returns the cells that a step or a substep highlights. */
function highlightsOf({ clues, finds, reason }: Step | Substep): Highlight[] {
  if (reason.type === "suppose") return highlight("supposed", [reason.position]);
  // A step that uses only the totals has no clues, so its first finding is highlighted instead.
  const first = finds.slice(0, 1).map(({ position }) => position);
  const highlights = clues.length === 0 ? highlight("area", first) : highlight("proof", clues);
  if ("cells" in reason) highlights.push(...highlight("group", reason.cells));
  if ("groups" in reason)
    highlights.push(
      ...highlight("culprit", reason.wrongMarks),
      ...reason.groups.flatMap(({ cells }) => highlight("group", cells)),
    );
  return highlights;
}

/** Returns the highlights of a step and of the active assumptions. Where both have a cell, the step's wins. */
function highlightsWithAssumptions(step: Step | Substep, supposed: Substep[]): Highlight[] {
  const standing = ["suppose", "suppose-group"]
    .flatMap((type) => supposed.filter(({ reason }) => reason.type === type))
    .flatMap(highlightsOf)
    .filter(({ role }) => role !== "proof");
  const byCell = new Map<string, Highlight>();
  for (const light of [...highlightsOf(step), ...standing]) {
    const key = `${light.at.row},${light.at.column}`;
    if (!byCell.has(key)) byCell.set(key, light);
  }
  return [...byCell.values()];
}

/** Says where to look, without giving the move away. */
export function nudgeExplanation(board: Match, hint: Hint): Explanation {
  const steps = stepsIn(hint);
  const [first] = steps;
  const { game, messages } = board;
  const words = messages.nudge;
  const length = steps.length > 1 ? ` ${words.length(steps.length)}` : "";
  if (first?.clues.length === 0) return { message: words.count + length, highlights: [] };
  if (first && !givesAway(first.clues, hint.position, board)) {
    return {
      message:
        words.clues(nameOf(game, first.clues[0], messages), first.clues.length - 1, first.usesTotals) +
        length,
      highlights: highlight("proof", first.clues),
    };
  }
  const area = areaAround(hint.position, board);
  const tiles = board.tiles();
  const [from, to] = [area[0], area[area.length - 1]].map((at) => nameOf(game, at, messages));
  const guess = "risk" in hint && hint.risk > 0 ? `${words.guess} ` : "";
  return {
    message: guess + words.area(from, to) + length,
    highlights: highlight(
      "area",
      area.filter(({ row, column }) => tiles[row][column].look !== "hole"),
    ),
  };
}

/** Returns a copy of the tiles with an explanation's findings and highlights. */
export function withExplanation(
  tiles: Tile[][],
  board: Match,
  { highlights, steps = [] }: Explanation,
): Tile[][] {
  return withHighlights(
    withFindings(tiles, steps, board.game.layers, board.messages),
    highlights,
    board.messages,
  );
}
