/** What `<digfield-game>` says about its connection to a server. */
export const remote = {
  waiting: "Waiting for the server…",
  reconnecting: "Connection lost. Trying again…",
  /** It stands in place of the board. The cause follows it, in English. */
  cannotLoad: "The game has not come from the server yet. Trying again…",
};
