// The coach's review of a deal.
import { html } from "lit-html";
import { nextDeal } from "../actions/match.js";
import { showResult } from "../actions/results.js";
import { revealAnswer, startReplay, tryAgain } from "../actions/study.js";
import { state } from "../state.js";
import { chart } from "../view/chart.js";
import { button, capital, signed, withCards } from "../view/parts.js";

/** @import { Decision } from "../types.js" */

export function review() {
  if (!state.reviewed) return { title: "Review", body: "" };
  const { deal, review, revealed } = state.reviewed;
  const { accuracy, expected, luck, skill, outcome, swings, costliest, decisions } = review;
  const hidden = costliest.map(({ index }) => index).filter((index) => !revealed.includes(index));
  const { result, ending } = state.table ?? {};
  return {
    title: "Review",
    body: html`
      <dl class="tiles">
        <div><dt>Accuracy</dt><dd>${accuracy === null ? "–" : `${Math.round(accuracy)}%`}</dd></div>
        <div><dt>Luck</dt><dd>${signed(luck, 1)}</dd></div>
        <div><dt>Your play</dt><dd>${signed(skill, 1)}</dd></div>
      </dl>
      <p class="muted">Your first cards were worth ${signed(expected, 1)} points against the average bot. With luck and your play, the deal came to ${signed(outcome, 1)}.</p>
      ${chart("Your expected points through the deal", [{ values: swings }], { ends: ["Dealt", "End"] })}
      <h3>${costliest.length ? "Your costliest decisions" : "Nothing to fault"}</h3>
      ${costliest.length ? "" : html`<p>Every move was the coach's choice, or close to it.</p>`}
      <ul class="decisions">${costliest.map((one) => decision(one, hidden.includes(one.index), true))}</ul>
      <details>
        <summary>Every decision</summary>
        <ul class="decisions">${decisions.map((one) => decision(one, hidden.includes(one.index), false))}</ul>
      </details>`,
    footer: [
      button("Replay", () => startReplay(deal)),
      result ? button(ending ? "Results" : "Next deal", ending ? showResult : nextDeal, "primary") : "",
    ],
  };
}

/** @type {(decision: Decision, hidden: boolean, offered: boolean) => unknown} */
function decision({ index, turn, grade, cost, played_text, best_text, reason }, hidden, offered) {
  const bettered = grade !== "best" && grade !== "forced";
  return html`
    <li>
      <p><span class="grade" data-grade=${grade}>${capital(grade)}</span> Turn ${turn}${bettered ? ` · cost ${cost.toFixed(1)}` : ""}</p>
      <p><b>You:</b> ${withCards(played_text)}</p>
      ${bettered && !hidden ? html`<p><b>Coach:</b> ${withCards(`${best_text} ${reason}`)}</p>` : ""}
      ${offered && hidden ? html`<div class="row">${button("Try again", () => tryAgain(index))}${button("Show answer", () => revealAnswer(index), "quiet")}</div>` : ""}
    </li>`;
}
