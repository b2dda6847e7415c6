import { checkChoice, checkOptions, checkWhole, mustBe } from "@digfield/common";
import { formatColumn } from "@digfield/grid";
import { hintLesson, type Lesson, stepLesson, stepsIn, withLesson } from "./coach/lesson.ts";
import type { View } from "./engines/engine.ts";
import { Match } from "./match.ts";
import type { Tile } from "./tile.ts";

/**
 * What to lay over a picture of a board.
 * @category Drawing
 */
export interface SvgOptions {
  /** The name of a layer of odds, or `true` for the game's first. */
  odds?: string | boolean;
  /** A step of the board's hint, counted from 1, with its clues rung and all that is found so far. 0 is the hint itself. */
  step?: number;
  /** One of that step's `substeps`, counted from 1, with what is supposed at that point. */
  substep?: number;
}

const CELL = 40;
const GAP = 2;
const RULER = 22;
const INK = "#17191c";

/** Each look's ground and ink, as in `<digfield-board>`. */
const LOOKS = new Map<string, [string, string]>([
  ["clear", ["#4cb872", "#0c3d1f"]],
  ["clue", ["#44464a", "#ffffff"]],
  ["true-flag", ["#f7c948", INK]],
  ["false-flag", ["#c62828", "#ffffff"]],
  ["undug", ["#8fc177", INK]],
  ["empty", ["#6a4f3a", "#e9dccd"]],
  ["bone", ["#3d2b1e", "#fff4dc"]],
  ["covered", ["#b9bdc3", INK]],
  ["number", ["#ececec", INK]],
  ["mine", ["#f03a2e", INK]],
  ["water", ["#8fcdf0", INK]],
  ["miss", ["#1d4e7c", "#cfe6f7"]],
  ["hit", ["#1d4e7c", "#ffb199"]],
  ["sunk", ["#c5cbd3", INK]],
]);
const COVER: [string, string] = ["#d3d3d3", INK];
const NUMBERS = [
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
const FINDINGS = new Map([
  ["safe", "#cdf3ff"],
  ["danger", "#ffb4ab"],
  ["treasure", "#ffe9a8"],
  ["some", "#eee6ff"],
]);
/** Whatever is only supposed lies on white, in an ink of its own. */
const SUPPOSED_INKS = new Map([
  ["supposed-safe", "#12632c"],
  ["supposed-danger", "#b01818"],
  ["supposed-treasure", "#7a5200"],
  ["supposed-some", "#5b34ad"],
]);
const RINGS: Partial<Record<NonNullable<Tile["light"]>, string>> = {
  supposed: "#8a0fb0",
  culprit: "#b01818",
};
const DASHES: Partial<Record<NonNullable<Tile["light"]>, string>> = {
  target: "",
  supposed: "",
  group: "2 3",
};

/**
 * Draws any game's view, or a match, as an SVG document.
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
  const lesson = lessonOf(match, options);
  const plain = match.tiles(options.odds ? match.odds()[layerIndex(match, options.odds)] : undefined);
  const tiles = lesson ? withLesson(plain, match, lesson) : plain;
  const [width, height] = [tiles[0].length, tiles.length].map((count) => RULER + count * CELL + GAP);
  const middle = (index: number): number => RULER + (index + 0.5) * CELL;
  const columnName = (column: number): string =>
    match.game.lettered ? formatColumn(column) : String(column + 1);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle">`,
    `<title>${escaped([match.heading(), lesson?.message].filter(Boolean).join(". "))}</title>`,
    `<rect width="${width}" height="${height}" rx="6" fill="#f7f6f2"/>`,
    ...tiles[0].map((_, column) => label(columnName(column), middle(column), RULER / 2, 11, "#5b606a")),
    ...tiles.map((_, row) => label(String(row + 1), RULER / 2, middle(row), 11, "#5b606a")),
    ...tiles.flatMap((cells, row) =>
      cells.map(
        (tile, column) => `<g transform="translate(${middle(column)} ${middle(row)})">${cell(tile)}</g>`,
      ),
    ),
    "</svg>\n",
  ].join("\n");
}

function layerIndex({ game }: Match, layer: string | true): number {
  const names = game.layers.map(({ name }) => name);
  return layer === true ? 0 : names.indexOf(checkChoice("odds", layer, names));
}

function lessonOf(board: Match, { step, substep }: SvgOptions): Lesson | undefined {
  if (step === undefined) {
    if (substep !== undefined) throw mustBe("step", "given beside a substep", step);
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
  return hint && (step === 0 ? hintLesson(hint) : stepLesson(steps, { step, substep }));
}

function cell({ look, open, text, mark, chance, finding, light }: Tile): string {
  const [ground, ink] = (open || !text ? LOOKS.get(look) : undefined) ?? COVER;
  const findingGround = finding && (FINDINGS.get(finding.holds) ?? "#ffffff");
  const parts = [square(`fill="${findingGround ?? (chance ? "#fffdf5" : ground)}"`)];
  if (finding)
    parts.push(
      label(
        finding.text,
        0,
        0,
        finding.fresh ? 20 : 14,
        SUPPOSED_INKS.get(finding.holds) ?? INK,
        finding.fresh,
      ),
    );
  else if (chance) {
    parts.push(square(`fill="${chance.wanted ? "#3f9bff" : "#ff5f4f"}" opacity="${chance.heat.toFixed(2)}"`));
    parts.push(label(chance.text, 0, 0, 11, INK));
  } else if (text)
    parts.push(
      label(text, 0, 0, text.length > 1 ? 15 : 22, look === "number" ? NUMBERS[Number(text)] : ink, true),
    );
  if (mark) {
    const corner = finding || chance || text ? ' transform="translate(11 -11) scale(0.45)"' : "";
    const shape = mark === "wrong" ? "M-9-7l2-2 16 16-2 2zM7-9l2 2-16 16-2-2z" : "M-7-12h3l14 6-14 7v11h-3z";
    parts.push(`<path d="${shape}" fill="#c62828"${corner}/>`);
  }
  if (light) {
    const colour = light === "proof" && look === "clue" ? "#7fd4ff" : (RINGS[light] ?? "#0540c0");
    const dashes = DASHES[light] ?? "5 3";
    parts.push(
      square(
        `fill="none" stroke="${colour}" stroke-width="3"${dashes && ` stroke-dasharray="${dashes}"`}`,
        1.5,
      ),
    );
  }
  return parts.join("");
}

/** A cell's square about the origin. */
function square(attributes: string, inset = 0): string {
  const half = (CELL - GAP) / 2 - inset;
  return `<rect x="${-half}" y="${-half}" width="${2 * half}" height="${2 * half}" rx="4" ${attributes}/>`;
}

function label(text: string, x: number, y: number, size: number, colour: string, bold = false): string {
  return `<text x="${x}" y="${y}" dy="0.35em" font-size="${size}" fill="${colour}"${bold ? ' font-weight="700"' : ""}>${escaped(text)}</text>`;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
