// What BoneDig and Battleship share.
import { YARD_SIZE, type Yard, type YardView } from "@digfield/bonedig";
import { analyze, hint, review } from "@digfield/bonedig/solver";
import { yardEngine } from "../engines/yard.ts";
import type { Messages } from "../locales/messages.ts";
import type { Definition } from "./definition.ts";
import { valueSetting } from "./setting-words.ts";
import type { Setting } from "./settings.ts";

export type YardDefinition = Definition<Yard, YardView>;

/** Returns the parts of a definition that both games have. */
export function yardDefinition(
  name: "bonedig" | "battleship",
): Omit<YardDefinition, "title" | "deal" | "tiles"> {
  return {
    name,
    engine: yardEngine,
    losable: false,
    play: (yard, _, at) => yard.dig(at),
    status: (yard) => yard.status,
    view: (yard) => yard.view(),
    goal: ({ lines }, messages) => messages[name].goal(lines),
    endingText: (yard, messages) => messages[name].won(yard.view().digs),
    boardName: (messages) => messages[name].board,
    hint: (view) => hint(view),
    odds(view) {
      const { bone, exact, rough } = analyze(view);
      return { chances: [bone], exact, rough };
    },
    review: (yard) => review(yard),
  };
}

export function sizeSetting(group: string, usual: number[], { yardSettings }: Messages): Setting {
  return valueSetting("size", group, yardSettings.size, YARD_SIZE, { least: 1, most: 100, usual });
}

/** The most items in a counter, which must leave room for the board. */
const MAX_LISTED = 10;

/** Formats lengths for a counter, longest first: "4, 3, 3, 2". A long list is grouped, or reduced to its range. */
export function lengthsCounter(lines: readonly number[], { yardSettings }: Messages): string {
  const sorted = lines.toSorted((one, other) => other - one);
  if (sorted.length <= MAX_LISTED) return sorted.join(", ");
  const lengths = [...new Set(sorted)];
  if (lengths.length > MAX_LISTED)
    return yardSettings.lengthRange(sorted.length, sorted[sorted.length - 1], sorted[0]);
  const groups = lengths.map((length) => {
    const copies = sorted.filter((other) => other === length).length;
    return copies === 1 ? length : `${length} (×${copies})`;
  });
  return groups.join(", ");
}

/** Formats a yard's rules as the headers in its heading. */
export function rulesText({ lines, touching }: Pick<YardView, "lines" | "touching">): string {
  return `lines: ${lines.join(" ")}${touching === false ? ", touching: no" : ""}`;
}
