import type { BestResult, MatchOptions, Statistics } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { formatDuration, gamesText, lossesText, missedText } from "./text.ts";

/** Renders the records of one game and its settings. `practise` deals the board that the button offers. */
export function statisticsView(
  statistics: Statistics,
  practise: (options: MatchOptions) => void,
): TemplateResult {
  const { played, winRate, streak, bestStreak, lost, mostMissed } = statistics;
  const figures = {
    Played: played,
    "Win rate": winRate === null ? "–" : formatRate(winRate),
    Streak: streak,
    "Best streak": bestStreak,
  };
  const practice =
    mostMissed &&
    html`<p>${missedText(mostMissed)}</p>
      <button type="button" @click=${() => practise(mostMissed.practice)}>Practise it on a no-guess board</button>`;
  return html`<section>
      <dl class="figures">${Object.entries(figures).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
      <p class="aside">${gamesText(statistics)}</p>
    </section>
    ${bestResults(statistics)}
    ${lost > 0 ? html`<section><h3>Losses</h3><p>${lossesText(statistics)}</p>${practice}</section>` : nothing}`;
}

function bestResults({ game, best }: Statistics): TemplateResult {
  const columns: Record<string, (result: BestResult) => unknown> = {
    ...(!game.losable && { Moves: ({ moves }) => moves }),
    Time: ({ milliseconds }) => formatDuration(milliseconds),
    ...(best[0]?.threeBVPerSecond !== undefined && {
      "3BV/s": ({ threeBVPerSecond }) => threeBVPerSecond?.toFixed(3),
    }),
    Date: ({ date }) => new Date(date).toLocaleDateString("en", { dateStyle: "medium" }),
  };
  const row = (result: BestResult, index: number): TemplateResult =>
    html`<tr><th scope="row">${index + 1}</th>${Object.values(columns).map((cell) => html`<td>${cell(result)}</td>`)}</tr>`;
  const table = html`<table aria-labelledby="records-best">
    <thead><tr>${["Place", ...Object.keys(columns)].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${best.map(row)}</tbody>
  </table>`;
  return html`<section>
    <h3 id="records-best">${game.losable ? "Best times" : "Fewest moves"}</h3>
    ${best.length > 0 ? table : html`<p class="aside">Win a new board without help or undo to set one.</p>`}
  </section>`;
}

/** Only a perfect record shows as 100%, and only one with no win as 0%. */
function formatRate(rate: number): string {
  const percent = Math.round(100 * rate);
  return `${rate > 0 && rate < 1 ? Math.min(Math.max(percent, 1), 99) : percent}%`;
}
