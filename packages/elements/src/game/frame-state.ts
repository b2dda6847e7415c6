import type { Table, Tile } from "@digfield/play";
import type { ReplayState } from "./playback.ts";

/** The state from which a game is rendered. */
export interface FrameState {
  table: Table;
  tiles: Tile[][];
  /** A caption that explains the odds, or `""` if they are ordinary probabilities. */
  caption: string;
  seconds: number;
  /** The playback of a replay file or a finished game. */
  replay: ReplayState | undefined;
  paused: boolean;
}

/** Whether a step of a proof or a solution is shown. A small screen then hides the other rows of buttons. */
export function isShowingSteps({ table: { mode, walk }, paused }: FrameState): boolean {
  return !paused && (mode === "solution" || (walk?.at ?? 0) > 0);
}
