/**
 * Runs the `digfield` command's BoneDig game from your own program.
 * @module @digfield/example-cli
 */
export { BoneDig, type BoneDigOptions } from "./bone-dig.ts";
