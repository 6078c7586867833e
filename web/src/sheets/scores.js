// The score sheet, and links to one of its deals.
import { html } from "lit-html";
import { exportMatch } from "../actions/files.js";
import { changeSheet } from "../actions/sheets.js";
import { showLinks, showReview, startReplay } from "../actions/study.js";
import { state } from "../state.js";
import { chart } from "../view/chart.js";
import { button } from "../view/parts.js";

const PAGE = 20;

/** @param {{ deals: { winner: number | null, gains: number[], totals: number[] }[], shown?: number }} data */
export function scores({ deals, shown = PAGE }) {
  const seats = state.table?.seats ?? [];
  const lines = seats.map(({ name }, seat) => ({ name, values: [0, ...deals.map(({ totals }) => totals[seat])] }));
  const latest = [...deals.entries()].slice(-shown).reverse();
  return {
    title: "Score sheet",
    body: deals.length
      ? html`
        ${chart("Each player's total after each deal", lines, { ends: ["Start", `Deal ${deals.length}`] })}
        <table class="figures">
          <thead><tr><th>Deal</th>${seats.map(({ name }) => html`<th>${name}</th>`)}</tr></thead>
          ${latest.map(
            ([deal, { winner, gains, totals }]) => html`
              <tbody>
                <tr><th scope="row">${deal + 1}</th>${totals.map((total, seat) => html`<td>${seat === winner ? html`<b>${total}</b>` : total}${gains[seat] ? html`<small>+${gains[seat]}</small>` : ""}</td>`)}</tr>
                <tr><td class="deal-actions" colspan=${seats.length + 1}>
                  ${winner === null ? html`<span class="muted">Stalemate</span>` : ""}
                  ${button("Review", () => showReview(deal), "quiet")}${button("Replay", () => startReplay(deal), "quiet")}${button("Share", () => showLinks(deal), "quiet")}
                </td></tr>
              </tbody>`,
          )}
        </table>
        ${deals.length > shown ? button("Earlier deals", () => changeSheet({ shown: shown + PAGE })) : ""}`
      : html`<p>The scores appear here when the first deal ends.</p>`,
    footer: button("Export this match", exportMatch),
  };
}

/** @param {{ challenge: string, replay: string, copied?: string }} data */
export function share({ challenge, replay, copied }) {
  /** @type {(label: string, link: string) => unknown} */
  const row = (label, link) => {
    const copy = () => navigator.clipboard.writeText(link).then(() => changeSheet({ copied: `Copied: ${label}.` }));
    const fail = () =>
      changeSheet({ copied: "Select the link and copy it yourself: this browser won't let the page." });
    return html`
      <div class="link">
        <label class="field">${label}<input readonly .value=${link} @focus=${(/** @type {any} */ event) => event.target.select()} /></label>
        ${button("Copy", () => Promise.resolve().then(copy).catch(fail))}
      </div>`;
  };
  return {
    title: "Share this deal",
    body: html`
      ${row("Challenge a friend to the same cards", challenge)}${row("Show them the replay", replay)}
      <p class="muted" role="status">${copied ?? "The whole deal is in the link. Your name is not, and nothing is uploaded."}</p>`,
  };
}
