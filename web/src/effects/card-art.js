// Browsers parse a card's picture when it is first shown, which would stall that frame. This does it in spare time.
import { RANKS, SYMBOLS } from "../card-names.js";

import { state } from "../state.js";

const BETWEEN_CARDS_MS = 25;
let timer = 0;

/** Call when a deck's stylesheet has loaded. */
export function prepareCardArt() {
  const waiting = RANKS.flatMap((rank) => Object.keys(SYMBOLS).map((suit) => rank + suit));
  clearInterval(timer);
  timer = setInterval(() => {
    if (state.engine.state !== "ready") return; // Python's start needs the processor more.
    const face = document.body.appendChild(document.createElement("span"));
    face.dataset.card = waiting.pop();
    getComputedStyle(face).getPropertyValue("opacity");
    face.remove();
    if (!waiting.length) clearInterval(timer);
  }, BETWEEN_CARDS_MS);
}
