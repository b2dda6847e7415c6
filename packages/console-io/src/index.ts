/**
 * Handles all the input and output of a console game, in one class that is easy to test.
 * @module @digfield/console-io
 */
export { ConsoleIO } from "./console-io.ts";
export type { Key } from "./keys.ts";
export type { ScreenSize } from "./screen.ts";
export type { ConsoleOptions, Input, Output } from "./streams.ts";
