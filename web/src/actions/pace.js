// The pauses that let a person follow the bots' moves.
import { afterPaint } from "../effects/paint.js";
import { state, update } from "../state.js";

/** @type {Record<string, number>} Milliseconds from one bot move to the next. */
const PACE = { slow: 1000, normal: 520, fast: 220, instant: 0 };

let endPause = () => {};

export const pauseLength = () => (state.hurried ? 0 : PACE[state.settings.speed] * (state.table?.result ? 1.6 : 1));

/** @returns {Promise<void>} */
export function pause() {
  return new Promise((resolve) => {
    endPause = resolve;
    setTimeout(resolve, pauseLength());
  });
}

export function hurryBots() {
  update({ hurried: true });
  afterPaint(endPause);
}
