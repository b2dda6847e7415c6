// The shape of a field, as the settings of Minesweeper and True/False.
import type { Shape } from "@digfield/grid";
import type { Field } from "@digfield/truefalse";
import type { Messages } from "../locales/messages.ts";
import { choiceSetting, switchSetting } from "./setting-words.ts";
import type { Setting, Settings } from "./settings.ts";

/** Returns the two settings. */
export function shapeSettingsIn({ fieldSettings: words }: Messages): Setting[] {
  return [
    choiceSetting("neighbours", words.shapeGroup, words.neighbours, [
      "square",
      "hex",
      "orthogonal",
      "knight",
    ]),
    switchSetting("wrap", words.shapeGroup, words.wrap),
  ];
}

/**
 * Returns the shape that some settings ask for. No setting expresses holes or a list of offsets, so those come from the
 * previous board. Its holes are kept for as long as the size is.
 */
export function shapeFrom({ rows, columns, neighbours, wrap }: Settings, like?: Field): Shape | undefined {
  const before = like?.shape;
  const size = before?.holes && like?.view();
  const holes = size && size.rows === rows && size.columns === columns ? before?.holes : undefined;
  if (neighbours === "square" && wrap === "false" && !holes) return undefined;
  return {
    neighbours: (neighbours ?? before?.neighbours) as Shape["neighbours"],
    wrap: wrap === "true",
    holes,
  };
}

/** Returns the settings of a shape. A list of offsets leaves `neighbours` out. */
export function shapeSettings({ neighbours = "square", wrap = false }: Shape = {}): Settings {
  return { ...(typeof neighbours === "string" && { neighbours }), wrap: String(wrap) };
}
