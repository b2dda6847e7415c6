/**
 * One API for Digfield's four games and your own: an immutable {@link Match} with tiles to draw, messages, undo and hints. Start with
 * {@link Match.create}, and wrap the match in a {@link Table} for a user interface with a coach.
 * @module @digfield/play
 */
export { DigfieldError, type ErrorCode, type Position, type Seed } from "@digfield/grid";
export type { Measures, MoveKind, PlayedMove, Technique } from "@digfield/truefalse";
export type { Clicks } from "@digfield/truefalse/formats";
export { type PictureFormat, pictureFormatOf } from "@digfield/truefalse/formats";
export { createBatch } from "./batch.ts";
export { Table } from "./coach/table.ts";
export { conflictIn } from "./conflict.ts";
export type { EditorCell, EditorSettings } from "./editor/draft.ts";
export { Editor } from "./editor/editor.ts";
export type { Clash, EditorFault } from "./editor/faults.ts";
export type { EditorOptions, EditorStart } from "./editor/start.ts";
export type { Analysis, Hint, Review, Save, View, WorkedSolution } from "./engines/engine.ts";
export { readFile, readSave } from "./files/read.ts";
export { formatReviewed, formatTotal, type Reviewed } from "./files/review-summary.ts";
export { FILE_FORMATS, formatFile } from "./files/write.ts";
export { type OwnFleet, ownFleet } from "./fleet/own-fleet.ts";
export { FleetSetup } from "./fleet/setup.ts";
export type { Chances, GameHint, GameReview, Turn } from "./games/answers.ts";
export type { AnyBatch } from "./games/any-batch.ts";
export type { Counter, Solution } from "./games/counter.ts";
export { defineGame } from "./games/define-game.ts";
export type { Definition, Description } from "./games/definition.ts";
export type { Game, GameMove } from "./games/game.ts";
export { GAMES, gamesIn } from "./games/list.ts";
export type { OwnView, SavedOwnGame } from "./games/own/save.ts";
export { readSetting, type Setting, type Settings, type SettingValue } from "./games/settings.ts";
export type { Help } from "./help.ts";
export { en } from "./locales/en/index.ts";
export type { SolverMessages } from "./locales/en/solver.ts";
export { type ErrorExplanation, explainError } from "./locales/explain-error.ts";
export type { Messages } from "./locales/messages.ts";
export type { FieldMessages, FieldProgress } from "./locales/parts.ts";
export { Match, type MatchMove } from "./match.ts";
export type { SavedPlay } from "./match-save.ts";
export type { Ending } from "./narration.ts";
export type {
  AnyGame,
  BattleshipOptions,
  BoneDigOptions,
  CheckedOptions,
  GameName,
  GameNameIn,
  MatchOptions,
  MinesweeperOptions,
  OptionsOf,
  OwnGame,
  ShapeOptions,
  TrueFalseOptions,
} from "./options.ts";
export type { Recording } from "./recording.ts";
export { judgeLoss, type Loss } from "./records/loss.ts";
export { Records } from "./records/records.ts";
export { type GameResult, type Performance, resultOf } from "./records/result.ts";
export type { SavedRecords } from "./records/saved-records.ts";
export type { Statistics } from "./records/statistics.ts";
export type { BestResult, Totals } from "./records/totals.ts";
export { RefereeClient } from "./referee/client.ts";
export type { RefereeClientOptions } from "./referee/client-options.ts";
export type { Transport } from "./referee/connection.ts";
export type {
  RefereeAnswer,
  RefereeClock,
  RefereeMove,
  RefereeRequest,
  ViewChanges,
} from "./referee/protocol.ts";
export { Referee } from "./referee/referee.ts";
export type { SavedReferee } from "./referee/save.ts";
export { type Reply, respond } from "./requests.ts";
export type { Interval } from "./self-play/interval.ts";
export { nthSeed, playShare, type Score, type Share } from "./self-play/share.ts";
export {
  formatResults,
  MAX_SIMULATED_GAMES,
  type Results,
  type SimulateOptions,
  simulate,
} from "./self-play/simulate.ts";
export { settingsAfter } from "./settings-after.ts";
export { slowStep } from "./slow-step.ts";
export { formatSvg, type SvgOptions } from "./svg.ts";
export type { Layer, Odds, Tile } from "./tile.ts";
export type { MoveTiming } from "./timing.ts";
export { TOOLS, type Tool } from "./tools.ts";
