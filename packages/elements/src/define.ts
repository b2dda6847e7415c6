/** Defines an element, unless there is no registry or a second copy of this package has got there first. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof customElements !== "undefined" && !customElements.get(name))
    customElements.define(name, element);
}
