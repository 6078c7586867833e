// Small pieces that several screens and sheets use.
import { html, noChange, svg } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { repeat } from "lit-html/directives/repeat.js";
import { CARD_IN_TEXT, spoken, spokenCards } from "../card-names.js";

/** @param {string} card */
export const face = (card) => html`<span class="face" data-card=${card}></span>`;

/** Faces are keyed, so that each card keeps its element and can be animated. */
export const faces = (/** @type {string[]} */ cards) =>
  repeat(
    cards,
    (card) => card,
    (card) => html`<span class="slot">${face(card)}</span>`,
  );

/** @param {string[]} cards */
export const strip = (cards) =>
  html`<span class="strip" role="img" aria-label=${spokenCards(cards)}>${faces(cards)}</span>`;

/**
 * A sentence with each card in it drawn as a small chip.
 * @param {string} text
 */
export const withCards = (text) =>
  text.split(CARD_IN_TEXT).map((part, index) =>
    // U+FE0E stops phones from drawing the suit as an emoji.
    index % 2
      ? html`<span class="chip" data-suit=${part.slice(-1)} role="img" aria-label=${spoken(part)}>${`${part}\ufe0e`}</span>`
      : part,
  );

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {number} value */
export const signed = (value, digits = 0) => {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) ? `${value < 0 ? "−" : "+"}${size}` : size;
};

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  seen: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6",
  sort: "M7 5v14M4 16l3 3 3-3M17 19V5M14 8l3-3 3 3",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-4",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 1112 0c0 3-3 4-3 6z",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>`;

/** @type {(name: keyof typeof ICONS, label: string, action: () => unknown) => unknown} */
export const iconButton = (name, label, action) =>
  html`<button class="round" aria-label=${label} title=${label} @click=${action}>${icon(name)}</button>`;

/** @type {(label: unknown, action: () => unknown, kind?: string) => unknown} */
export const button = (label, action, kind = "") =>
  html`<button type="button" class="button ${kind}" @click=${() => action()}>${label}</button>`;

/**
 * A row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export const choice = (legend, options, chosen, choose) => html`
  <fieldset class="choice">
    <legend>${legend}</legend>
    <div>
      ${options.map(
        ([value, label]) =>
          html`<label><input type="radio" name=${legend} .checked=${value === chosen} @change=${() => choose(value)} /><span>${label}</span></label>`,
      )}
    </div>
  </fieldset>`;

/** Sets CSS variables on an element. lit-html's own styleMap writes an attribute, which the security policy forbids. */
export const variables = directive(
  class extends Directive {
    /** @param {Record<string, string | number>} _values */
    render(_values) {
      return noChange;
    }

    /** @type {(part: any, values: any[]) => unknown} */
    update(part, [values]) {
      for (const [name, value] of Object.entries(values)) part.element.style.setProperty(`--${name}`, value);
      return noChange;
    }
  },
);
