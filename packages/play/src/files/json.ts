/** The objects and the commas that the fullest save within the limit of 32 MB has, and a few more. */
const MAX_OBJECTS = 1_500_000;
const MAX_COMMAS = 2_200_000;

/** The value of a JSON text, or `undefined` if it has none, or more parts than any save. */
export function parseJson(text: string): unknown {
  // Each "{}" takes twenty times its size in memory, so 32 MB of them would end the process.
  let [objects, commas] = [0, 0];
  let quoted = false;
  for (let index = 0; text.length > MAX_OBJECTS && index < text.length; index++) {
    const character = text[index];
    if (quoted) {
      if (character === "\\") index++;
      else quoted = character !== '"';
    } else if (character === '"') quoted = true;
    else if (character === "{" || character === "[") objects++;
    else if (character === ",") commas++;
  }
  if (objects > MAX_OBJECTS || commas > Math.min(2 * objects + 100_000, MAX_COMMAS)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
