import { NeighbourTable } from "@digfield/grid";

const around = (size, at) => [at, ...NeighbourTable.of(size, size, { neighbours: "orthogonal" }).around(at)];

const press = (lights, at) => {
  const toggled = around(lights.length, at);
  return lights.map((line, row) =>
    line.map((on, column) => on !== toggled.some((cell) => cell.row === row && cell.column === column)),
  );
};

/** Lights Out, with only the members that a definition needs, and a setting. Two presses win it. */
export const LIGHTS = {
  name: "lights",
  title: "Lights Out",
  settings: [{ name: "size", default: 3, range: { least: 3, most: 7, usual: [3, 5] } }],
  deal({ size }, random) {
    const dark = Array.from({ length: size }, () => new Array(size).fill(false));
    const cells = random.shuffle([...dark.flat().keys()]).slice(0, 2);
    return cells.reduce(
      (lights, cell) => press(lights, { row: Math.floor(cell / size), column: cell % size }),
      dark,
    );
  },
  play: (lights, _, at) => press(lights, at),
  status: (lights) => (lights.flat().includes(true) ? "playing" : "won"),
  tiles: (lights) =>
    lights.map((line) =>
      line.map((on) => ({
        look: on ? "on" : "off",
        open: on,
        text: on ? "#" : "",
        spoken: on ? "on" : "off",
      })),
    ),
};

const cellsOf = (lights) => lights.flatMap((line, row) => line.map((_, column) => ({ row, column })));
const isDark = (lights) => !lights.flat().includes(true);

/** Returns a press that wins in one or two, if there is one. */
export function winningPress(lights) {
  const cells = cellsOf(lights);
  return (
    cells.find((at) => isDark(press(lights, at))) ??
    cells.find((at) => cells.some((next) => isDark(press(press(lights, at), next))))
  );
}
