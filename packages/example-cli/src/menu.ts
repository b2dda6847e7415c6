import type { ConsoleIO } from "@digfield/console-io";

const GAMES = [
  { command: "bonedig", name: "BoneDig", summary: "dig up four buried lines of bones" },
  { command: "truefalse", name: "True/False", summary: "Minesweeper with treasure" },
];

/** Asks which game to play, and gives its command, or `undefined` if the player leaves. */
export async function chooseGame(io: ConsoleIO): Promise<string | undefined> {
  io.print("Digfield\n");
  for (const [index, { name, summary }] of GAMES.entries())
    io.print(`  ${index + 1}  ${name.padEnd(12)}${summary}`);
  io.print();
  for (;;) {
    const answer = (await io.ask(`Game (1-${GAMES.length}, or quit): `))?.trim().toLowerCase();
    if (answer === undefined || answer === "quit" || answer === "q") return undefined;
    const game = GAMES.find(({ command, name }, index) =>
      [String(index + 1), command, name.toLowerCase()].includes(answer),
    );
    if (game) return game.command;
    io.print("Type the number or the name of a game.");
  }
}
