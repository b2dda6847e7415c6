/** The moves of a game, newest first. Games that branch from one position share its history. */
export type History<Step> = { readonly step: Step; readonly earlier: History<Step> } | undefined;

/** The steps of a history, oldest first. */
export function stepsOf<Step>(history: History<Step>): Step[] {
  const steps: Step[] = [];
  for (let link = history; link; link = link.earlier) steps.push(link.step);
  return steps.reverse();
}
