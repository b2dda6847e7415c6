// The search for yards too crowded for chance. The first free cell in reading order either starts a line
// or stays empty, so a search that runs out of choices has proven that nothing fits. A search that starts
// badly can take for ever to find that out, so there are many short ones, and a long one last.
import type { Random } from "@digfield/grid";
import { cellsOf, type Line } from "./layout.ts";
import { bonesIn } from "./options.ts";

const SHORT_SEARCHES = 60;
const SHORT_STEPS = 100_000;
const LONG_STEPS = 20_000_000;

/** Packs lines, given longest first, or says why it could not. */
export function pack(size: number, lengths: number[], random: Random): Line[] | "cannot-fit" | "too-crowded" {
  const kinds = [...new Set(lengths)];
  const across = kinds.map((length) => ({ length, step: 1 }));
  const down = kinds.filter((length) => length > 1).map((length) => ({ length, step: size }));
  const tidy = [...across, ...down];
  for (let attempt = 1; attempt <= SHORT_SEARCHES + 1; attempt++) {
    // Shuffled choices give varied yards. Longest first, in either direction and then row by row, packs tighter.
    const choices = (): typeof tidy => {
      if (attempt > SHORT_SEARCHES) return tidy;
      return attempt <= SHORT_SEARCHES / 3
        ? random.shuffle(tidy)
        : random.shuffle(tidy).sort((a, b) => b.length - a.length);
    };
    const found = search(size, lengths, choices, attempt > SHORT_SEARCHES ? LONG_STEPS : SHORT_STEPS);
    if (found === "cannot-fit") return found;
    if (found !== "too-crowded") return turned(found, size, random);
  }
  return "too-crowded";
}

function search(
  size: number,
  lengths: number[],
  choices: () => Omit<Line, "start">[],
  budget: number,
): ReturnType<typeof pack> {
  const used = new Uint8Array(size * size);
  const left = new Uint8Array(size + 1);
  for (const length of lengths) left[length]++;
  const orders = lengths.map(choices);
  const lines: Line[] = [];
  let steps = budget;

  const fits = (start: number, step: number, length: number): boolean => {
    if ((step === 1 ? start % size : Math.floor(start / size)) + length > size) return false;
    for (let bone = 1; bone < length; bone++, steps--) if (used[start + bone * step]) return false;
    return true;
  };
  const cover = ({ start, step, length }: Line, value: number): void => {
    for (let bone = 0; bone < length; bone++) used[start + bone * step] = value;
    steps -= length;
  };
  const extend = (from: number, spareCells: number): boolean => {
    if (lines.length === lengths.length) return true;
    let spare = spareCells;
    for (let start = from; spare >= 0 && start < used.length && steps-- > 0; start++) {
      if (used[start]) continue;
      for (const { length, step } of orders[lines.length]) {
        steps--;
        if (!left[length] || !fits(start, step, length)) continue;
        const line = { start, step, length };
        cover(line, 1);
        left[length]--;
        lines.push(line);
        if (extend(start + 1, spare)) return true;
        lines.pop();
        left[length]++;
        cover(line, 0);
      }
      spare--;
    }
    return false;
  };

  if (extend(0, size * size - bonesIn(lengths))) return lines;
  return steps > 0 ? "cannot-fit" : "too-crowded";
}

/** One of the eight turns and mirror images of a layout, since the search always fills the top left first. */
function turned(lines: Line[], size: number, random: Random): Line[] {
  const turn = random.below(8);
  const move = (cell: number): number => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const [down, across] = [turn & 1 ? size - 1 - row : row, turn & 2 ? size - 1 - column : column];
    return turn & 4 ? across * size + down : down * size + across;
  };
  return lines.map((line) => ({
    start: Math.min(...cellsOf(line).map(move)),
    step: turn & 4 ? size + 1 - line.step : line.step,
    length: line.length,
  }));
}
