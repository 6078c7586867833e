// Changing settings, and applying those that live outside the drawn page.
import { useDeck } from "../platform/deck.js";
import { state, update } from "../state.js";
import { saveSettings } from "../storage.js";
import { notify } from "./sheets.js";

/** @import { Settings } from "../settings.js" */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.onchange = () => applySettings({});

/** @param {Partial<Settings>} changes */
export function applySettings(changes) {
  const settings = { ...state.settings, ...changes };
  const { theme, felt, back, deck, speed } = settings;
  const shade = theme === "dark" || (theme === "auto" && systemIsDark.matches) ? "dark" : "light";
  Object.assign(document.documentElement.dataset, { shade, felt, back, deck, speed });
  useDeck(deck).catch((error) => notify(error.message));
  update({ settings }, []);
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  applySettings(changes);
  saveSettings(changes).catch(() => update({ unsaved: true }));
}
