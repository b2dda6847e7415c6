import type { Tile } from "@digfield/play";
import picocolors from "picocolors";

const {
  bgBlackBright,
  bgBlue,
  bgCyan,
  bgMagenta,
  bgGreen,
  bgRed,
  bgWhite,
  bgYellow,
  black,
  blue,
  blueBright,
  cyan,
  gray,
  green,
  magenta,
  redBright,
  bold,
  dim,
  red,
  underline,
  whiteBright,
  yellow,
} = picocolors.createColors(true);

/** Minesweeper's colours for 0 to 8, as near as any terminal has them. */
const NUMBERS = [dim, blueBright, green, redBright, magenta, red, cyan, bold, gray];

/** Hidden cells are light grey, `0/0` cells green and other clues dark grey (T13). Any other look stays plain. */
const LOOKS = new Map<string, (text: string) => string>([
  ["hidden", (text) => bgWhite(black(text))],
  ["clear", (text) => bgGreen(black(text))],
  ["clue", (text) => bgBlackBright(whiteBright(text))],
  ["true-flag", (text) => bgYellow(black(text))],
  ["false-flag", (text) => bgRed(whiteBright(text))],
  ["undug", dim],
  ["bone", (text) => bold(yellow(text))],
  ["covered", (text) => bgWhite(black(text))],
  ["number", (text) => NUMBERS[Number(text)](text)],
  ["mine", (text) => bgRed(whiteBright(text))],
  ["water", blue],
  ["hit", (text) => bold(red(text))],
  ["sunk", (text) => bgBlackBright(whiteBright(text))],
]);

// Backgrounds from a terminal's 256 colours. The first is for a proven 0 and the last for a proven 1.
const DANGER = [157, 230, 229, 228, 222, 215, 209, 203, 196];
const PROMISE = [250, 255, 195, 159, 123, 117, 81, 75, 39];

/** The chances at which the shade changes. Most chances are small, so the steps start small. */
const STEPS = [0, 0.05, 0.1, 0.15, 0.25, 0.4, 0.6];

/** Colours the text that stands for a tile. */
export function paint(text: string, { look, open, text: shown, mark, chance, light, finding }: Tile): string {
  if (finding) {
    const sign = finding.fresh ? bold(text) : text;
    // What is only supposed is coloured but not filled in.
    if (finding.holds.startsWith("supposed-"))
      return underline((finding.holds === "supposed-danger" ? magenta : cyan)(sign));
    return (finding.holds === "danger" ? bgMagenta : bgCyan)(black(sign));
  }
  if (chance) {
    const shades = chance.wanted ? PROMISE : DANGER;
    const shade =
      chance.value === 1 ? shades.at(-1) : shades[STEPS.filter((step) => chance.value > step).length];
    return `\u001b[38;5;16;48;5;${shade}m${text}\u001b[0m`;
  }
  if (light === "proof") return bgBlue(whiteBright(text));
  if (mark) return bgWhite(red(text));
  // What the end of a game shows under a cover keeps the cover's colour.
  return LOOKS.get(!open && shown ? "hidden" : look)?.(text) ?? text;
}
