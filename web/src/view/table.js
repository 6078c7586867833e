// The table screen.
import { html } from "lit-html";
import { openSheet } from "../actions/sheets.js";
import { backToReview, leaveReplay } from "../actions/study.js";
import { state } from "../state.js";
import { melds, piles } from "./centre.js";
import { hand, person, tools } from "./hand.js";
import { iconButton } from "./parts.js";
import { prompt, replayControls } from "./prompt.js";
import { rivals } from "./rivals.js";

/** @param {import("../types.js").Table} table */
export function tableScreen(table) {
  const { mode } = state;
  const corner = {
    live: () => iconButton("menu", "Menu", () => openSheet("menu")),
    replay: () => iconButton("close", "Leave the replay", leaveReplay),
    retry: () => iconButton("close", "Leave this try", backToReview),
  }[mode];
  return html`
    <main class="table" data-mode=${mode} data-phase=${table.phase} data-revision=${table.revision ?? ""} aria-busy=${Boolean(state.pending)}>
      <header class="bar">${corner()}<h1>${mode === "replay" ? "Replay" : table.title}</h1></header>
      <div class="records">
        ${iconButton("seen", "Cards seen", () => openSheet("tracker"))}${iconButton("log", "Log", () => openSheet("log"))}
      </div>
      ${rivals(table)}
      <div class="centre">${piles(table)}${melds(table)}</div>
      ${mode === "replay" ? replayControls(table) : prompt(table)}
      ${hand(table)}${person(table)}${tools(table)}
    </main>`;
}
