import type { Tile } from "@digfield/play";
import picocolors from "picocolors";

const ansi = picocolors.createColors(true);

/** Minesweeper's colours for 0 to 8, approximated by the 16 standard terminal colours. */
const NUMBERS = [
  "dim",
  "blueBright",
  "green",
  "redBright",
  "magenta",
  "red",
  "cyan",
  "bold",
  "gray",
] as const;

/** Hidden cells are light grey, `0/0` cells green and other clues dark grey (T13). Other looks are not coloured. */
const LOOKS = new Map<string, (text: string) => string>([
  ["hidden", (text) => ansi.bgWhite(ansi.black(text))],
  ["clear", (text) => ansi.bgGreen(ansi.black(text))],
  ["clue", (text) => ansi.bgBlackBright(ansi.whiteBright(text))],
  ["true-flag", (text) => ansi.bgYellow(ansi.black(text))],
  ["false-flag", (text) => ansi.bgRed(ansi.whiteBright(text))],
  ["undug", ansi.dim],
  ["bone", (text) => ansi.bold(ansi.yellow(text))],
  ["covered", (text) => ansi.bgWhite(ansi.black(text))],
  ["number", (text) => ansi[NUMBERS[Number(text)]](text)],
  ["mine", (text) => ansi.bgRed(ansi.whiteBright(text))],
  ["water", ansi.blue],
  ["hit", (text) => ansi.bold(ansi.red(text))],
  ["sunk", (text) => ansi.bgBlackBright(ansi.whiteBright(text))],
]);

// Heat-map backgrounds from the 256-colour palette. The first is for a probability of exactly 0, and the last for 1.
const DANGER_SHADES = [157, 230, 229, 228, 222, 215, 209, 203, 196];
const TARGET_SHADES = [250, 255, 195, 159, 123, 117, 81, 75, 39];

/** The probabilities at which the shade changes. They are closer together near 0, where most probabilities are. */
const THRESHOLDS = [0, 0.05, 0.1, 0.15, 0.25, 0.4, 0.6];

/** Colours a tile's text. */
export function paint(text: string, { look, open, text: shown, mark, chance, light, finding }: Tile): string {
  if (finding) {
    const sign = finding.fresh ? ansi.bold(text) : text;
    // An assumption is coloured and underlined, while a proven cell gets a background.
    if (finding.holds.startsWith("supposed-"))
      return ansi.underline((finding.holds === "supposed-danger" ? ansi.magenta : ansi.cyan)(sign));
    return (finding.holds === "danger" ? ansi.bgMagenta : ansi.bgCyan)(ansi.black(sign));
  }
  if (chance) {
    const shades = chance.wanted ? TARGET_SHADES : DANGER_SHADES;
    const shade =
      chance.value === 1 ? shades.at(-1) : shades[THRESHOLDS.filter((step) => chance.value > step).length];
    return `\u001b[38;5;16;48;5;${shade}m${text}\u001b[0m`;
  }
  if (light === "proof") return ansi.bgBlue(ansi.whiteBright(text));
  if (mark) return ansi.bgWhite(ansi.red(text));
  // A hidden cell whose content is shown at the end of a game keeps the colour of a hidden cell.
  return LOOKS.get(!open && shown ? "hidden" : look)?.(text) ?? text;
}
