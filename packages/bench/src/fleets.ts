import { FLEETS, Yard, type YardOptions } from "@digfield/bonedig";
import { figure, outcomeOf, race, table } from "./measure.ts";

const DEALS: [string, YardOptions][] = [
  ["BoneDig", {}],
  ["standard", FLEETS.standard],
  ["standard, not touching", { ...FLEETS.standard, touching: false }],
  ["Russian", FLEETS.russian],
  ["Russian on 7 by 7, by search", { ...FLEETS.russian, size: 7 }],
  ["Russian on 6 by 6, refused", { ...FLEETS.russian, size: 6 }],
];

/** Times dealing or refusing each fleet, compared with dealing BoneDig's yard. */
export function fleets(): void {
  let seed = 0;
  const deal = (options: YardOptions) => (): string =>
    outcomeOf(() => Yard.create({ ...options, seed: seed++ }));
  const times = race(
    DEALS.map(([, options]) => deal(options)),
    { time: 100 },
  );
  const rows = DEALS.map(([name], index) => [name, figure(times[index]), figure(times[index] / times[0])]);
  table("Dealing a fleet", ["fleet", "ms", "ratio"], rows);
}
