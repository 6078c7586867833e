// The keyboard: arrows within the hand or a replay, and one-key shortcuts.
import { nextDeal } from "../actions/match.js";
import { openSheet } from "../actions/sheets.js";
import { seek } from "../actions/study.js";
import * as turn from "../actions/turn.js";
import { spokenCards } from "../card-names.js";
import { afterPaint } from "../effects/paint.js";
import { announce } from "../effects/speech.js";
import { handInOrder, layOffsOf, state } from "../state.js";

/**
 * @import { Table } from "../types.js"
 * @typedef {{ label: string, run(table: Table): unknown, plays?: boolean }} Shortcut
 * @type {Record<string, Shortcut>}
 */
export const SHORTCUTS = {
  D: { label: "Draw from the stock", plays: true, run: () => turn.pickUp("stock") },
  T: { label: "Take the top discard", plays: true, run: () => turn.pickUp("pile") },
  M: { label: "Meld", plays: true, run: () => turn.place("table", chosen()) },
  L: { label: "Lay off", plays: true, run: layOff },
  X: { label: "Discard", plays: true, run: () => turn.place("pile", chosen()) },
  A: { label: "Lay all, or go out", plays: true, run: turn.playShortcut },
  U: { label: "Undo", plays: true, run: turn.undo },
  H: { label: "Hint", run: () => turn.hintsOffered() && turn.hint() },
  S: { label: "Change the hand's order", run: turn.nextSort },
  N: { label: "Next deal", run: (table) => state.mode === "live" && table.result && nextDeal() },
  G: { label: "Open the log", run: () => openSheet("log") },
  C: { label: "Open the cards seen", run: () => openSheet("tracker") },
  1: {
    label: "Read out your hand",
    run: ({ hand }) => announce(`${spokenCards(handInOrder())}. ${hand.points} points.`),
  },
  2: { label: "Read out the melds", run: ({ melds }) => announce(melds.map(spokenMeld).join(". ") || "No melds yet.") },
  3: { label: "Read out the pile and stock", run: readPiles },
  4: { label: "Read out the scores", run: readScores },
};

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || state.sheet) return;
    if (handle(event)) event.preventDefault();
  });
}

/** @param {KeyboardEvent} event */
function handle(event) {
  const { table, settings, replay } = state;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const shortcut = settings.shortcuts && !event.repeat && SHORTCUTS[event.key.toUpperCase()];
  if (event.key === "?" && settings.shortcuts) openSheet("keys");
  else if (!table) return false;
  else if (step && replay) seek({ step: replay.step + step });
  else if (step) moveInHand(step, event.shiftKey);
  else if (event.key === "Escape") turn.clearSelection();
  else if (shortcut && !(replay && shortcut.plays)) shortcut.run(table);
  else return false;
  return true;
}

const focusedCard = () => document.querySelector(".hand .card:focus")?.getAttribute("data-drag");

/** With nothing selected, a key acts on the card that has focus. */
function chosen() {
  const focused = focusedCard();
  return state.selected.length || !focused ? state.selected : [focused];
}

/** @type {(step: number, carry: boolean) => void} */
function moveInHand(step, carry) {
  const [hand, card] = [handInOrder(), focusedCard()];
  if (card && carry) return turn.nudgeCard(card, step);
  const next = card ? hand.at((hand.indexOf(card) + step) % hand.length) : hand.at(step > 0 ? 0 : -1);
  focusOn(`.hand [data-drag="${next}"]`);
}

function layOff() {
  const cards = chosen();
  const melds = layOffsOf(cards);
  if (melds.length < 2) return turn.place(melds[0]?.target ?? "table", cards);
  if (!state.selected.length) turn.toggleCard(cards[0]);
  announce("That fits more than one meld. Choose with Tab and Enter.");
  afterPaint(() => focusOn(".meld.lit"));
}

/** @param {string} selector */
const focusOn = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();

/** @param {import("../types.js").Meld} meld */
const spokenMeld = ({ kind, cards }) => `${kind}: ${spokenCards(cards)}`;

/** @param {Table} table */
function readPiles({ pile, stock }) {
  const top = pile.length ? `The top discard is the ${spokenCards(pile.slice(-1))}.` : "The pile is empty.";
  announce(`${top} Cards in the stock: ${stock}.`);
}

/** @param {Table} table */
function readScores({ seats }) {
  announce(seats.map(({ name, score, count }) => `${name}: score ${score}, holding ${count}.`).join(" "));
}
