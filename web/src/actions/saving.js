// Requests that may change a match. Each answer is saved before it is shown, so a reload never changes a card.
import { ask } from "../python.js";
import { handInOrder, state, update } from "../state.js";
import * as storage from "../storage.js";

/** @import { Answer } from "../types.js" */

/** Storage holds a version of this match that this tab has not seen. */
export class Conflict extends Error {
  /** @param {storage.Save} save */
  constructor(save) {
    super("Another tab has saved this match.");
    this.save = save;
  }
}

/** @type {storage.Save | undefined} The open match as this tab last read or wrote it. */
let lastSeen;
/** @type {storage.Save | undefined} The open match as it is now, which is ahead of that when storage fails. */
let latest;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

export const openMatch = () => latest;

/**
 * @template T
 * @param {() => Promise<T>} task
 */
function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

/**
 * @param {object} request
 * @param {storage.Save | null} [stored] The save that the request opens, or null if it starts a new match.
 * @returns {Promise<Answer & { order: string[] } & Record<string, any>>}
 */
export function exchange(request, stored) {
  return inTurn(async () => {
    /** @type {Answer} */
    const answer = await ask(request);
    // A new match may replace nothing, not even the one that this tab saved last under the same id.
    if (stored !== undefined && answer.save) lastSeen = stored ?? undefined;
    const order = stored?.order ?? orderAfter(answer);
    if (answer.save) {
      const { id, record } = answer.save;
      const context = { lastSeen: lastSeen?.id === id ? lastSeen.record : undefined, table: answer.table, order };
      const other = await storage.saveMatch(answer.save, context).catch(() => null);
      if (other) throw new Conflict(other);
      latest = { id, record };
      if (other !== null) lastSeen = latest;
      if (state.unsaved !== (other === null)) update({ unsaved: other === null });
    }
    return { ...answer, order };
  });
}

/** @returns {Promise<storage.Save | null>} The open match, if another tab has moved it on. */
export const changedElsewhere = () =>
  inTurn(async () => {
    const stored = lastSeen && lastSeen.id === state.table?.id && (await storage.readMatch(lastSeen.id));
    return stored && stored.record !== lastSeen?.record ? stored : null;
  });

export const leaveMatch = () => inTurn(() => storage.clearCurrent().catch(() => {}));

export const saveOrder = () =>
  inTurn(() => storage.saveOrder(state.table?.id ?? "", state.order).catch(() => update({ unsaved: true })));

/**
 * A new deal starts sorted, and a card that is picked up goes to the end.
 * @param {Answer} answer
 */
function orderAfter({ table, events }) {
  if (state.mode !== "live" && table.id === latest?.id) return state.order;
  if (table.id !== state.table?.id || table.deal !== state.table.deal) return table.hand.orders.melds;
  const drawn = events.length ? table.hand.drawn : null;
  const order = [...new Set([...state.order, ...handInOrder()])];
  return drawn && !handInOrder().includes(drawn) ? [...order.filter((card) => card !== drawn), drawn] : order;
}
