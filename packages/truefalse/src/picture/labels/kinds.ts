import type { NeighbourTable } from "@digfield/grid";
import type { Group } from "../cells/group.ts";
import { type Ink, inkOf } from "../cells/ink.ts";
import { distance, type Look } from "../cells/look.ts";
import { mismatch, type Shape, shapeOf } from "../cells/shape.ts";
import { apart, sum } from "../numbers.ts";
import { neighboursOf } from "./neighbours.ts";

/** Ink that is fainter than this is noise or shading. */
const FAINTEST_INK = 20;

/** Noise and shading have little colour, so ink that differs mostly in colour can be fainter. */
const FAINTEST_TINT = 14;

/** Blank tiles that differ by more than this are in different colours, which no gradient or checkerboard explains. */
const OTHER_COLOUR = 2;

/** Shapes with less mismatch than this are the same. */
const SAME_SHAPE = 0.1;

/** Cells that get one label: a group with a glyph, or blank groups that touch. */
export interface Kind {
  cells: number[];
  /** Each of its groups' looks, largest group first. */
  looks: Look[];
  ink: Ink;
  /** Its glyph, unless it is blank. */
  shape?: Shape;
}

type Drawing = Required<Pick<Kind, "ink" | "shape">>;

export function cellsIn(kinds: Kind[]): number {
  return sum(kinds.map(({ cells }) => cells.length));
}

/** Whether two blank kinds are plainly different tiles, and so must mean different things. */
export function isOtherTile(a: Kind, b: Kind): boolean {
  return a.looks.every((one) => b.looks.every((other) => distance(one, other, OTHER_COLOUR) > OTHER_COLOUR));
}

/** Whether two groups show one drawing. Cells that differ by part of a pixel can fall into separate groups. */
function isSameDrawing(a: Drawing, b: Drawing): boolean {
  return (
    mismatch(a.shape, b.shape) < SAME_SHAPE &&
    apart(a.ink.background, b.ink.background) < FAINTEST_TINT &&
    Math.abs(Math.log(a.ink.strength / b.ink.strength)) < 0.25
  );
}

/**
 * A zero never touches a hidden cell, so blank groups that lie among each other are one kind, as on a checkerboard or
 * a gradient. A few touches do not count: a pressed cell looks like a zero.
 */
export function kindsOf(groups: Group[], table: NeighbourTable): Kind[] {
  const kinds: Kind[] = [];
  const blanks = new Array<Kind | undefined>(table.size);
  const patterns: Drawing[] = [];
  for (const { cells, look } of groups) {
    const ink = inkOf(look.patch);
    const kind: Kind = { cells: [...cells], looks: [look], ink };
    kinds.push(kind);
    const members = new Set(cells);
    // No clue is surrounded by its like, so a group that fills an area is a tile, whatever pattern it has.
    const surrounded = cells.filter((cell) => neighboursOf(table, cell).every((next) => members.has(next)));
    const isTile = surrounded.length >= Math.max(3, cells.length / 10);
    const isTint = Math.abs(ink.colour[0]) < 0.75;
    const isGlyph = isTint ? ink.strength >= FAINTEST_TINT : ink.strength >= FAINTEST_INK && !ink.isPattern;
    const shape = isGlyph ? shapeOf(ink.glyph) : undefined;
    if (shape && isTile) patterns.push({ ink, shape });
    if (shape && !patterns.some((pattern) => isSameDrawing(pattern, { ink, shape }))) kind.shape = shape;
    else for (const cell of cells) blanks[cell] = kind;
  }
  for (const kind of kinds.filter(({ shape }) => !shape).reverse()) {
    const touching = (other: Kind): number =>
      kind.cells.filter((cell) => neighboursOf(table, cell).some((next) => blanks[next] === other)).length;
    const host = kinds.find(
      (other) =>
        other !== kind &&
        !other.shape &&
        touching(other) >= 0.4 * kind.cells.length &&
        !isOtherTile(kind, other),
    );
    if (!host) continue;
    for (const cell of kind.cells) blanks[cell] = host;
    host.cells = host.cells.concat(kind.cells);
    host.looks.push(...kind.looks);
    kinds.splice(kinds.indexOf(kind), 1);
  }
  return kinds;
}
