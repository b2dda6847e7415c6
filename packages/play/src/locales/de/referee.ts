import type { Messages } from "../messages.ts";

export const referee: Messages["referee"] = {
  stale: "Die Partie hat sich inzwischen geändert, deshalb wurde das nicht gespielt.",
  final: "Diese Partie ist endgültig vorbei.",
  notOffered: "Das wird in dieser Partie nicht angeboten.",
  tooManyMoves: "Diese Partie hat die Höchstzahl an Zügen erreicht.",
};
