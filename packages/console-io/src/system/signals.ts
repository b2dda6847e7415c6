// How ConsoleIO meets signals. A process with no listener dies by a signal at once, whatever it is doing, and a
// shell can tell that it did. So the only listeners are those of an open screen, which has to be put back first.
import { isatty } from "node:tty";

/** A screen that can be left, and come back to. */
export interface Guarded {
  leave(): void;
  enter(): void;
}

const CAUGHT: NodeJS.Signals[] = ["SIGHUP", "SIGINT", "SIGTERM"];
if (process.platform !== "win32") CAUGHT.push("SIGQUIT", "SIGTSTP");

const screens = new Set<Guarded>();

/** The process's own streams that were a terminal when it started. */
const TERMINALS = [0, 1, 2].filter((descriptor) => isatty(descriptor));

/** Sees that a screen is left however the process ends or is stopped, until the function that it gives is called. */
export function guard(screen: Guarded): () => void {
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
  // First in line, so that the host's own handlers find the terminal as it was, and this listener gone.
  for (const signal of CAUGHT) process.prependListener(signal, onSignal);
}

function leaveAll(): void {
  for (const screen of screens) screen.leave();
}

function onSignal(signal: NodeJS.Signals): void {
  withoutScreens(() => process.listenerCount(signal) === 0 && process.kill(process.pid, signal));
}

/** Leaves the screens for a signal, and comes back to them if the process lives through it. */
function withoutScreens(send: () => void): void {
  leaveAll();
  listen(false);
  send();
  setImmediate(() => {
    listen();
    for (const screen of screens) screen.enter();
  });
}

/** Sends what a terminal in raw mode does not: a signal to the whole job, which may be a script or `npm start`. */
export function signalJob(signal: NodeJS.Signals): void {
  if (process.platform !== "win32") withoutScreens(() => process.kill(0, signal));
}

/** Ends the process by a signal, unless the host listens for it. */
export function raise(signal: NodeJS.Signals): void {
  process.kill(process.pid, signal);
}

/** Whether the terminal's window has been closed. Node 20 aborts if it then ends in the ordinary way. */
export function terminalHasGone(): boolean {
  return TERMINALS.some((descriptor) => !isatty(descriptor));
}

/** The exit status for each signal: 128 plus its number, as shells report it. */
const STATUSES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Makes each of those signals end the process with its status. An exit waits for a read that is `blocked`. */
export function exitOnSignals(blocked: () => boolean): void {
  for (const [signal, status] of Object.entries(STATUSES)) {
    process.on(signal, () => {
      if (blocked() || terminalHasGone())
        process.on("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
      process.exit(status);
    });
  }
}
