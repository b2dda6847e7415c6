import { isRecord } from "@digfield/grid/internal";
import type { Board, Engine, View } from "../engines/engine.ts";
import { fieldEngine } from "../engines/field.ts";
import { yardEngine } from "../engines/yard.ts";
import type { Definition } from "../games/definition.ts";
import { ownerOf } from "../games/list.ts";

/** A board that is nothing but a view, with the game that it is of. */
export function positionOf(view: View): { definition: Definition; board: Board } {
  const engine: Engine = isRecord(view) && "lines" in view ? yardEngine : fieldEngine;
  // Going by way of text checks the view, and works out the fields that follow from others.
  const own = engine.parseView(engine.formatView(view));
  const board = { status: own.status, view: () => JSON.parse(JSON.stringify(own)) } as Board;
  return { definition: ownerOf(engine, own), board };
}
