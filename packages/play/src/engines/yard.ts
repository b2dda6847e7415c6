import { formatView, parseView, Yard } from "@digfield/bonedig";
import { analyze, autoplay, type DigReview, hint, review, type YardAnalysis } from "@digfield/bonedig/solver";
import { highlight } from "../tile.ts";
import type { Engine } from "./engine.ts";

export const yardEngine: Engine<Yard> = {
  format: "digfield-bonedig",
  load: (saved) => Yard.load(saved),
  parseView,
  formatView,
  move: (yard, _, at) => yard.dig(at),
  moves: (yard) => yard.moves().map((position) => ({ kind: "reveal", position })),
  analyze,
  hint,
  review,
  autoplay,
  chances: ({ bone }: YardAnalysis) => [bone],
  isKeyMove: ({ better }: DigReview) => better !== null,
  reviewHighlights: ({ position, better }: DigReview) => [
    ...highlight("played", [position]),
    ...highlight("target", better ? [better.position] : []),
  ],
};
