// Opening a match, sending its moves, and asking for the bots'.

import { afterPaint } from "../effects/paint.js";
import { playSound } from "../effects/sound.js";
import { announce, announceEvents } from "../effects/speech.js";
import { EngineDown, now, Refusal, restartPython } from "../python.js";
import { state, update } from "../state.js";
import * as storage from "../storage.js";
import { download } from "./download.js";
import { pause, pauseLength } from "./pace.js";
import { showResult } from "./results.js";
import { Conflict, changedElsewhere, exchange, leaveMatch, openMatch } from "./saving.js";
import { notify, report, showMessage } from "./sheets.js";

/** @import { Answer, State } from "../types.js" */

/** Raised whenever the table is replaced, so that work begun for an older one stops. */
let generation = 0;
/** Raised whenever the player asks for another match or leaves, so that only their latest wish is shown. */
let wish = 0;
/** @type {(() => unknown) | null} What to do again once a failed engine has restarted. */
let interrupted = null;

/**
 * Put a table on screen, and let the bots play on from it.
 * @param {Omit<Answer, "save"> & { order?: string[] }} answer
 * @param {Partial<State>} [changes]
 */
export function show({ table, events, order = state.order }, changes = {}) {
  const before = state.table;
  const sameDeal = before?.id === table.id && before.deal === table.deal;
  const selected = sameDeal ? state.selected.filter((card) => table.hand.orders.suit.includes(card)) : [];
  const mine = ++generation;
  state.hurried &&= sameDeal && table.phase === "wait";
  update({ table, order, selected, pending: null, refusal: null, confirming: null, hint: null, ...changes }, events);
  if (state.mode !== "live") return;
  announceEvents(sameDeal ? before : null, table, events);
  playSound(table.ending?.won && events.length ? "win" : (events.at(-1)?.kind ?? (table.log.length ? null : "deal")));
  if (table.phase === "wait") playBots(mine);
  if (table.result && events.length) showResultSoon(mine);
}

/** @param {number} mine */
async function showResultSoon(mine) {
  await pause();
  if (mine === generation && !state.sheet) showResult();
}

/** @param {number} mine */
async function playBots(mine) {
  const all = !pauseLength();
  try {
    // The bot thinks while the last card is still flying.
    const [answer] = await Promise.all([exchange({ op: "bots", all, revision: state.table?.revision }), pause()]);
    if (mine === generation) show(answer);
  } catch (error) {
    if (mine === generation) recover(error);
  }
}

/**
 * Send one of the person's actions, made against the table on screen.
 * @param {object} request
 * @param {string} pending What to show as pressed meanwhile.
 * @param {(answer: any) => Partial<State>} [changes]
 */
export async function send(request, pending, changes = () => ({})) {
  const { id, revision } = state.table ?? {};
  const { mode } = state;
  update({ pending, refusal: null, confirming: null });
  try {
    const answer = await exchange({ ...request, revision });
    if (state.table?.id === id && state.mode === mode) show(answer, changes(answer));
  } catch (error) {
    recover(error);
  }
}

/** @param {string} refusal */
export function refuse(refusal) {
  update({ refusal, pending: null });
  announce(refusal);
  playSound("refusal");
}

/** @param {unknown} error */
function recover(error) {
  update({ pending: null });
  if (error instanceof Conflict) return adopt(error.save);
  if (!(error instanceof Refusal)) return report(error);
  if (error.kind !== "StaleRequest") refuse(error.message);
}

/** @param {storage.Save} save */
function adopt(save) {
  notify("This match has moved on in another tab. Here is the latest.");
  return resume(save);
}

export async function catchUp() {
  const save = state.mode === "live" && (await changedElsewhere().catch(() => null));
  if (save) await adopt(save);
}

/** Stop the bots, and return a test of whether the player has asked for nothing else since. */
function changeMatch() {
  generation++;
  const mine = ++wish;
  return () => mine === wish;
}

/**
 * Replace the table with a new one. The match that was on it stays saved.
 * @param {object} request
 * @param {string} pending
 * @param {string} [failure] The title of the message if it is refused.
 */
export async function start(request, pending, failure) {
  if (state.pending === pending) return;
  const wanted = changeMatch();
  update({ pending, sheet: null });
  try {
    const answer = await exchange({ ...request, name: state.settings.name, now: now() }, null);
    if (!wanted()) return;
    const replay = answer.save ? null : { deal: 0, step: 0, steps: answer.steps, open: false, shared: true };
    show(answer, { mode: replay ? "replay" : "live", replay, reviewed: null, selected: [] });
  } catch (error) {
    if (!wanted()) return;
    update({ pending: null });
    // The daily deal and a challenge have fixed ids: starting one again returns to it.
    if (error instanceof Conflict) return resume(error.save).then(() => state.table?.result && showResult());
    if (error instanceof EngineDown) interrupted = () => start(request, pending, failure);
    else if (state.table) await returnToTable();
    report(error, failure);
  }
}

/**
 * @param {storage.Save} save
 * @param {boolean} [fromStorage] False for the copy in memory, which storage may not have.
 */
export async function resume(save, fromStorage = true) {
  const wanted = changeMatch();
  try {
    const answer = await exchange({ op: "open", record: save.record }, fromStorage ? save : undefined);
    if (wanted()) show(answer, { mode: "live", replay: null, reviewed: null });
  } catch (error) {
    if (!wanted()) return;
    if (error instanceof Conflict) return resume(error.save);
    if (error instanceof EngineDown) interrupted = () => resume(save, fromStorage);
    if (!(error instanceof Refusal)) return report(error);
    await goHome();
    showMessage("This save can't be opened", `${error.message} It has been kept as it is.`, () =>
      download(`basic-rummy-${save.id}.json`, save.record),
    );
  }
}

/** @param {string} id */
export async function resumeById(id) {
  update({ pending: "resume", sheet: null });
  const save = await storage.readMatch(id).catch(report);
  if (save) await resume(save);
  else update({ pending: null });
}

/** Come back to the open match, from a replay or a retry. */
export async function returnToTable() {
  generation++;
  await exchange({ op: "table" }).then((answer) => show(answer, { mode: "live", replay: null }), recover);
}

export async function goHome() {
  changeMatch();
  update({ table: null, mode: "live", replay: null, sheet: null, pending: null });
  await leaveMatch();
  update({ unfinished: await storage.readUnfinished().catch(() => null) });
}

export function retryEngine() {
  const current = state.table && openMatch();
  const again = interrupted ?? (() => (current ? resume(current, false) : goHome()));
  interrupted = null;
  restartPython();
  again();
}

export function nextDeal() {
  // Without this a browser that is short of space may clear the saves. Firefox asks first, so it waits for a deal.
  afterPaint(() => navigator.storage?.persist?.());
  state.sheet = null;
  return state.table?.ending ? start({ op: "rematch" }, "rematch") : send({ op: "next_deal" }, "next");
}
