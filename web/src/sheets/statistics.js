import { html } from "lit-html";
import { chart } from "../view/chart.js";
import { capital } from "../view/parts.js";

/**
 * @typedef {{ matches: number, winRate: number, pointsADeal: number, streak: number, bestStreak: number }} Totals
 * @typedef {Totals & { level: string, players: number }} Row
 * @typedef {{ date: string, value: number }[]} Trend
 */

/** @param {{ overall: Totals, rows: Row[], assisted: Row[], winRate: Trend, accuracy: Trend, dailyStreak: number }} data */
export const statistics = ({ overall, rows, assisted, winRate, accuracy, dailyStreak }) => ({
  title: "Statistics",
  body: html`
    <dl class="tiles">
      <div><dt>Matches</dt><dd>${overall.matches}</dd></div>
      <div><dt>Won</dt><dd>${overall.matches ? `${overall.winRate}%` : "–"}</dd></div>
      <div><dt>Streak</dt><dd>${overall.streak}</dd></div>
      <div><dt>Daily streak</dt><dd>${dailyStreak}</dd></div>
    </dl>
    ${rows.length ? "" : html`<p>Finish a match without hints and it is counted here.</p>`}
    ${table("By level and players", rows)}
    ${trend("Recent win rate", winRate)}${trend("Accuracy in reviewed deals", accuracy)}
    ${table("Assisted: with hints, or played on from a replay", assisted)}`,
});

/** @type {(title: string, rows: Row[]) => unknown} */
const table = (title, rows) =>
  rows.length
    ? html`
      <h3>${title}</h3>
      <table class="figures">
        <thead><tr><th>Against</th><th>Matches</th><th>Won</th><th>Points a deal</th><th>Streak (best)</th></tr></thead>
        <tbody>${rows.map(
          (row) => html`<tr><th scope="row">${capital(row.level)}<small>${row.players} players</small></th>
            <td>${row.matches}</td><td>${row.winRate}%</td><td>${row.pointsADeal}</td><td>${row.streak} (${row.bestStreak})</td></tr>`,
        )}</tbody>
      </table>`
    : "";

/** @type {(title: string, points: Trend) => unknown} */
function trend(title, points) {
  const last = points.at(-1);
  if (!last) return "";
  const line = { values: points.map(({ value }) => value) };
  const drawn =
    points.length > 1 ? chart(`${title} over time`, [line], { ends: [points[0].date, last.date], top: 100 }) : "";
  return html`<h3>${title}: ${last.value}%</h3>${drawn}`;
}
