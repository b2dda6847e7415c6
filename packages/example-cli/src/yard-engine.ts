import { formatCell, parseView, Yard, type YardView } from "@digfield/bonedig";
import { analyze, hint, review, type YardAnalysis } from "@digfield/bonedig/solver";
import type { Engine } from "./engine.ts";
import { yardText } from "./yard-text.ts";

export const yardEngine: Engine<Yard, YardView, YardAnalysis> = {
  name: "bonedig",
  kinds: ["dig"],
  move: (yard, _, at) => yard.dig(at),
  load: Yard.load,
  parseView,
  analyze,
  hint,
  review,
  odds: ({ exact, bone }) => [{ of: "a bone", wanted: true, exact, chances: bone }],
  cells: ({ cells }) => cells.map((row) => row.map(formatCell)),
  board: yardText,
};
