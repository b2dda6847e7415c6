/**
 * The `digfield` command's games, to run on a console of your own.
 * @module @digfield/example-cli
 */
export { BoneDig, type BoneDigOptions } from "./bone-dig.ts";
