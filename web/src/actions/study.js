// Looking back: replay, review, trying a decision again, and links to a deal.
import { announce } from "../effects/speech.js";
import { ask, runJob } from "../python.js";
import { state, update } from "../state.js";
import { goHome, returnToTable, show, start } from "./match.js";
import { exchange } from "./saving.js";
import { loadSheet, openSheet, report, showMessage } from "./sheets.js";

const LINK_TROUBLE = "This link can't be opened";
let fetchingFrame = false;
/** The index of the decision that is being tried again. */
let retrying = 0;

/** @param {number} deal */
export async function startReplay(deal) {
  try {
    const frame = await ask({ op: "replay", deal, step: 0, open: false });
    const replay = { deal, step: 0, steps: frame.steps, open: false, shared: false };
    show(frame, { mode: "replay", replay, sheet: null, selected: [] });
  } catch (error) {
    report(error);
  }
}

/**
 * Scrubbing outruns Python, so only the latest position is fetched.
 * @param {{ step?: number, open?: boolean }} changes
 */
export async function seek(changes) {
  if (!state.replay) return;
  const from = state.replay.step;
  const step = Math.min(Math.max(changes.step ?? from, 0), state.replay.steps);
  update({ replay: { ...state.replay, ...changes, step } });
  if (fetchingFrame) return;
  fetchingFrame = true;
  try {
    for (let shown = null; state.replay && shown !== state.replay; ) {
      shown = state.replay;
      const frame = await ask({ op: "replay", ...shown });
      if (state.replay) show({ ...frame, events: shown.step === from + 1 ? frame.events : [] });
    }
    announce(state.table?.log.at(-1) ?? "");
  } catch (error) {
    report(error);
  } finally {
    fetchingFrame = false;
  }
}

export const leaveReplay = () => (state.replay?.shared ? goHome() : returnToTable());

export const playOn = () => start({ op: "play_on", deal: state.replay?.deal, step: state.replay?.step }, "play-on");

/** @param {number} deal */
export function showReview(deal) {
  if (state.reviewed?.deal === deal) return openSheet("review");
  return loadSheet("review", async (goOn) => {
    const answer = await runJob({ op: "review", deal }, goOn);
    if (!answer) return null;
    // The record now has the deal's accuracy, and this saves it.
    await returnToTable();
    update({ reviewed: { deal, review: answer.review, revealed: [] } });
    return {};
  });
}

/** @param {number} index */
export function revealAnswer(index) {
  if (state.reviewed) update({ reviewed: { ...state.reviewed, revealed: [...state.reviewed.revealed, index] } });
}

/** @param {number} index */
export async function tryAgain(index) {
  try {
    const { table } = await exchange({ op: "retry", deal: state.reviewed?.deal, index });
    show({ table, events: [] }, { mode: "retry", sheet: null });
    retrying = index;
  } catch (error) {
    report(error);
  }
}

export async function backToReview() {
  if (state.table?.verdict) revealAnswer(retrying);
  await returnToTable();
  openSheet("review");
}

/** @param {number} deal */
export const showLinks = (deal) =>
  loadSheet("share", async () => {
    const { link } = await ask({ op: "link", deal });
    const page = location.href.split("#")[0];
    return { challenge: `${page}#deal=${link}`, replay: `${page}#replay=${link}` };
  });

/** Open the link in the address bar, and take it out so that a reload does not open it again. */
export async function followLink() {
  const [, kind, link] = location.hash.match(/^#(deal|replay)=(.*)$/) ?? [];
  history.replaceState(null, "", location.href.split("#")[0]);
  if (kind) await start({ op: kind === "deal" ? "challenge" : "watch", link }, "link", LINK_TROUBLE);
  else showMessage(LINK_TROUBLE, "It is cut off or has been changed. Ask for it again, and copy all of it.");
}
