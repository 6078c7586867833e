// The stock, the discard pile and the melds.
import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { pickUp, place } from "../actions/turn.js";
import { spokenCards } from "../card-names.js";
import { placementsOf, state } from "../state.js";
import { face, faces } from "./parts.js";

/** @import { Table } from "../types.js" */

const litTargets = () => placementsOf(state.dragging ?? state.selected).map(({ target }) => target);

/** @param {Table} table */
export function piles(table) {
  const watching = state.mode === "replay";
  const drawing = table.phase === "draw" && !watching;
  const { hint } = state;
  const pointed =
    table.lesson?.pile ?? (hint?.revealed ? hint.pile : hint?.cards.includes(table.pile.at(-1) ?? "") && "pile");
  /** @param {string} name */
  const classes = (name) =>
    classMap({
      heap: true,
      [name]: true,
      lit: drawing || litTargets().includes(name),
      pointed: pointed === name,
      pressed: state.pending === name,
    });
  return html`
    <section class="piles" aria-label="Stock and discard pile">
      <div class="spot">
        <button class=${classes("stock")} data-drag="stock" data-target="stock" ?disabled=${watching} @click=${() => pickUp("stock")}
          aria-label=${table.stock ? `Stock, ${table.stock} left` : `Stock, empty: ${table.emptyStock}`}>
          ${table.stock ? Array.from({ length: Math.min(table.stock, 3) }, () => html`<span class="face back"></span>`) : table.emptyStock}
        </button>
        <span class="caption" aria-hidden="true">Stock ${table.stock}</span>
      </div>
      <div class="spot">
        <button class=${classes("pile")} data-drag="pile" data-target="pile" ?disabled=${watching} @click=${tapPile}
          aria-label="Discard pile, ${spokenCards(table.pile.slice(-1)) || "empty"}">
          ${repeat(table.pile, (card) => card, face)}
        </button>
        <span class="caption" aria-hidden="true">Pile ${table.pileSize}</span>
      </div>
    </section>`;
}

/** @param {MouseEvent} event */
function tapPile(event) {
  if (state.table?.phase !== "play") return pickUp("pile");
  // The second half of a double click on the upcard must not throw a selected card.
  if (event.detail < 2) return place("pile");
}

/** @param {Table} table */
export function melds({ melds, countdown }) {
  const lit = litTargets();
  /** @param {MouseEvent} event */
  const tapFelt = ({ target }) =>
    state.selected.length && !(/** @type {Element} */ (target).closest(".meld")) && place("table");
  return html`
    <section class=${classMap({ felt: true, lit: lit.includes("table") })} aria-label="Melds" data-target="table" @click=${tapFelt}>
      ${countdown ? html`<p class="countdown">${countdown}</p>` : ""}
      <div class="melds">
        ${melds.length ? "" : html`<p class="vacant">Melds go here</p>`}
        ${melds.map(
          ({ target, kind, cards }) => html`
            <button class=${classMap({ meld: true, lit: lit.includes(target), pressed: state.pending === target })} data-target=${target}
              tabindex=${lit.includes(target) ? 0 : -1} ?disabled=${state.mode === "replay"} @click=${() => place(target)}
              aria-label="${lit.includes(target) ? "Lay off on " : ""}${kind}: ${spokenCards(cards)}">${faces(cards)}</button>`,
        )}
      </div>
    </section>`;
}
