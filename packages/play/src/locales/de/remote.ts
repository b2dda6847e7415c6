import type { Messages } from "../messages.ts";

export const remote: Messages["remote"] = {
  waiting: "Warten auf den Server …",
  reconnecting: "Keine Verbindung. Neuer Versuch …",
  cannotLoad: "Die Partie ist noch nicht vom Server gekommen. Neuer Versuch …",
};
