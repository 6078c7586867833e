// Opening and closing sheets, and telling the player what went wrong.
import { EngineDown, Refusal } from "../python.js";
import { state, update } from "../state.js";

const NOTICE_MS = 5000;
let noticeTimer = 0;

/** @type {(name: string, data?: object) => void} */
export const openSheet = (name, data = {}) => update({ sheet: { name, data } }, "sheet");

export const closeSheet = () => update({ sheet: null }, "sheet");

/** @param {object} changes */
export function changeSheet(changes) {
  if (state.sheet) update({ sheet: { ...state.sheet, data: { ...state.sheet.data, ...changes } } }, "sheet");
}

/**
 * Open a sheet at once, and fill it when its data is ready.
 * @param {string} name
 * @param {(goOn: (progress: number) => boolean) => Promise<object | null>} load `goOn` is false once it has closed.
 */
export async function loadSheet(name, load) {
  /** @type {NonNullable<typeof state.sheet>} */
  const sheet = { name };
  update({ sheet }, "sheet");
  try {
    const data = await load((progress) => {
      sheet.progress = progress;
      update({}, "sheet");
      return state.sheet === sheet;
    });
    if (state.sheet === sheet) update({ sheet: data && { name, data } }, "sheet");
  } catch (error) {
    if (state.sheet === sheet) report(error);
  }
}

/** @type {(title: string, text: string, download?: () => void) => void} */
export const showMessage = (title, text, download) => openSheet("message", { title, text, download });

/** @param {unknown} error */
export function report(error, title = "That didn't work") {
  if (error instanceof EngineDown) return;
  if (error instanceof Refusal) return showMessage(title, error.message);
  if (error instanceof DOMException) return showMessage(title, "This browser's storage is full or blocked.");
  console.error(error);
  showMessage(title, "The game met a fault of its own. Your match is as you left it.");
}

/** @param {string} notice */
export function notify(notice) {
  update({ notice });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => update({ notice: null }), NOTICE_MS);
}
