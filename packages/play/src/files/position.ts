import { isRecord } from "@digfield/common";
import type { FieldView } from "@digfield/truefalse";
import type { Board, Engine, View } from "../engines/engine.ts";
import { fieldEngine } from "../engines/field.ts";
import { yardEngine } from "../engines/yard.ts";
import type { Definition } from "../games/definition.ts";
import { ownerOf } from "../games/list.ts";

/** A board that is nothing but a view, with the game that it is of. */
export function positionOf(view: View): { definition: Definition; board: Board } {
  const engine: Engine = isRecord(view) && "lines" in view ? yardEngine : fieldEngine;
  // Going by way of text checks the view, and works out the fields that follow from others.
  const text = engine.formatView(view);
  const own = "lines" in view ? engine.parseView(text) : fieldViewOf(text, view);
  const board = { status: own.status, view: () => JSON.parse(JSON.stringify(own)) } as Board;
  return { definition: ownerOf(engine, own), board };
}

/** Text does not say how a field was dealt. Its size is given, so that no row of wrong clues is taken for a ruler. */
function fieldViewOf(text: string, { rows, columns, firstClick, noGuess }: FieldView): FieldView {
  const view = fieldEngine.parseView(`size: ${columns}x${rows}\n${text}`);
  return { ...view, ...(firstClick && { firstClick }), ...(noGuess && { noGuess }) };
}
