import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { DigfieldError } from "@digfield/play";

/** The exit statuses of the command. */
export const OK = 0;
export const FAILED = 1;
export const BAD_USAGE = 2;
export const INTERRUPTED = 130;

/** A command that is ready to run. It resolves to the exit status. */
export type Action = (io: ConsoleIO) => Promise<number>;

/** An error in the command-line arguments. */
class UsageError extends DigfieldError {}

/** Returns the result of a function, or the `DigfieldError` that it threw. Any other error is a bug, and is rethrown. */
export function attempt<T>(run: () => T): T | DigfieldError {
  try {
    return run();
  } catch (error) {
    if (error instanceof DigfieldError) return error;
    throw error;
  }
}

/** Runs a function that depends only on the command's flags, and rethrows its errors as usage errors. */
export function asUsageErrors<T>(run: () => T): T {
  const result = attempt(run);
  if (result instanceof DigfieldError) throw new UsageError(result.code, result.message);
  return result;
}

/** Runs a function that parses a file, and adds the file's name to its errors. */
export function withFileName<T>(path: string, run: () => T): T {
  const result = attempt(run);
  if (!(result instanceof DigfieldError)) return result;
  // The error itself is thrown again, because a subclass may hold more than a message.
  result.message = `${printable(path)}: ${result.message}`;
  throw result;
}

/**
 * Runs a command, closes the console and resolves to the exit status. A `DigfieldError` is printed as one line on
 * stderr.
 */
export async function runAndClose(io: ConsoleIO, command: () => Promise<number>): Promise<number> {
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
