import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError } from "@digfield/play";

/** The exit statuses of the command. */
export const OK = 0;
export const FAILED = 1;
export const BAD_USAGE = 2;
export const INTERRUPTED = 130;

/** A command that is ready to run. It gives the exit status. */
export type Action = (io: ConsoleIO) => Promise<number>;

/** An error that comes from what was typed after `digfield`. */
class UsageError extends DigfieldError {}

/** Runs a step that depends on the command's flags alone, so that its errors count as bad usage. */
export function fromFlags<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof DigfieldError ? new UsageError(error.code, error.message) : error;
  }
}

/** Runs a step on a file's text, and names the file in its errors. */
export function inFile<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof DigfieldError ? new DigfieldError(error.code, `${path}: ${error.message}`) : error;
  }
}

/** Runs a command to its end and closes the console. An error that ends it becomes one line on stderr. */
export async function statusOf(io: ConsoleIO, command: () => Promise<number>): Promise<number> {
  try {
    try {
      return await command();
    } finally {
      await io.close();
    }
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    io.printError(`digfield: ${error.message}`);
    return error instanceof UsageError ? BAD_USAGE : FAILED;
  }
}
