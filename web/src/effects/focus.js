// Keep the keyboard's place when the page is redrawn, and keep the dialog in step with the state.
import { state } from "../state.js";

let shownSheet = "";

/** @param {() => void} redraw */
export function keepingFocus(redraw) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const place = focused.matches(".hand .card") ? [...document.querySelectorAll(".hand .card")].indexOf(focused) : -1;
  redraw();
  syncDialog();
  if (focused === document.body || document.activeElement !== document.body) return;
  if (focused.isConnected && focused.checkVisibility?.() !== false) return focused.focus({ preventScroll: true });
  if (state.sheet) return first("dialog h2")?.focus();
  const cards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".hand .card")]);
  const fallback = cards[Math.min(place, cards.length - 1)] ?? first('.hand [tabindex="0"]') ?? first("main .primary");
  fallback?.focus({ preventScroll: true });
}

/** @type {(selector: string) => HTMLElement | null} */
const first = (selector) => document.querySelector(selector);

function syncDialog() {
  const dialog = /** @type {HTMLDialogElement} */ (first("dialog"));
  const sheet = state.sheet ? `${state.sheet.name}/${Boolean(state.sheet.data)}` : "";
  if (sheet === shownSheet) return;
  shownSheet = sheet;
  if (!sheet) return dialog.close();
  if (!dialog.open) dialog.showModal();
  (first("dialog [autofocus]") ?? first("dialog h2"))?.focus();
}
