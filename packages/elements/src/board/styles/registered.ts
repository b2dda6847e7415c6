const LENGTH = { syntax: "<length>", initialValue: "0px" };
const COUNT = { syntax: "<number>", initialValue: "1" };
const PROPERTIES = {
  ruler: LENGTH,
  pitch: LENGTH,
  gap: LENGTH,
  cell: LENGTH,
  zoomed: LENGTH,
  panned: LENGTH,
  "lit-rows": COUNT,
  "lit-columns": COUNT,
};

/**
 * Registers the `--_digfield-*` properties of the layout styles, so that each is computed once and is not inherited.
 * An unregistered property is inherited as text. Every cell would parse the long formulas again for each of its sizes,
 * would resolve an `em` in them against its own font, and would be restyled whenever the highlight changed its size.
 * `@property` has no effect in a shadow tree, so this takes a script, and names that no page will use.
 */
export function registerProperties({ defaultView }: Document): void {
  for (const [name, type] of Object.entries(PROPERTIES)) {
    try {
      defaultView?.CSS.registerProperty({ name: `--_digfield-${name}`, inherits: false, ...type });
    } catch {
      // It is already registered, or this browser cannot do that and is only slower.
    }
  }
}
