// The person's cards, their score and their tools.
import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { hint, hintsOffered, nextSort, toggleCard, undo } from "../actions/turn.js";
import { spokenCards } from "../card-names.js";
import { CHOICES } from "../settings.js";
import { handInOrder, state } from "../state.js";
import { face, icon } from "./parts.js";
import { dealerMark } from "./rivals.js";

/** @import { Table } from "../types.js" */

/** @param {Table} table */
export function hand(table) {
  const cards = handInOrder();
  const { ready, layoffs, drawn } = table.hand;
  const pointed = (table.lesson ?? state.hint)?.cards ?? [];
  // The hand is one tab stop; the arrow keys move within it.
  const tabStop = drawn ?? cards[0];
  /** @param {string | undefined} card */
  const meldOf = (card) => ready.findIndex((meld) => meld.includes(card ?? ""));
  /** @type {(card: string, index: number) => unknown} */
  const cardButton = (card, index) => {
    const marks = {
      new: card === drawn,
      ready: meldOf(card) >= 0,
      fits: layoffs.includes(card),
      pointed: pointed.includes(card),
    };
    const notes = [
      marks.new && "new",
      marks.ready && "in a ready meld",
      marks.fits && "can be laid off",
      marks.pointed && "hinted",
    ];
    const joined = marks.ready && meldOf(cards[index + 1]) === meldOf(card);
    return html`<button class=${classMap({ card: true, joined, ...marks })} data-drag=${card} tabindex=${card === tabStop ? 0 : -1}
      ?disabled=${state.mode === "replay"} aria-pressed=${state.selected.includes(card)} @click=${() => toggleCard(card)}
      aria-label=${[spokenCards([card]), ...notes.filter(Boolean)].join(", ")}>${face(card)}</button>`;
  };
  return html`
    <section class=${classMap({ hand: true, lit: state.dragging?.length === 0 })} aria-label="Your hand" data-target="hand" data-seat="0">
      ${repeat(cards, (card) => card, cardButton)}
    </section>`;
}

/** @param {Table} table */
export const person = ({ seats: [seat], hand, turn }) => html`
  <p class="person" aria-current=${turn === 0}>
    <span class="who"><b>${seat.name}</b>${dealerMark(seat)}<span>${seat.score} pts</span></span>
    <span class="score">${hand.points} in hand</span>
  </p>`;

/** @param {Table} table */
export function tools({ canUndo, phase }) {
  const order = CHOICES.sort[state.sorting ?? state.settings.sort];
  return html`
    <div class="tools">
      <button class="tool" aria-label="Order: ${order}" @click=${nextSort}>${icon("sort")}${order}</button>
      ${state.mode === "replay" ? "" : html`<button class="tool" ?disabled=${!canUndo} @click=${undo}>${icon("undo")}Undo</button>`}
      ${hintsOffered() ? html`<button class=${classMap({ tool: true, pressed: state.pending === "hint" })} ?disabled=${phase !== "draw" && phase !== "play"} @click=${hint}>${icon("hint")}Hint</button>` : ""}
    </div>`;
}
