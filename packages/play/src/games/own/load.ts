import { checkChoice, checkRecord, describe, isRecord, loadSave, refusedMoveError } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { PlayedMove } from "@digfield/truefalse";
import type { EngineGame } from "../../engines/engine.ts";
import { resolveSettings } from "../presets.ts";
import type { Rules } from "../rules.ts";
import type { Settings } from "../settings.ts";
import { OWN_FORMAT } from "./save.ts";
import type { StateBoards } from "./state-boards.ts";

/** Validates the save of a game from `defineGame`, and replays its moves. */
export function loadOwnGame(
  { game, boards }: Rules,
  saved: unknown,
): { board: EngineGame; settings: Settings } {
  if (isRecord(saved) && saved.format === OWN_FORMAT.name && saved.game !== game.name)
    throw new DigfieldError(
      "foreign-save",
      `This is a save of ${describe(saved.game)}, not of ${game.title}.`,
    );
  return loadSave(saved, OWN_FORMAT, (save, seed) => {
    checkRecord("settings", save.settings);
    const settings = resolveSettings(game, save.settings as Settings);
    // The state is about to be frozen, and belongs to the caller.
    const state = JSON.parse(JSON.stringify(save.state) ?? "null");
    let board = (boards as StateBoards).restore({ settings, seed, state });
    const kinds = game.moves.map(({ kind }) => kind);
    for (const [index, played] of (save.moves as PlayedMove[]).entries()) {
      const move = boards.move(
        board,
        checkChoice(`The kind of move ${index + 1}`, played?.kind, kinds),
        played.position,
      );
      if (!move.ok) throw refusedMoveError(index, move.reason);
      board = move.game;
    }
    // A damaged state must fail here, and not when it is first drawn.
    board.view();
    return { board, settings };
  });
}
