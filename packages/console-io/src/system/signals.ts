// Signal handling for ConsoleIO. Without a listener, a signal kills even a busy process at once, and the shell sees
// that it did. So listeners are installed only while a full screen is open, to restore the terminal first.
import { isatty } from "node:tty";

/** A full screen that can be hidden and shown again. */
export interface GuardedScreen {
  leave(): void;
  enter(): void;
}

const CAUGHT: NodeJS.Signals[] = ["SIGHUP", "SIGINT", "SIGTERM"];
if (process.platform !== "win32") CAUGHT.push("SIGQUIT", "SIGTSTP");

const screens = new Set<GuardedScreen>();

/** The standard file descriptors that were a terminal at startup. */
const TERMINALS = [0, 1, 2].filter((descriptor) => isatty(descriptor));

/** Ensures that a screen is left when the process exits or is suspended. Returns a function that removes the guard. */
export function guardScreen(screen: GuardedScreen): () => void {
  screens.add(screen);
  listen();
  return () => {
    screens.delete(screen);
    listen();
  };
}

function listen(on = screens.size > 0): void {
  process.off("exit", leaveAll);
  for (const signal of CAUGHT) process.off(signal, onSignal);
  if (!on) return;
  process.on("exit", leaveAll);
  // This listener runs first, so the program's own handlers find the terminal restored and this listener removed.
  for (const signal of CAUGHT) process.prependListener(signal, onSignal);
}

function leaveAll(): void {
  for (const screen of screens) screen.leave();
}

function onSignal(signal: NodeJS.Signals): void {
  withoutScreens(() => process.listenerCount(signal) === 0 && process.kill(process.pid, signal));
}

/** Leaves the screens, sends a signal, and enters them again if the process survives. */
function withoutScreens(send: () => void): void {
  leaveAll();
  listen(false);
  send();
  setImmediate(() => {
    listen();
    for (const screen of screens) screen.enter();
  });
}

/**
 * Signals the whole process group, which may include a script or `npm start`. A terminal in raw mode does not do so.
 */
export function signalJob(signal: NodeJS.Signals): void {
  if (process.platform !== "win32") withoutScreens(() => process.kill(0, signal));
}

/** Sends a signal to this process, which kills it unless the program has a handler. */
export function raise(signal: NodeJS.Signals): void {
  process.kill(process.pid, signal);
}

/** Returns whether the terminal's window has been closed. Node 20 aborts if it then exits normally. */
export function isTerminalClosed(): boolean {
  return TERMINALS.some((descriptor) => !isatty(descriptor));
}
