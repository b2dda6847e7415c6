import { Referee } from "@digfield/play";
import { host } from "../browser.ts";

export const OPENED = { game: "minesweeper", seed: "client", "first-cell": [5, 5] };
export const at = (row, column) => ({ row, column });

/** The covered cells that have a mine, or those that have none. */
export const covered = (match, wanted) =>
  match
    .solution()
    .cells.flatMap((cells, row) => cells.map((text, column) => ({ text, row, column })))
    .filter(({ text, row, column }) => !match.tiles()[row][column].open && (text === "*") === wanted)
    .map(({ row, column }) => at(row, column));

/** Opens a page that plays against a real referee. Each of `server.faults` handles one request in place of the network. */
export async function open(options, tools = [], { before = undefined } = {}) {
  const server = { referee: Referee.create(options, { tools }), requests: [], faults: [], ahead: 0 };
  const answer = (request) => {
    const saved = JSON.parse(JSON.stringify(server.referee.save()));
    const reply = Referee.load(saved, { game: options.game }).answer(request, Date.now() + server.ahead);
    server.referee = reply.referee;
    return reply.answer;
  };
  const page = await host(
    `<digfield-game remote></digfield-game><script>
      const element = document.querySelector("digfield-game");
      const [heard, waits] = [[], new Set()];
      for (const type of ["change", "help", "refusal"])
        addEventListener("digfield-" + type, ({ detail }) => heard.push(detail.help ?? detail.cause ?? type));
      new MutationObserver(() => waits.add(element.shadowRoot.querySelector("[part=wait]")?.textContent))
        .observe(element.shadowRoot, { subtree: true, childList: true, characterData: true });
      const connect = () => Object.assign(element, { remote: (request) => send(request) }).updateComplete;
    </script>`,
    { before },
  );
  await page.exposeFunction("send", (request) => {
    server.requests.push(request);
    return (server.faults.shift() ?? ((reply) => reply()))(() => answer(request));
  });
  const connect = () => page.evaluate("connect()");
  return { page, server, connect, read: (code) => page.evaluate(code) };
}

export const unreachable = () => Promise.reject(new Error("Offline"));
