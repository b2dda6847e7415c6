import { isRecord } from "@digfield/common";
import { NeighbourTable, type Shape } from "@digfield/grid";
import type { FieldView } from "@digfield/truefalse";
import type { Engine, EngineGame, View } from "./engines/engine.ts";
import { fieldEngine } from "./engines/field.ts";
import { yardEngine } from "./engines/yard.ts";
import { definitionOfView } from "./games/list.ts";
import { withPresets } from "./games/presets.ts";
import { initialState, type MatchState, viewOnlyError } from "./match-state.ts";

/** Returns the state of a match that is only a view, with no hidden layout. */
export function viewOnlyState(view: View): MatchState {
  const engine: Engine = isRecord(view) && "lines" in view ? yardEngine : fieldEngine;
  // A round trip through text validates the view, and recomputes its derived fields.
  const text = engine.formatView(view);
  const own = "lines" in view ? engine.parseView(text) : fieldViewOf(text, view);
  const board = boardShowing(own);
  const definition = definitionOfView(engine, own);
  const settings = withPresets(definition.game.settings, definition.settingsOf?.(board.view(), {}, {}) ?? {});
  return { ...initialState(definition, settings, board), event: "read", viewOnly: true };
}

/** Returns a board that has only its view. Like a field, it has its shape as a frozen member. */
function boardShowing(view: View): EngineGame & { shape?: Shape } {
  const board = {
    status: view.status,
    shape: "shape" in view ? NeighbourTable.of(view.rows, view.columns, view.shape).shape : undefined,
    view: (): View => JSON.parse(JSON.stringify(view)),
    undo: (): EngineGame => board,
    save(): never {
      throw viewOnlyError();
    },
  };
  return board;
}

/** Restores how a field was dealt, which text omits. The size header stops a row of clues being read as column labels. */
function fieldViewOf(text: string, { rows, columns, firstClick, noGuess }: FieldView): FieldView {
  const view = fieldEngine.parseView(`size: ${columns}x${rows}\n${text}`);
  return { ...view, ...(firstClick && { firstClick }), ...(noGuess && { noGuess }) };
}
