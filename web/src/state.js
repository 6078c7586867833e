// The page's whole state. Actions change it with update(), and the view is drawn from it.
import { DEFAULTS } from "./settings.js";

/** @import { State, TableEvent } from "./types.js" */

/** @type {State} */
export const state = {
  engine: { state: "loading", progress: 0 },
  settings: DEFAULTS,
  table: null,
  mode: "live",
  order: [],
  selected: [],
  dragging: null,
  sorting: null,
  hurried: false,
  pending: null,
  refusal: null,
  confirming: null,
  hint: null,
  replay: null,
  reviewed: null,
  sheet: null,
  unfinished: null,
  notice: null,
  unsaved: false,
  offlineReady: false,
  applyUpdate: null,
};

/**
 * What a change needs drawn, if not just the whole page: only the sheet, the hand before the rest, or cards that may
 * have changed places, with the events (if any) that moved them.
 * @typedef {"sheet" | "hand" | TableEvent[]} Extent
 */

/** @type {(extent?: Extent) => void} */
let draw = () => {};

/** @param {typeof draw} listener */
export function onChange(listener) {
  draw = listener;
}

/**
 * Change the state and draw it at once.
 * @param {Partial<State>} changes
 * @param {Extent} [extent]
 */
export function update(changes, extent) {
  Object.assign(state, changes);
  draw(extent);
}

/** The hand as it is shown. */
export function handInOrder() {
  if (!state.table) return [];
  const { orders } = state.table.hand;
  if (state.settings.sort !== "own" || state.mode !== "live") return orders[state.settings.sort] ?? orders.melds;
  return [...new Set([...state.order.filter((card) => orders.melds.includes(card)), ...orders.melds])];
}

/**
 * Where Python says that exactly these cards may go.
 * @param {string[]} cards
 */
export function placementsOf(cards) {
  return (state.table?.placements ?? []).filter(
    (placement) => placement.cards.length === cards.length && cards.every((card) => placement.cards.includes(card)),
  );
}

/**
 * The placements of these cards that are on a meld.
 * @param {string[]} cards
 */
export const layOffsOf = (cards) => placementsOf(cards).filter(({ target }) => target !== "pile" && target !== "table");
