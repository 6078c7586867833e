// The end of a deal, and of a match.
import { html } from "lit-html";
import { goHome, nextDeal } from "../actions/match.js";
import { showScores } from "../actions/results.js";
import { startQuickMatch } from "../actions/starts.js";
import { showLinks, showReview, startReplay } from "../actions/study.js";
import { state } from "../state.js";
import { button, strip, variables } from "../view/parts.js";

/** @param {{ dailyStreak?: number, comparison?: string }} data */
export function result({ dailyStreak, comparison }) {
  const { table } = state;
  if (!table?.result) return { title: "This deal is still going", body: "" };
  const { result, ending, seats, deal, kind } = table;
  return {
    title: ending?.title ?? result.title,
    body: html`
      ${ending?.won ? confetti() : ""}
      <p>${ending ? `${result.title}. ` : ""}${result.detail}</p>
      <table class="hands">
        <thead><tr><th>Player</th><th>Cards left</th><th>Sum</th><th>Total</th></tr></thead>
        <tbody>
          ${seats.map(
            ({ name, cards, score, gain }, seat) => html`
              <tr class=${seat === result.winner ? "winner" : ""}>
                <th scope="row">${name}</th>
                <td>${cards?.length ? strip(cards) : "Went out"}</td>
                <td>${cards?.length ? result.held[seat] : ""}</td>
                <td><b>${score}</b>${gain ? html`<small>+${gain}</small>` : ""}</td>
              </tr>`,
          )}
        </tbody>
      </table>
      ${ending?.note ? html`<p class="note">${ending.note}</p>` : ""}
      ${ending && kind === "daily" ? html`<p class="note" role="status">${comparison ?? "The expert is playing your cards…"} ${dailyStreak ? `Daily streak: ${dailyStreak}.` : ""}</p>` : ""}
      <div class="row">
        ${button("Replay", () => startReplay(deal), "quiet")}${button("Score sheet", showScores, "quiet")}${button("Share", () => showLinks(deal), "quiet")}
      </div>`,
    footer: [button("Review", () => showReview(deal)), wayOn(ending ? kind : "deal")],
  };
}

/** @param {string} finished */
function wayOn(finished) {
  /** @type {Record<string, [string, () => unknown]>} */
  const ways = {
    deal: ["Next deal", nextDeal],
    match: ["Rematch", nextDeal],
    lesson: ["Play a match", startQuickMatch],
  };
  const [label, action] = ways[finished] ?? ["Home", goHome];
  return html`<button class="button primary" autofocus @click=${action}>${label}</button>`;
}

const confetti = () =>
  html`<div class="confetti" aria-hidden="true">${Array.from({ length: 36 }, (_, index) => html`<i ${variables({ at: (index * 37) % 100, late: (index * 13) % 10 })}></i>`)}</div>`;
