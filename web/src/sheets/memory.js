// What has happened so far in the deal: the log, and the cards seen.
import { html } from "lit-html";
import { RANKS, SYMBOLS, spoken, written } from "../card-names.js";
import { state } from "../state.js";
import { withCards } from "../view/parts.js";

/** @type {Record<string, string>} */
const PLACES = {
  hand: "in your hand",
  table: "on the table",
  pile: "in the pile",
  rival: "held by a bot",
  stock: "back in the stock",
  shuffled: "shuffled back",
  unseen: "unseen",
};

export function log() {
  const turns = state.table?.log.toReversed() ?? [];
  return {
    title: "Log",
    body: turns.length
      ? html`<ol class="log" reversed>${turns.map((turn) => html`<li>${withCards(turn)}</li>`)}</ol>`
      : html`<p>Nobody has played yet.</p>`,
  };
}

export function tracker() {
  const { seen = {}, seats = [] } = state.table ?? {};
  /** @param {string} card */
  const placeOf = (card) => {
    const place = seen[card] ?? "unseen";
    return typeof place === "string" ? place : place ? "rival" : "hand";
  };
  const holders = seats.map(({ name }, seat) => ({
    name,
    cards: Object.keys(seen).filter((card) => seat && seen[card] === seat),
  }));
  const inUse = new Set(["unseen", ...Object.keys(seen).map(placeOf)]);
  return {
    title: "Cards seen",
    body: html`
      <div class="tracker">
        ${Object.entries(SYMBOLS).map(([suit, symbol]) =>
          RANKS.map(
            (rank) => html`<span class="seen" data-place=${placeOf(rank + suit)} data-suit=${symbol} role="img"
              aria-label="${spoken(rank + symbol)}, ${PLACES[placeOf(rank + suit)]}">${rank}<br />${`${symbol}\ufe0e`}</span>`,
          ),
        )}
      </div>
      <ul class="legend">${Object.entries(PLACES).map(([place, words]) => (inUse.has(place) ? html`<li><span class="seen" data-place=${place}></span>${words}</li>` : ""))}</ul>
      ${holders.map(({ name, cards }) => (cards.length ? html`<p>${name} holds ${withCards(cards.map(written).join(" "))}</p>` : ""))}`,
  };
}
