/**
 * Runs the `digfield` command from your own program, with games of your own, or only its BoneDig game.
 * @module @digfield/example-cli
 */
export { BoneDig, type BoneDigOptions } from "./bone-dig.ts";
export { type MainOptions, main } from "./main.ts";
