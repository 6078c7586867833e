// What the person does at the table. Python decides what any of it means.
import { afterPaint } from "../effects/paint.js";
import { announce } from "../effects/speech.js";
import { CHOICES } from "../settings.js";
import { handInOrder, placementsOf, state, update } from "../state.js";
import { refuse, send } from "./match.js";
import { hurryBots } from "./pace.js";
import { changeSettings } from "./preferences.js";
import { saveOrder } from "./saving.js";

const deselect = () => ({ selected: [] });

/** @param {string} card */
export function toggleCard(card) {
  const others = state.selected.filter((other) => other !== card);
  const selected = state.selected.includes(card) ? others : [...others, card];
  update({ selected, refusal: null, confirming: null }, "hand");
}

export const clearSelection = () => update({ selected: [], refusal: null, confirming: null });

/** @param {"stock" | "pile"} pile */
export function pickUp(pile) {
  if (state.table?.phase === "wait") return hurryBots();
  return send({ op: pile === "stock" ? "draw" : "take" }, pile);
}

/**
 * Put cards on the pile, the open table or a meld.
 * @param {string} target
 */
export function place(target, cards = state.selected) {
  if (!cards.length) return refuse("Select cards from your hand first.");
  const placement = placementsOf(cards).find((legal) => legal.target === target);
  if (placement?.warning && state.settings.confirm && placement !== state.confirming) {
    update({ confirming: placement, selected: cards, refusal: null });
    return announce(placement.warning);
  }
  return send({ op: "place", cards, target }, target, deselect);
}

export const playShortcut = () => send({ op: "shortcut" }, "shortcut", deselect);

export async function undo() {
  await send({ op: "undo" }, "undo");
  if (!state.refusal) announce("Undone.");
}

export const hintsOffered = () => state.mode === "live" && state.table?.kind !== "lesson";

/** The first tap points at the cards, and the second shows the move. */
export async function hint() {
  if (!state.hint) {
    await send({ op: "hint" }, "hint", (answer) => ({ hint: { ...answer.hint, revealed: false } }));
    return announce(hintText());
  }
  if (state.pending) return;
  // The longer text can resize the whole table, so the button answers first.
  update({ pending: "hint" });
  afterPaint(revealHint);
}

function revealHint() {
  if (!state.hint) return;
  const hint = { ...state.hint, revealed: true };
  update({ hint, selected: hint.select, pending: null, refusal: null, confirming: null });
  announce(hintText());
}

export function hintText() {
  if (!state.hint) return "";
  const { revealed, advice, reason, nudge } = state.hint;
  return revealed ? `${advice} ${reason}` : `${nudge} Tap Hint again for the move.`;
}

export function nextSort() {
  const sorts = Object.keys(CHOICES.sort);
  const sort = sorts[(sorts.indexOf(state.settings.sort) + 1) % sorts.length];
  update({ sorting: sort });
  announce(`Order: ${CHOICES.sort[sort]}.`);
  afterPaint(() => {
    state.sorting = null;
    changeSettings({ sort });
  });
}

/**
 * Move cards within the hand, to stand after `index` of the others.
 * @param {string[]} cards
 * @param {number} index
 */
export function arrange(cards, index) {
  const shown = handInOrder();
  const arranged = shown.filter((card) => !cards.includes(card));
  arranged.splice(Math.max(0, index), 0, ...shown.filter((card) => cards.includes(card)));
  if (state.mode !== "live" || arranged.every((card, place) => card === shown[place])) return;
  const remaining = arranged.values();
  // Cards on the table keep their places, in case they are undone.
  const order = [...new Set([...state.order, ...shown])].map((card) =>
    shown.includes(card) ? /** @type {string} */ (remaining.next().value) : card,
  );
  state.order = order;
  changeSettings({ sort: "own" });
  saveOrder();
}

/** @type {(card: string, by: number) => void} */
export const nudgeCard = (card, by) => arrange([card], handInOrder().indexOf(card) + by);
