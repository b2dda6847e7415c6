// What every entry of the package exports: `Yard`, and the types that its signatures mention.
export type { Line } from "./line.ts";
export type { YardOptions } from "./options.ts";
export type { SavedYard } from "./save.ts";
export type { PlotView, YardView } from "./view.ts";
export { Yard, type YardMove } from "./yard.ts";
