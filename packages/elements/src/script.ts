// The entry of `digfield.js`. Its exports are the members of the global `Digfield`, and the build types them from this file.
import "./script-languages.ts";

export { NeighbourTable } from "@digfield/grid";
export * from "@digfield/play";
export { de, en } from "@digfield/play/locales";
export * from "./index.ts";
