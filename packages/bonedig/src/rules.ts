// The two rules that make a yard a game of Battleship. BoneDig has neither.
import { checkType } from "@digfield/common";

/** The rules that a game may choose. */
export interface Rules {
  /** Whether lines may touch. If not, they may not even touch diagonally (S3). */
  touching: boolean;
  /** Whether the dig that finds a line's last cell reports the whole line as sunk (S2). */
  announce: boolean;
}

export const BONEDIG: Rules = { touching: true, announce: false };

/** Reads the rules from options or a save. A missing rule defaults to BoneDig's. */
export function checkRules(chosen: { touching?: unknown; announce?: unknown }): Rules {
  const { touching = BONEDIG.touching, announce = BONEDIG.announce } = chosen;
  checkType("touching", touching, "boolean");
  checkType("announce", announce, "boolean");
  return { touching, announce } as Rules;
}

/** Whether a game keeps to BoneDig's rules, and so fits version 1 of the save format. */
export function isBoneDig({ touching, announce }: Rules): boolean {
  return touching && !announce;
}
