/** Why a referee refused something that the game's rules allow. */
export const referee = {
  stale: "The game has changed in the meantime, so that was not played.",
  final: "This game is over for good.",
  notOffered: "That is not offered in this game.",
  tooManyMoves: "This game has reached its limit of moves.",
};
