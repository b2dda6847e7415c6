// The Game menu's commands for editing a position.
import { Editor, type Match } from "@digfield/play";
import type { Commands } from "./commands.ts";
import type { MenuItem } from "./menu-bar.ts";

/** Returns the commands that open the editor. */
export function editItems(app: Commands, match: Match): MenuItem[] {
  const { game, lastEdited } = app;
  const words = match.messages.page.position;
  // A replay's position changes as it plays, so it is read when the item is chosen.
  const shown = (): Editor => game.editor ?? Editor.of(game.match ?? match);
  const items = [{ label: words.editBlank, run: () => app.edit({ editor: blankLike(shown()) }) }];
  if (game.editor) return items;
  items.push({ label: words.editShown, run: () => app.edit({ editor: shown() }) });
  if (lastEdited) items.push({ label: words.editLast, run: () => app.edit(lastEdited) });
  return items;
}

/** Returns the commands that replace those of a game while the editor is open. */
export function editingItems(app: Commands, { canUndo, canRedo, messages }: Editor): MenuItem[] {
  const { undo, redo } = messages.element.buttons;
  return [
    { label: undo, key: "U", disabled: !canUndo, run: () => app.game.undo() },
    { label: redo, key: "Y", disabled: !canRedo, run: () => app.game.redo() },
    { label: messages.page.backToGame, run: () => app.stopViewing() },
  ];
}

/** Returns a board with the same game, size, shape and totals. Going through its text leaves nothing to undo. */
function blankLike(editor: Editor): Editor {
  const all = editor.cells.flatMap((cells, row) => cells.map((_, column) => ({ row, column })));
  return Editor.parse(editor.set(all, "hidden").format());
}
