import type { BestResult, MatchOptions, Messages, Statistics } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { formatDuration, gamesText, lossesText, missedText } from "./text.ts";

/** Renders the records of one game and its settings. `practise` deals the board that the button offers. */
export function statisticsView(
  statistics: Statistics,
  practise: (options: MatchOptions) => void,
  messages: Messages,
): TemplateResult {
  const { played, winRate, streak, bestStreak, lost, mostMissed } = statistics;
  const words = messages.records;
  const figures = [
    [words.played, played],
    [words.winRate, winRate === null ? "–" : messages.figures.percent(percentOf(winRate))],
    [words.streak, streak],
    [words.bestStreak, bestStreak],
  ];
  const practice =
    mostMissed &&
    html`<p>${missedText(mostMissed, messages)}</p>
      <button type="button" @click=${() => practise(mostMissed.practice)}>${words.practise}</button>`;
  return html`<section>
      <dl class="figures">${figures.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
      <p class="aside">${gamesText(statistics, messages)}</p>
    </section>
    ${bestResults(statistics, messages)}
    ${lost > 0 ? html`<section><h3>${words.losses}</h3><p>${lossesText(statistics, messages)}</p>${practice}</section>` : nothing}`;
}

type Column = [heading: string, cell: (result: BestResult) => unknown];

function bestResults({ game, best }: Statistics, messages: Messages): TemplateResult {
  const { records: words, figures, locale } = messages;
  const columns: Column[] = [[figures.time, ({ milliseconds }) => formatDuration(milliseconds, messages)]];
  if (!game.losable) columns.unshift([words.moves, ({ moves }) => moves]);
  if (best[0]?.threeBVPerSecond !== undefined)
    columns.push([
      figures.threeBVPerSecond,
      ({ threeBVPerSecond: speed }) => (speed === undefined ? "" : figures.decimal(speed)),
    ]);
  columns.push([
    words.date,
    ({ date }) => new Date(date).toLocaleDateString(locale, { dateStyle: "medium" }),
  ]);
  const row = (result: BestResult, index: number): TemplateResult =>
    html`<tr><th scope="row">${index + 1}</th>${columns.map(([, cell]) => html`<td>${cell(result)}</td>`)}</tr>`;
  const table = html`<table aria-labelledby="records-best">
    <thead><tr>${[words.place, ...columns.map(([heading]) => heading)].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${best.map(row)}</tbody>
  </table>`;
  return html`<section>
    <h3 id="records-best">${game.losable ? words.bestTimes : words.fewestMoves}</h3>
    ${best.length > 0 ? table : html`<p class="aside">${words.noBest}</p>`}
  </section>`;
}

/** Only a perfect record shows as 100%, and only one with no win as 0%. */
function percentOf(rate: number): number {
  const percent = Math.round(100 * rate);
  return rate > 0 && rate < 1 ? Math.min(Math.max(percent, 1), 99) : percent;
}
