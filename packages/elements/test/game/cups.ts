/** Defines a row of cups with a coin under one, as `scope.cups`. It has no imports, so that a page can run it too. */
export function defineCups(scope = globalThis) {
  const left = ({ cups, lifted }) => [...new Array(cups).keys()].filter((cup) => !lifted.includes(cup));
  scope.cups = {
    name: "cups",
    title: "Cups",
    settings: [
      { name: "cups", default: 4, range: { least: 2, most: 9, usual: [4] } },
      {
        name: "title",
        default: "plain",
        choices: ["plain", "grand"].map((value) => ({ value, label: value })),
      },
    ],
    layers: [{ name: "coin", label: "Coin odds", of: "the coin", wanted: true }],
    deal: ({ cups }) => ({ cups, coin: 1, lifted: [] }),
    play: (state, _, { column }) =>
      state.lifted.includes(column) ? undefined : { ...state, lifted: [...state.lifted, column] },
    status: ({ coin, lifted }) => (lifted.includes(coin) ? "won" : "playing"),
    tiles: ({ cups, coin, lifted }) => [
      Array.from({ length: cups }, (_, cup) =>
        lifted.includes(cup)
          ? {
              look: cup === coin ? "coin" : "bare",
              open: true,
              text: cup === coin ? "$" : "o",
              spoken: "lifted",
            }
          : { look: "cup", open: false, text: "", spoken: "cup" },
      ),
    ],
    hint: (state) => ({ position: { row: 0, column: left(state).at(-1) }, text: "Try the <b>last</b>." }),
    odds: (state) => ({
      chances: [
        [
          [...new Array(state.cups).keys()].map((cup) =>
            left(state).includes(cup) ? 1 / left(state).length : null,
          ),
        ],
      ],
    }),
    review: (_, turns) => ({
      summary: "All luck.",
      moves: turns.map(({ position }) => ({ position, text: "A guess." })),
    }),
  };
  return scope.cups;
}
