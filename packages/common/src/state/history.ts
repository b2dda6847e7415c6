/** The moves of a game as a persistent linked list, newest first. Games that branch from a position share its history. */
export type History<Step> = { readonly step: Step; readonly earlier: History<Step> } | undefined;

/** Returns the steps of a history, oldest first. */
export function historyToArray<Step>(history: History<Step>): Step[] {
  const steps: Step[] = [];
  for (let link = history; link; link = link.earlier) steps.push(link.step);
  return steps.reverse();
}
