/**
 * The message catalogues: everything that a player reads or hears, in English and in German. Pass one to
 * `match.withMessages`, or to an element's `messages`. A bundler includes German only if it is imported.
 * @module @digfield/play/locales
 */
export { de } from "./de/index.ts";
export { en } from "./en/index.ts";
export type { SolverMessages } from "./en/solver.ts";
export type { Messages } from "./messages.ts";
export type { FieldMessages, FieldProgress, Settings, SettingValue } from "./parts.ts";
