import type { Messages } from "../messages.ts";

export const picture: Messages["page"]["picture"] = {
  pasteButton: "Aus der Zwischenablage einfügen",
  clipboardRefused:
    "Der Browser hat das Lesen der Zwischenablage nicht erlaubt. Füge den Inhalt in das Textfeld ein, oder wähle eine Datei.",
  clipboardEmpty: "Die Zwischenablage enthält weder ein Bild noch Text.",
  reading: "Das Bild wird gelesen\u00a0…",

  problems: {
    otherFormat:
      "Dieses Bild ist weder ein PNG noch ein JPEG. Speichere es in einem dieser Formate, oder mach einen Screenshot davon.",
    cutOff: "Die Datei dieses Bildes ist abgeschnitten. Speichere oder kopiere es noch einmal.",
    undecodable: "Die Datei dieses Bildes ist beschädigt, deshalb kann der Browser sie nicht öffnen.",
    blank: "Dieses Bild ist leer. Mach den Screenshot noch einmal.",
    noBoard:
      "In diesem Bild wurde kein Minesweeper-Spielfeld gefunden. Es muss ein Screenshot eines Rasters aus Quadraten sein, kein Foto.",
    failed:
      "Der Browser konnte dieses Bild nicht lesen. Vielleicht fehlt ihm Speicher: Schneide das Bild auf das Spielfeld zu.",
  },
  tooLarge: (width, height, megapixels) =>
    `Dieses Bild hat ${width} × ${height} Pixel, erlaubt sind ${megapixels} Millionen. Schneide es auf das Spielfeld zu.`,

  title: "Dein Bild",
  description: "Das Spielfeld in deinem Bild, zum Vergleich mit dem gelesenen Spielfeld",
  closeUp: "Das gewählte Feld in deinem Bild",
  show: "Bild zeigen",
  hide: "Bild ausblenden",
};

export const position: Messages["page"]["position"] = {
  editBlank: "Leeres Spielfeld bearbeiten",
  editShown: "Diese Stellung bearbeiten",
  editLast: "Zurück zu deiner bearbeiteten Stellung",
  link: "Link zu dieser Stellung\u00a0…",
  linkTitle: "Link zu dieser Stellung",
  linkDescription:
    "Wer diesen Link öffnet, bekommt dieselbe Stellung und kann sie bearbeiten. Er enthält kein Bild.",
  cutOff: "Seine Stellung ist abgeschnitten oder vertippt.",
};
