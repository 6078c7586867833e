// Keep the dialog in step with the state. Opening or closing a modal dialog restyles the whole page, which takes a slow
// phone more than a frame. So a tap first dims or clears the screen, and the dialog follows once that is painted.
import { state } from "../state.js";
import { keepingFocus } from "./focus.js";
import { afterPaint } from "./paint.js";

const scrim = document.body.appendChild(Object.assign(document.createElement("div"), { id: "scrim", hidden: true }));
export const dialog = document.body.appendChild(document.createElement("dialog"));
dialog.setAttribute("aria-labelledby", "sheet-title");
dialog.dataset.sheet = "";

/** @type {string | null} The contents that were last opened and given the focus. */
let focusedFor = null;
let changing = false;

/** @param {() => void} draw Fills the dialog from the state. */
export function syncDialog(draw) {
  const outdated = (state.sheet?.name ?? "") !== dialog.dataset.sheet;
  scrim.toggleAttribute("hidden", !state.sheet);
  dialog.classList.toggle("outdated", outdated);
  if (changing) return;
  if (!outdated) return show(draw);
  changing = true;
  afterPaint(() => {
    changing = false;
    show(draw);
  });
}

/** @param {() => void} close Called when the player closes the dialog with Escape, Back or a tap outside it. */
export function listenForDismissal(close) {
  dialog.addEventListener("click", ({ target }) => target === dialog && close());
  dialog.addEventListener("close", () => {
    if (dialog.open || !dialog.dataset.sheet) return;
    focusedFor = null;
    close();
  });
}

/** @param {() => void} draw */
function show(draw) {
  const { sheet } = state;
  if (!sheet && !dialog.dataset.sheet) return;
  keepingFocus(() => {
    dialog.classList.toggle("outdated", false);
    dialog.dataset.sheet = sheet?.name ?? "";
    draw();
    const contents = sheet ? `${sheet.name}/${Boolean(sheet.data)}` : "";
    if (contents === focusedFor) return;
    focusedFor = contents;
    if (!sheet) return dialog.close();
    if (!dialog.open) dialog.showModal();
    /** @type {HTMLElement} */ (dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2")).focus();
  });
}
