/**
 * Registers the `--_digfield-*` lengths of the layout styles, so that the browser computes each of them once. An
 * unregistered property is inherited as text, and every cell would parse the long formulas again for each of its sizes,
 * which is most of the cost of drawing a board. It would also resolve an `em` against the cell's own font size.
 * `@property` has no effect in a shadow tree, so this takes a script, and names that no page will use.
 */
export function registerLengths(): void {
  for (const name of ["ruler", "pitch", "gap", "cell"]) {
    try {
      CSS.registerProperty({
        name: `--_digfield-${name}`,
        syntax: "<length>",
        inherits: false,
        initialValue: "0px",
      });
    } catch {
      // It is already registered, or this browser cannot do that and is only slower.
    }
  }
}
