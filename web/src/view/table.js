// The table screen.
import { html, noChange } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { openSheet } from "../actions/sheets.js";
import { backToReview, leaveReplay } from "../actions/study.js";
import { state } from "../state.js";
import { melds, piles } from "./centre.js";
import { hand, person, tools } from "./hand.js";
import { iconButton } from "./parts.js";
import { prompt, replayControls } from "./prompt.js";
import { rivals } from "./rivals.js";

/** @type {(table: import("../types.js").Table, handOnly: boolean) => unknown} */
export function tableScreen(table, handOnly) {
  /** @param {(shown: typeof table) => unknown} part */
  const rest = (part) => (handOnly ? noChange : part(table));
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
      ${guard([table, state.replay?.open], () => rivals(table))}
      <div class="centre">${rest(piles)}${rest(melds)}</div>
      ${rest(mode === "replay" ? replayControls : prompt)}
      ${hand(table)}${rest(person)}${rest(tools)}
    </main>`;
}
