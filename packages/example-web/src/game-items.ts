// The Game menu's commands for the game that is shown.
import type { GameElement } from "@digfield/elements";
import type { Match } from "@digfield/play";
import type { MenuItem } from "./menu-bar.ts";

export function playItems(game: GameElement, match: Match): MenuItem[] {
  const { paused, milliseconds } = game;
  const [{ buttons }, words] = [match.messages.element, match.messages.page.gameMenu];
  const isUnderWay = match.status === "playing" && !match.isReplay && match.played > 0 && milliseconds > 0;
  return [
    { label: buttons.newGame, key: "N", run: () => game.newGame() },
    { label: words.sameBoard, key: "T", disabled: match.length === 0, run: () => game.retry() },
    {
      label: buttons.pause,
      key: "P",
      checkbox: true,
      checked: paused,
      disabled: !isUnderWay && !paused,
      run: () => (paused ? game.play() : game.pause()),
    },
    { label: words.undo, key: "U", disabled: match.played === 0, run: () => game.undo() },
    { label: words.redo, key: "Y", disabled: match.played === match.length, run: () => game.redo() },
  ];
}

/** Returns the questions for the coach. A review is no help with a game, so it stays when the coach is hidden. */
export function coachItems(game: GameElement, match: Match, showsCoach: boolean): MenuItem[] {
  const { buttons } = match.messages.element;
  const items: MenuItem[] = [];
  if (showsCoach && match.status === "playing") {
    items.push({ label: buttons.nudge, key: "G", run: () => game.nudge() });
    items.push({ label: buttons.hint, key: "H", run: () => game.hint() });
  }
  if (match.status !== "playing" || match.isReplay)
    items.push({ label: buttons.review, key: "R", disabled: match.played === 0, run: () => game.review() });
  if (showsCoach && match.game.solvable && match.playable)
    items.push({ label: match.messages.page.gameMenu.solution, key: "S", run: () => game.solve() });
  return items;
}
