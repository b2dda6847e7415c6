// The Game menu's commands for the game that is shown.
import type { GameElement } from "@digfield/elements";
import type { Match } from "@digfield/play";
import type { MenuItem } from "./menu-bar.ts";

export function playItems(game: GameElement, match: Match): MenuItem[] {
  const { paused, milliseconds } = game;
  const isUnderWay = match.status === "playing" && !match.isReplay && match.played > 0 && milliseconds > 0;
  return [
    { label: "New game", key: "N", run: () => game.newGame() },
    { label: "Same board again", key: "T", disabled: match.length === 0, run: () => game.retry() },
    {
      label: "Pause",
      key: "P",
      checkbox: true,
      checked: paused,
      disabled: !isUnderWay && !paused,
      run: () => (paused ? game.play() : game.pause()),
    },
    { label: "Undo", key: "U", disabled: match.played === 0, run: () => game.undo() },
    { label: "Redo", key: "Y", disabled: match.played === match.length, run: () => game.redo() },
  ];
}

/** Returns the questions for the coach. A review is no help with a game, so it stays when the coach is hidden. */
export function coachItems(game: GameElement, match: Match, showsCoach: boolean): MenuItem[] {
  const items: MenuItem[] = [];
  if (showsCoach && match.status === "playing") {
    items.push({ label: "Nudge", key: "G", run: () => game.nudge() });
    items.push({ label: "Hint", key: "H", run: () => game.hint() });
  }
  if (match.status !== "playing" || match.isReplay)
    items.push({ label: "Review", key: "R", disabled: match.played === 0, run: () => game.review() });
  if (showsCoach && match.game.solvable && match.playable)
    items.push({ label: "Worked solution", key: "S", run: () => game.solve() });
  return items;
}
