import type { ConsoleIO } from "@digfield/console-io";
import { GAMES } from "@digfield/play";

/** Asks which game to play, and gives its command and flags, or `undefined` if the player leaves. */
export async function chooseGame(io: ConsoleIO): Promise<string[] | undefined> {
  io.print("Digfield\n");
  for (const [index, { title, summary }] of GAMES.entries())
    io.print(`  ${index + 1}  ${title.padEnd(13)}${summary}`);
  io.print();
  for (;;) {
    const answer = (await io.ask(`Game (1-${GAMES.length}, or quit): `))?.trim().toLowerCase();
    if (answer === undefined || answer === "quit" || answer === "q") return undefined;
    const game = GAMES.find(({ name, title }, index) =>
      [String(index + 1), name, title.toLowerCase()].includes(answer),
    );
    if (game) return game.printsMap ? askForMap(io, game.name) : [game.name];
    io.print("Type the number or the name of a game.");
  }
}

/** The map is there to check a game by, and spoils one that is played. */
async function askForMap(io: ConsoleIO, command: string): Promise<string[] | undefined> {
  const answer = (await io.ask("Print the map, which shows where everything is? (y/N): "))
    ?.trim()
    .toLowerCase();
  if (answer === undefined || answer === "quit" || answer === "q") return undefined;
  return answer.startsWith("y") ? [command] : [command, "--no-map"];
}
