/** What was pasted or dropped. */
export interface Transfer {
  text: string;
  files: File[];
}

/** Whether the page can read the clipboard at the press of a button, which is how a phone pastes a picture. */
export function canReadClipboard(): boolean {
  return navigator.clipboard?.read !== undefined;
}

/** Resolves to the clipboard's text and picture, or to undefined if the browser or the player refuses. */
export async function readClipboard(): Promise<Transfer | undefined> {
  try {
    const [item] = await navigator.clipboard.read();
    const image = item?.types.find((type) => type.startsWith("image/"));
    return {
      text: item?.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "",
      files: image ? [new File([await item.getType(image)], "", { type: image })] : [],
    };
  } catch {
    return undefined;
  }
}

/**
 * Whether the text is what the player means. A spreadsheet copies its cells as text and as a picture too, while a copied
 * picture may come with its name or its address.
 */
export function isText({ text, files: [file] }: Transfer): boolean {
  return !file || (file.type.startsWith("image/") && /[\t\n]/.test(text.trim()));
}
