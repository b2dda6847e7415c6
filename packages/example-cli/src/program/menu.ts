import type { ConsoleIO } from "@digfield/console-io";
import type { Game } from "@digfield/play";

/** Asks which game to play, and resolves to its command-line arguments, or to `undefined` if the player quits. */
export async function chooseGame(io: ConsoleIO, games: readonly Game[]): Promise<string[] | undefined> {
  io.print("Digfield\n");
  const width = Math.max(...games.map(({ title }) => title.length)) + 2;
  for (const [index, { title, summary }] of games.entries())
    io.print(`  ${index + 1}  ${title.padEnd(width)}${summary}`.trimEnd());
  io.print();
  for (;;) {
    const answer = await ask(io, `Game (1-${games.length}, or quit): `);
    if (answer === undefined) return undefined;
    const game = games.find(({ name, title }, index) =>
      [String(index + 1), name, title.toLowerCase()].includes(answer),
    );
    if (game) return game.printsMap ? askForMap(io, game.name) : [game.name];
    io.print("Type the number or the name of a game.");
  }
}

/** The map is useful for checking a game, but spoils it for a player. */
async function askForMap(io: ConsoleIO, command: string): Promise<string[] | undefined> {
  const answer = await ask(io, "Print the map, which shows where everything is? (y/N): ");
  if (answer === undefined) return undefined;
  return answer.startsWith("y") ? [command] : [command, "--no-map"];
}

/** Resolves to the answer in lower case, or to `undefined` if the player quits. */
async function ask(io: ConsoleIO, prompt: string): Promise<string | undefined> {
  const answer = (await io.ask(prompt))?.trim().toLowerCase();
  return answer === "quit" || answer === "q" ? undefined : answer;
}
