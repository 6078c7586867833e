// The sheets that can fill the dialog, and the frame that they share.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { closeSheet } from "../actions/sheets.js";
import { state } from "../state.js";
import { button, iconButton } from "../view/parts.js";
import { keys, rules } from "./help.js";
import { history } from "./history.js";
import { log, tracker } from "./memory.js";
import { menu, message } from "./menu.js";
import { result } from "./result.js";
import { review } from "./review.js";
import { scores, share } from "./scores.js";
import { settings } from "./settings.js";
import { setup } from "./setup.js";
import { statistics } from "./statistics.js";

/**
 * @typedef {{ title: string, body: unknown, footer?: unknown }} Contents
 * @type {Record<string, (data: any) => Contents>}
 */
const SHEETS = {
  history,
  keys,
  log,
  menu,
  message,
  result,
  review,
  rules,
  scores,
  settings,
  setup,
  share,
  statistics,
  tracker,
};

export const sheet = () => (state.sheet ? keyed(state.sheet.name, frame(state.sheet)) : "");

/** @param {NonNullable<typeof state.sheet>} sheet */
function frame({ name, data, progress }) {
  const { title, body, footer } = data ? SHEETS[name](data) : waiting(name, progress);
  return html`
    <div class="sheet">
      <div class="sheet-head"><h2 id="sheet-title" tabindex="-1">${title}</h2>${iconButton("close", "Close", closeSheet)}</div>
      <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">${body}</div>
      ${footer ? html`<div class="sheet-foot">${footer}</div>` : ""}
    </div>`;
}

/** @type {(name: string, progress?: number) => Contents} */
const waiting = (name, progress) => ({
  title: name === "review" ? "Reviewing the deal…" : "One moment…",
  body: html`<progress aria-label="Progress" .value=${progress ?? (state.engine.state === "loading" ? state.engine.progress : 0)}></progress>`,
  footer: button("Cancel", closeSheet),
});
