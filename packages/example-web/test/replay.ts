/** The seconds and the cell, from 0, of each click: an opening, a needless guess that is lucky, and a mine. */
const CLICKS = [
  [0, 3, 0],
  [2, 0, 0],
  [5.5, 0, 1],
];

/** A lost game as RAWVF, or with fewer clicks an unfinished one. */
export function replay(clicks = CLICKS.length) {
  const events = CLICKS.slice(0, clicks).flatMap(([seconds, row, column]) =>
    ["lc", "lr"].map((kind) => `${seconds.toFixed(3)} ${kind} (${column * 16 + 8} ${row * 16 + 8})`),
  );
  const header = "RawVF_Version: Rev6\nPlayer: Nemo Nameless\nWidth: 5\nHeight: 4\nMines: 3";
  return `${header}\nBoard:\n0*00*\n0*000\n00000\n00000\nEvents:\n${events.join("\n")}\n`;
}
