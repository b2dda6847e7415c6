/** One child of a {@link SparseList}. */
export interface Item {
  readonly element: HTMLElement;
}

/** The style that places a child in a row or in a column. */
export type Track = "gridRowStart" | "gridColumnStart";

/**
 * The children of a CSS grid that has a track for each index, but an element for only some of them. An element is never
 * moved or reused for another index, since it may have the focus. Lit's `repeat` does not promise that.
 */
export class SparseList<Child extends Item> {
  private readonly children = new Map<number, Child>();

  /** @param firstLine - The grid line at which index 0 starts. */
  constructor(
    private readonly parent: Element,
    private readonly track: Track,
    private readonly create: (index: number) => Child,
    private readonly firstLine = 1,
  ) {}

  /** Keeps the children with these indexes, which must be in order, and calls `update` for each. */
  show(indexes: readonly number[], update: (child: Child, index: number) => void): void {
    const wanted = new Set(indexes);
    for (const [index, { element }] of this.children) {
      if (wanted.has(index)) continue;
      this.children.delete(index);
      element.remove();
    }
    let previous: Element | undefined;
    for (const index of indexes) {
      const child = this.children.get(index) ?? this.add(index, previous);
      update(child, index);
      previous = child.element;
    }
  }

  private add(index: number, previous: Element | undefined): Child {
    const child = this.create(index);
    child.element.style[this.track] = String(index + this.firstLine);
    if (previous) previous.after(child.element);
    else this.parent.prepend(child.element);
    this.children.set(index, child);
    return child;
  }
}

/** Returns the whole numbers from `first` to `last`, together with any others, in order. */
export function indexesOf(first: number, last: number, others: readonly number[] = []): number[] {
  const range = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  return others.length === 0 ? range : [...new Set([...range, ...others])].sort((one, other) => one - other);
}
