import { checkChoice, checkOptions, checkWhole, mustBe } from "@digfield/common";
import { formatColumn } from "@digfield/grid";
import {
  type Explanation,
  hintExplanation,
  stepExplanation,
  stepsIn,
  withExplanation,
} from "./coach/explanation.ts";
import type { View } from "./engines/engine.ts";
import { Match } from "./match.ts";
import { LABEL_MARGIN, type SvgLayout, svgLayout } from "./svg-layout.ts";
import type { Tile } from "./tile.ts";

/**
 * What {@link formatSvg} draws on top of the board.
 * @category Drawing
 */
export interface SvgOptions {
  /** The name of a layer of odds to draw, or `true` for the game's first layer. */
  odds?: string | boolean;
  /**
   * A step of the hint's proof, counted from 1, with its clues outlined and the findings so far. 0 draws the hint
   * itself.
   */
  step?: number;
  /** One of that step's `substeps`, counted from 1, with the assumptions that hold at that point. */
  substep?: number;
}

const LABEL_COLOUR = "#5b606a";
const TEXT_COLOUR = "#17191c";

/** The background and text colours of each `Tile.look`, as in `<digfield-board>`. */
const TILE_COLOURS = new Map<string, [string, string]>([
  ["clear", ["#4cb872", "#0c3d1f"]],
  ["clue", ["#44464a", "#ffffff"]],
  ["true-flag", ["#f7c948", TEXT_COLOUR]],
  ["false-flag", ["#c62828", "#ffffff"]],
  ["undug", ["#8fc177", TEXT_COLOUR]],
  ["empty", ["#6a4f3a", "#e9dccd"]],
  ["bone", ["#3d2b1e", "#fff4dc"]],
  ["covered", ["#b9bdc3", TEXT_COLOUR]],
  ["number", ["#ececec", TEXT_COLOUR]],
  ["mine", ["#f03a2e", TEXT_COLOUR]],
  ["water", ["#8fcdf0", TEXT_COLOUR]],
  ["miss", ["#1d4e7c", "#cfe6f7"]],
  ["hit", ["#1d4e7c", "#ffb199"]],
  ["sunk", ["#c5cbd3", TEXT_COLOUR]],
]);
const HIDDEN_COLOURS: [string, string] = ["#d3d3d3", TEXT_COLOUR];
const NUMBER_COLOURS = [
  "none",
  "#0000ff",
  "#007200",
  "#cc0000",
  "#00007b",
  "#7b0000",
  "#006e6e",
  "#000000",
  "#626262",
];
const FINDING_COLOURS = new Map([
  ["safe", "#cdf3ff"],
  ["danger", "#ffb4ab"],
  ["treasure", "#ffe9a8"],
  ["some", "#eee6ff"],
]);
/** The text colours of findings that depend on an assumption. Their background is white. */
const SUPPOSED_COLOURS = new Map([
  ["supposed-safe", "#12632c"],
  ["supposed-danger", "#b01818"],
  ["supposed-treasure", "#7a5200"],
  ["supposed-some", "#5b34ad"],
]);
const OUTLINE_COLOURS: Partial<Record<NonNullable<Tile["light"]>, string>> = {
  supposed: "#8a0fb0",
  culprit: "#b01818",
};
const DASHES: Partial<Record<NonNullable<Tile["light"]>, string>> = {
  target: "",
  supposed: "",
  group: "2 3",
};

/**
 * Draws a match, or any game's view, and returns the text of an SVG document. A hex board has hexagons, a hole is
 * blank, and a wrapped board has a dashed frame.
 *
 * @example
 * ```ts
 * import { formatSvg, readFile } from "@digfield/play";
 *
 * const svg = formatSvg(readFile("mines: 1\n1 . .\n1 . ."), { odds: true, step: 1 });
 * console.log(svg.startsWith("<svg")); // true
 * ```
 * @category Drawing
 */
export function formatSvg(board: View | Match, options: SvgOptions = {}): string {
  checkOptions(options, ["odds", "step", "substep"]);
  const match = board instanceof Match ? board : Match.showing(board);
  const explanation = explanationOf(match, options);
  const plain = match.tiles(options.odds ? match.odds()[layerIndex(match, options.odds)] : undefined);
  const tiles = explanation ? withExplanation(plain, match, explanation) : plain;
  const layout = svgLayout(tiles.length, tiles[0].length, match.shape);
  const { width, height, centre } = layout;
  const columnName = (column: number): string =>
    match.game.lettered ? formatColumn(column) : String(column + 1);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle">`,
    `<title>${escaped([match.heading(), explanation?.message].filter(Boolean).join(". "))}</title>`,
    `<rect width="${width}" height="${height}" rx="6" fill="#f7f6f2"/>`,
    ...tiles[0].map((_, column) =>
      label(columnName(column), centre({ row: 0, column }).x, LABEL_MARGIN / 2, 11, LABEL_COLOUR),
    ),
    ...tiles.map((_, row) =>
      label(String(row + 1), LABEL_MARGIN / 2, centre({ row, column: 0 }).y, 11, LABEL_COLOUR),
    ),
    ...shapeCues(layout),
    ...tiles.flatMap((cells, row) =>
      cells.flatMap((tile, column) => {
        const { x, y } = centre({ row, column });
        return tile.look === "hole" ? [] : `<g transform="translate(${x} ${y})">${cell(tile, layout)}</g>`;
      }),
    ),
    "</svg>\n",
  ].join("\n");
}

/** Returns the dashed frame of a wrapped board, and the captions. */
function shapeCues({ frame, captions, width }: SvgLayout): string[] {
  const lines = captions.map(({ text, y }) => label(text, width / 2, y, 10, LABEL_COLOUR));
  if (!frame) return lines;
  const box = Object.entries(frame).map(([name, length]) => `${name}="${length}"`);
  return [
    `<rect ${box.join(" ")} rx="6" fill="none" stroke="${LABEL_COLOUR}" stroke-dasharray="4 4"/>`,
    ...lines,
  ];
}

function layerIndex({ game }: Match, layer: string | true): number {
  const names = game.layers.map(({ name }) => name);
  return layer === true ? 0 : names.indexOf(checkChoice("odds", layer, names));
}

function explanationOf(board: Match, { step, substep }: SvgOptions): Explanation | undefined {
  if (step === undefined) {
    if (substep !== undefined) throw mustBe("step", "given with a substep", step);
    return undefined;
  }
  const hint = board.hint();
  const steps = hint ? stepsIn(hint) : [];
  checkWhole("step", step, 0, steps.length);
  if (substep !== undefined) {
    const substeps = steps[step - 1]?.substeps;
    if (!substeps) throw mustBe("substep", `left out, as step ${step} has none`, substep);
    checkWhole("substep", substep, 1, substeps.length);
  }
  return (
    hint && (step === 0 ? hintExplanation(hint) : stepExplanation(steps, { step, substep }, board.messages))
  );
}

function cell(
  { look, open, text, mark, chance, finding, light }: Tile,
  { outline, border, corner }: SvgLayout,
): string {
  const [background, foreground] = (open || !text ? TILE_COLOURS.get(look) : undefined) ?? HIDDEN_COLOURS;
  const findingBackground = finding && (FINDING_COLOURS.get(finding.holds) ?? "#ffffff");
  const parts = [outline(`fill="${findingBackground ?? (chance ? "#fffdf5" : background)}"${border}`)];
  if (finding)
    parts.push(
      label(
        finding.text,
        0,
        0,
        finding.fresh ? 20 : 14,
        SUPPOSED_COLOURS.get(finding.holds) ?? TEXT_COLOUR,
        finding.fresh,
      ),
    );
  else if (chance) {
    parts.push(
      outline(`fill="${chance.wanted ? "#3f9bff" : "#ff5f4f"}" opacity="${chance.heat.toFixed(2)}"`),
    );
    parts.push(label(chance.text, 0, 0, 11, TEXT_COLOUR));
  } else if (text)
    parts.push(
      label(
        text,
        0,
        0,
        text.length > 1 ? 15 : 22,
        look === "number" ? NUMBER_COLOURS[Number(text)] : foreground,
        true,
      ),
    );
  if (mark) {
    const placed =
      finding || chance || text ? ` transform="translate(${corner} ${-corner}) scale(0.45)"` : "";
    const shape = mark === "wrong" ? "M-9-7l2-2 16 16-2 2zM7-9l2 2-16 16-2-2z" : "M-7-12h3l14 6-14 7v11h-3z";
    parts.push(`<path d="${shape}" fill="#c62828"${placed}/>`);
  }
  if (light) {
    const colour = light === "proof" && look === "clue" ? "#7fd4ff" : (OUTLINE_COLOURS[light] ?? "#0540c0");
    const dashes = DASHES[light] ?? "5 3";
    parts.push(
      outline(
        `fill="none" stroke="${colour}" stroke-width="3"${dashes && ` stroke-dasharray="${dashes}"`}`,
        1.5,
      ),
    );
  }
  return parts.join("");
}

function label(text: string, x: number, y: number, size: number, colour: string, bold = false): string {
  return `<text x="${x}" y="${y}" dy="0.35em" font-size="${size}" fill="${colour}"${bold ? ' font-weight="700"' : ""}>${escaped(text)}</text>`;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
