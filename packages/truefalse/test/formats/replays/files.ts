// Writes one game in every format of replay. Its events are as RAWVF names them: [kind, milliseconds, x, y].

export const NAME = "Zebedee";

const u16 = (value) => [(value >> 8) & 255, value & 255];
const u24 = (value) => [(value >> 16) & 255, ...u16(value)];
const u32 = (value) => [...u16(value >>> 16), ...u16(value)];
const text = (words) => [...Buffer.from(words)];
const texts = (...all) => all.flatMap((words) => [...text(words), 0]);
const zeros = (count) => new Array(count).fill(0);
const NUMBERED = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];

const minesOf = (layout) =>
  layout.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? [[x, y]] : [])));

/** Events from a script such as "lc lr 0,0; rc 2,1", with each cell as row and column. They are 100 ms apart. */
export function eventsOf(script) {
  return script
    .split(";")
    .flatMap((step) => {
      const kinds = step.trim().split(" ");
      const [row, column] = kinds.pop().split(",").map(Number);
      return kinds.map((kind) => [kind, column * 16 + 8, row * 16 + 8]);
    })
    .map(([kind, x, y], index) => [kind, index * 100, x, y]);
}

export function rawvf({ layout, events, marks = false, header = [], threeBV = 0, time = 0 }) {
  return [
    "RawVF_Version: Rev6",
    `Player: ${NAME}`,
    `Width: ${layout[0].length}`,
    `Height: ${layout.length}`,
    `Mines: ${minesOf(layout).length}`,
    `Marks: ${marks ? "On" : "Off"}`,
    ...header,
    ...(time ? [`Time: ${time / 1000}`] : []),
    ...(threeBV ? [`BBBV: ${threeBV}`] : []),
    "Board:",
    ...layout.map((row) => row.replaceAll(".", "0")),
    "Events:",
    ...events.map(([kind, time, x, y]) => `${(time / 1000).toFixed(3)} ${kind} (${x} ${y})`),
  ].join("\n");
}

export function avf({ layout, events, marks = false, level = 6, threeBV = 0, time = 0, dates = "1.1.2020" }) {
  const kinds = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };
  const mines = minesOf(layout);
  const summary = `[3|W4H3M2|${dates}|B${threeBV}T${(time / 1000 + 1).toFixed(2).replace(".", ",")}]`;
  return Uint8Array.from([
    ...[52, 200, 200, 3, 4, level],
    ...(level === 6 ? [layout[0].length - 1, layout.length - 1, ...u16(mines.length)] : []),
    ...mines.flatMap(([x, y]) => [y + 1, x + 1]),
    ...[...text("[x"), marks ? 17 : 127, 9, ...text(summary), 7, 7, 7],
    ...events.flatMap(([kind, time, x, y]) => {
      const [[x1, x0], [y1, y0], [s1, s0]] = [x, y, Math.floor(time / 1000) + 1].map(u16);
      return [kinds[kind], x1, s0, x0, (time % 1000) / 10, y1, s1, y0];
    }),
    ...[...zeros(8), ...text("cs="), ...zeros(16), ...text(`\r${NAME}\rArbiter`)],
  ]);
}

export function rmv(
  version,
  {
    layout,
    events,
    marks = false,
    mode = 0,
    preflags = [],
    end = 17,
    pixels = 16,
    threeBV = 0,
    time = 0,
    shown = [],
  },
) {
  const mines = minesOf(layout);
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const played = [
    ...events.flatMap(([kind, time, x, y]) => [
      ...[NUMBERED.indexOf(kind), ...u24(time), 0, ...u16(x + left), ...u16(y + top)],
      ...[9, 0, 0, ...(version === 1 ? [0, 1, 1, 1, 1] : [28, 0, 0xf1])],
    ]),
    ...shown.flatMap(([x, y, clue]) => [18 + clue, x, y]),
    ...[end, ...u24(time)],
  ];
  const sections = [
    ...(version === 1 ? [text(`NAME:${NAME}#3BV:${threeBV}#NF:0#TIMESTAMP:1234567890#\n`)] : []),
    text("Vienna"),
    [...u16(1), NAME.length, ...text(NAME)],
    [...u32(0), layout[0].length, layout.length, ...u16(mines.length), ...mines.flat()],
    preflags.length > 0 ? [...u16(preflags.length), ...preflags.flat()] : [],
    [Number(marks), 0, mode, 3, ...(version === 1 ? [1] : [threeBV, 0, pixels])],
    ...(version === 1 ? [] : [u16(0)]),
    played,
    zeros(18),
  ];
  return Uint8Array.from([
    ...[...text("*rmv"), ...u16(version), ...zeros(version === 1 ? 4 : 6)],
    ...sections.flatMap((section) => (section === played ? u32 : u16)(section.length)),
    ...sections.flat(),
  ]);
}

export function evf(
  version,
  {
    layout,
    events,
    marks = false,
    mode = 0,
    flags = 0,
    program = "Other",
    threeBV = 0,
    time = 0,
    state = 81,
  },
) {
  const bits = layout.join("").replaceAll(".", "0").replaceAll("*", "1");
  const bitmap = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
  const header = [
    ...[version, flags, ...(version >= 3 ? [marks ? 0 : 128] : [])],
    ...[layout.length, layout[0].length, ...u16(minesOf(layout).length), 16, ...u16(mode), ...u16(threeBV)],
  ];
  if (version < 4) {
    return Uint8Array.from([
      ...[...header, ...u24(time), ...texts(program, NAME, "", "", "1", "2", "XX")],
      ...[...(version >= 2 ? texts(NAME) : []), ...bitmap],
      ...events.flatMap(([kind, time, x, y]) => [NUMBERED.indexOf(kind), ...u24(time), ...u16(x), ...u16(y)]),
      ...(version % 2 ? [0, ...zeros(32)] : [255]),
    ]);
  }
  return Uint8Array.from([
    ...[
      ...header,
      ...u32(time),
      ...zeros(18),
      ...texts(program, ...(flags & 8 ? ["Converter", "gbk"] : []), NAME, "", ""),
    ],
    ...[...u16(NAME.length), ...text(NAME), ...bitmap, ...u16(1), ...texts("speed")],
    ...events.flatMap(([kind, time, x, y], index) => {
      const [, before, fromX, fromY] = events[index - 1] ?? ["", 0, 0, 0];
      const pause = (time - before) >> 1;
      return [
        ...[255, ...u16(pause), NUMBERED.indexOf(kind), time - before - pause],
        ...[...u16(x - fromX), ...u16(y - fromY), 118, 0, 0, 0],
      ];
    }),
    ...[200, 0, ...u16(10_000), ...zeros(8), 201, 0, ...u16(10_000), ...texts(NAME), state, 0],
    ...[0, ...u16(4), ...zeros(4)],
  ]);
}

/** Each format and version, by name. */
export const WRITERS = {
  avf,
  "rmv 1": (game) => rmv(1, game),
  "rmv 2": (game) => rmv(2, game),
  ...Object.fromEntries([0, 1, 2, 3, 4].map((version) => [`evf ${version}`, (game) => evf(version, game)])),
  rawvf: (game) => Buffer.from(rawvf(game)),
};

/** A win with a flag before the start, wasted clicks and chords of each kind. */
export const GAME = {
  layout: ["...*.", ".....", "*...."],
  events: eventsOf(
    "rc rr 2,0; lc lr mv 0,0; lc lr 0,1; lc rc lr rr 1,1; rc 0,3; lc lr rr 1,2; mc mr 1,3; lc lr 2,0",
  ),
};
