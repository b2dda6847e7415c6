// The browser app's words for reading a screenshot, and for the positions that it opens in the editor.

export const picture = {
  pasteButton: "Paste from the clipboard",
  clipboardRefused: "The browser did not allow reading the clipboard. Paste into the box, or choose a file.",
  clipboardEmpty: "The clipboard has no picture and no text.",
  reading: "Reading the picture…",

  /** Why a picture is refused. */
  problems: {
    otherFormat: "This picture is not a PNG or a JPEG. Save it as one of those, or take a screenshot of it.",
    cutOff: "This picture's file is cut off. Save or copy it again.",
    undecodable: "This picture's file is damaged, so the browser cannot decode it.",
    blank: "This picture is blank. Take the screenshot again.",
    noBoard:
      "No Minesweeper board was found in this picture. It must be a screenshot of a grid of squares, and not a photo.",
    failed:
      "The browser could not read this picture. It may be short of memory, so crop the picture to the board.",
  },
  tooLarge: (width: number, height: number, megapixels: number): string =>
    `This picture has ${width} × ${height} pixels, and the limit is ${megapixels} million. Crop it to the board.`,

  title: "Your picture",
  description: "The board in your picture, to compare with the board as it was read",
  closeUp: "The selected cell in your picture",
  show: "Show the picture",
  hide: "Hide the picture",
};

export const position = {
  editBlank: "Edit a blank board",
  editShown: "Edit this position",
  editLast: "Return to your edited position",
  link: "Link to this position…",
  linkTitle: "Link to this position",
  linkDescription:
    "Anyone who opens this link gets the same position, and can edit it. It contains no picture.",
  cutOff: "Its position is cut off or mistyped.",
};
