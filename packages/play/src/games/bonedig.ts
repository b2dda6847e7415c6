import { formatCell, type PlotView, Yard, type YardOptions } from "@digfield/bonedig";
import { Batch } from "@digfield/bonedig/batch";
import { pluralize } from "@digfield/common";
import { en } from "../locales/en/index.ts";
import type { Messages } from "../locales/messages.ts";
import type { Tile } from "../tile.ts";
import type { Description } from "./definition.ts";
import { valueSetting } from "./setting-words.ts";
import { lengthsCounter, rulesText, sizeSetting, type YardDefinition, yardDefinition } from "./yard-game.ts";

function tileOf(plot: PlotView, messages: Messages): Tile {
  const open = plot !== "undug";
  return { look: plot, open, text: open ? formatCell(plot) : "", spoken: messages.bonedig.cells[plot] };
}

function translate(messages: Messages): Description & { title: string } {
  const { title, summary, rules, legend, lines, move, odds } = messages.bonedig;
  const group = messages.yardSettings.size.label;
  return {
    title,
    summary,
    rules,
    legend: [
      { tile: tileOf("bone", messages), text: legend.bone },
      { tile: tileOf("empty", messages), text: legend.empty },
    ],
    settings: [
      sizeSetting(group, [6, 8, 10, 12], messages),
      valueSetting("lines", group, lines, [4, 3, 3, 2]),
    ],
    moves: [{ kind: "reveal", name: "dig", ...move }],
    layers: [{ name: "bone", ...odds, wanted: true }],
  };
}

export const bonedig: YardDefinition = {
  ...yardDefinition("bonedig"),
  ...translate(en),
  translate,
  example: { size: "12", lines: "5,4,3,3,2" },
  printsMap: true,
  owns: ({ sunk }) => sunk === undefined,
  deal: (settings, _, { seed, like }) =>
    Yard.create({ ...(settings as YardOptions), touching: like?.view().touching, seed }),
  batch: (settings, seed, games) => new Batch({ ...(settings as YardOptions), seed, games }),
  settingsOf: ({ size, lines }) => ({ size, lines }),
  describe: ({ size }) => `${size} × ${size}`,

  tiles: ({ cells }, messages) => cells.map((row) => row.map((plot) => tileOf(plot, messages))),
  solution: (yard, messages) => ({
    title: messages.bonedig.solution,
    cells: yard.solution().map(String).toArray(),
  }),
  counters: ({ lines, bonesLeft, digs }, messages) => [
    { label: messages.bonedig.bonesLeft, value: String(bonesLeft) },
    { label: messages.bonedig.digs, value: String(digs) },
    { label: messages.bonedig.lines.label, value: lengthsCounter(lines, messages) },
  ],
  heading({ lines, bonesLeft, digs, touching }) {
    const bones = lines.reduce((total, length) => total + length);
    return `Yard: ${bones - bonesLeft} of ${pluralize(bones, "bone")} found in ${pluralize(digs, "dig")} (${rulesText({ lines, touching })})`;
  },
  narrate: ({ cells }, { position: at }, _, messages) =>
    messages.bonedig.dug(at, cells[at.row][at.column] === "bone"),
  refusalText: (_, at, messages) => messages.bonedig.alreadyDug(at),
  moveName: "dig",
};
