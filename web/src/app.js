// The page behind the dialog: one screen, and the banners above it.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { exportMatch } from "./actions/files.js";
import { retryEngine } from "./actions/match.js";
import { state } from "./state.js";
import { home } from "./view/home.js";
import { button } from "./view/parts.js";
import { tableScreen } from "./view/table.js";

/** @param {boolean} handOnly Leave the rest of the table as it is drawn. */
export function app(handOnly) {
  const { engine, table, unsaved, applyUpdate, notice } = state;
  const betweenDeals = !table || (table.result && state.mode === "live");
  // lit-html's repeat leaves a comment node behind for each card that goes, so each deal gets a new table.
  const screen = table ? keyed(`${table.id}/${table.deal}`, tableScreen(table, handOnly)) : home();
  return html`
    <aside class="banners" aria-label="Notices">
      ${engine.state === "loading" ? html`<progress class="loading" aria-label="Loading the game" .value=${engine.progress}></progress>` : ""}
      <div role="alert">
        ${engine.state === "failed" ? html`<p class="banner">${engine.message}${engine.canRetry ? button("Try again", retryEngine, "primary") : ""}</p>` : ""}
        ${unsaved ? html`<p class="banner">Not being saved: this browser's storage is full or blocked.${table ? button("Export", exportMatch) : ""}</p>` : ""}
      </div>
      <div role="status">
        ${applyUpdate && betweenDeals && !unsaved ? html`<p class="banner">A new version is ready.${button("Update", applyUpdate, "primary")}</p>` : ""}
        ${notice ? html`<p class="toast">${notice}</p>` : ""}
      </div>
    </aside>
    ${screen}`;
}
