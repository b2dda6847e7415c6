/** Returns the rows of the table under a third-level heading of a page, as arrays of cells. */
export function tableUnder(heading: string, page: string): string[][] {
  const section = page.replaceAll("\r\n", "\n").split(`\n### ${heading}\n`)[1]?.split("\n#")[0];
  const rows = section?.split("\n").filter((line) => line.startsWith("|")) ?? [];
  if (rows.length < 3) throw new Error(`The page has no table under "${heading}".`);
  return rows.slice(2).map((row) => row.slice(2, -2).split(" | "));
}
