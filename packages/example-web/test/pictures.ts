// Draws screenshots of a made-up Minesweeper program in the page, and hands them to it as a player would.

/** A game on a Beginner board, with 10 mines. `.` is hidden and `F` is a flag. */
export const BEGINNER = [
  "00001....",
  "01122....",
  "01F2.....",
  "0112.....",
  "0001.....",
  "1101.....",
  "F1012....",
  "11001....",
  "00001....",
];

/** Runs in a page. Resolves to the bytes of a picture of these rows in a window. A `#` is an open cell with no digit's shape. */
async function draw({ rows, type = "image/png", pitch = 28, left = 40, top = 70 }) {
  const canvas = new OffscreenCanvas(rows[0].length * pitch + 2 * left, rows.length * pitch + top + 30);
  const pen = canvas.getContext("2d");
  const fill = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  const shape = (colour, ...corners) => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(`M${corners.map((corner) => corner.map((part) => part * pitch)).join("L")}Z`));
  };
  fill("#e8e6e0", 0, 0, canvas.width, canvas.height);
  fill("#34507a", 0, 0, canvas.width, 26);
  Object.assign(pen, {
    font: `bold ${pitch * 0.7}px sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of [...cells].entries()) {
      pen.setTransform(1, 0, 0, 1, left + column * pitch, top + row * pitch);
      fill("#777", 0, 0, pitch, pitch);
      if (/[\d#]/.test(cell)) fill("#c8c8c8", 1, 1, pitch - 1, pitch - 1);
      else {
        fill("#fff", 0, 0, pitch - 3, pitch - 3);
        fill("#b8b8b8", 3, 3, pitch - 6, pitch - 6);
      }
      pen.fillStyle = ["#00f", "#070", "#d00", "#007"][cell - 1] ?? "#000";
      if (/[1-8#]/.test(cell)) pen.fillText(cell, pitch / 2, pitch * 0.55);
      if (cell === "F") {
        shape("#000", [0.52, 0.2], [0.6, 0.2], [0.6, 0.7], [0.75, 0.8], [0.3, 0.8], [0.52, 0.7]);
        shape("#e00", [0.58, 0.18], [0.58, 0.56], [0.22, 0.37]);
      }
    }
  }
  return [...new Uint8Array(await (await canvas.convertToBlob({ type, quality: 0.9 })).arrayBuffer())];
}

/** Runs in a page. Resolves to the bytes of a picture with no board: a plain one, or a blur of colours like a photo. */
async function drawWithoutBoard({ blank, type = "image/png" }) {
  const canvas = new OffscreenCanvas(320, 240);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#9bd";
  pen.fillRect(0, 0, 320, 240);
  pen.filter = "blur(6px)";
  for (let blob = 0; blob < (blank ? 0 : 40); blob++) {
    pen.fillStyle = `hsl(${blob * 47} 50% ${20 + ((blob * 13) % 60)}%)`;
    pen.beginPath();
    pen.arc((blob * blob * 37) % 320, (blob * 91) % 240, 10 + ((blob * 7) % 40), 0, 7);
    pen.fill();
  }
  return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
}

export const screenshot = (page, rows = BEGINNER, options = {}) => page.evaluate(draw, { rows, ...options });
export const withoutBoard = (page, options = {}) => page.evaluate(drawWithoutBoard, options);

/** Pastes or drops a picture on the page. `text` comes with it, as the name of a copied file does. */
export const send = (page, bytes, { by = "paste", type = "image/png", text = "" } = {}) =>
  page.evaluate(
    ({ bytes, by, type, text }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "Nemo", { type }));
      if (text) data.setData("text/plain", text);
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(by === "paste" ? new ClipboardEvent(by, init) : new DragEvent(by, init));
    },
    { bytes, by, type, text },
  );
