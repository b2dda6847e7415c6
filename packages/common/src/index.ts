// Code that Digfield's packages share. This package is private, and each of the others bundles the parts that it uses.
// It imports none of them, since `grid` needs it too. What users need of it, `grid` exports.

export { splitGames, VectorEnvironment } from "./batch/vector-environment.ts";
export { BOARD_MESSAGES } from "./board-messages.ts";
export type { Branded } from "./branded.ts";
export {
  checkChoice,
  checkGame,
  checkLayout,
  checkList,
  checkOptions,
  checkRecord,
  checkSide,
  checkType,
  checkWhole,
  isRecord,
} from "./checks/arguments.ts";
export { checkMessagesLike } from "./checks/messages.ts";
export { nearestOf } from "./checks/nearest.ts";
export { checkCells, checkRows, wrongCell } from "./checks/view.ts";
export { DigfieldError, describe, type ErrorCode, mustBe, printable } from "./error.ts";
export { formatColumn, formatLettered, parseLettered } from "./lettered.ts";
export { type MouseButton, MouseButtons } from "./mouse-buttons.ts";
export {
  copyPosition,
  isOnBoard,
  isSameCell,
  offBoardError,
  type Position,
  positionsWhere,
} from "./position.ts";
export { randomSeed, type Seed, seedState, seedText } from "./seed.ts";
export { Draft } from "./state/draft.ts";
export { getHiddenState, hasHiddenState, setHiddenState } from "./state/hidden-state.ts";
export { type History, historyToArray } from "./state/history.ts";
export { type Envelope, loadSave, refusedMoveError, reportingDamage } from "./state/save.ts";
export { type Alphabet, cellsOf, hasNumbers, isCells, isLiteral } from "./text/cells.ts";
export {
  type BoardText,
  checkRemarks,
  type Header,
  headerOf,
  headerPattern,
  readHeaders,
} from "./text/headers.ts";
export {
  ambiguityError,
  checkInputSize,
  INVISIBLES,
  indentOf,
  isBlank,
  linesOf,
  type SourceLine,
  textError,
} from "./text/lines.ts";
export { type Paste, pasteOf, unfenced } from "./text/paste.ts";
export { type Rows, rowsOf } from "./text/rows.ts";
export { withoutOverlays } from "./text/screen.ts";
export { checkNoShape, shapeHeaders } from "./text/shape-headers.ts";
export { capitalize, describePosition, formatPosition, pluralize } from "./words.ts";
export { type Budget, effortOf, POSITION_STEPS, withShare } from "./work/budget.ts";
export { minimalSubset } from "./work/minimal-subset.ts";
export { createPool, type Pool } from "./work/pool.ts";
