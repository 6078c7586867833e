// Changing settings, and applying those that live outside the drawn page.
import { prepareCardArt } from "../effects/card-art.js";
import { useDeck } from "../platform/deck.js";
import { state, update } from "../state.js";
import { saveSettings } from "../storage.js";
import { notify } from "./sheets.js";

/** @import { Settings } from "../settings.js" */

const RETRY_MS = 4000;

let requestedDeck = "";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.onchange = () => applySettings({});

/** @param {Partial<Settings>} changes */
export function applySettings(changes) {
  const settings = { ...state.settings, ...changes };
  const { theme, felt, back, deck, speed } = settings;
  const shade = theme === "dark" || (theme === "auto" && systemIsDark.matches) ? "dark" : "light";
  Object.assign(document.documentElement.dataset, { shade, felt, back, deck, speed });
  if (deck !== requestedDeck) loadDeck(deck);
  update({ settings }, []);
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  applySettings(changes);
  saveSettings(changes).catch(() => update({ unsaved: true }));
}

/** @param {Settings["deck"]} deck */
function loadDeck(deck) {
  requestedDeck = deck;
  useDeck(deck).then(prepareCardArt, () => {
    // Without their faces the cards cannot be played, so keep trying.
    notify("The cards could not be downloaded. Check your connection.");
    setTimeout(() => loadDeck(state.settings.deck), RETRY_MS);
  });
}
