// Past and unfinished matches, with export and import.
import { html } from "lit-html";
import { exportEverything, importFile } from "../actions/files.js";
import { resumeById } from "../actions/match.js";
import { showScores } from "../actions/results.js";
import { changeSheet } from "../actions/sheets.js";
import { state } from "../state.js";
import { button, capital } from "../view/parts.js";

/** @import { Summary } from "../types.js" */

const PAGE = 30;

/** @param {{ summaries: Summary[], dates: Intl.DateTimeFormat, shown?: number }} data */
export function history({ summaries, dates, shown = PAGE }) {
  /** @param {{ target: HTMLInputElement }} event */
  const chosen = ({ target }) => target.files?.[0] && importFile(target.files[0]);
  return {
    title: "Matches",
    body: html`
      ${summaries.length ? "" : html`<p>Every match that you start is kept here.</p>`}
      <ul class="matches">${summaries.slice(0, shown).map((summary) => row(summary, dates))}</ul>
      ${summaries.length > shown ? button("Older matches", () => changeSheet({ shown: shown + PAGE })) : ""}`,
    footer: html`
      <label class="button">Import a file<input class="unseen" type="file" @change=${chosen} /></label>
      ${button("Export everything", exportEverything)}`,
  };
}

/** @type {(summary: Summary, dates: Intl.DateTimeFormat) => unknown} */
function row({ id, started, kind, level, players, assisted, over, won, scores }, dates) {
  async function open() {
    await resumeById(id);
    if (over && state.table?.id === id) showScores();
  }
  return html`
    <li><button @click=${open}>
      <span><b>${capital(kind)} · ${level}, ${players} players</b><small>${dates.format(new Date(started))}${assisted ? " · assisted" : ""}</small></span>
      <span><b>${over ? (won ? "Won" : "Lost") : "Unfinished"}</b><small>${scores}</small></span>
    </button></li>`;
}
