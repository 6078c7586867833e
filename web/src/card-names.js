// Card names ("10H") and cards in sentences ("10♥"), for the eye and for the ear.

export const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
/** @type {Record<string, string>} */
export const SYMBOLS = { S: "♠", H: "♥", C: "♣", D: "♦" };
/** @type {Record<string, string>} */
const WORDS = {
  A: "ace",
  J: "jack",
  Q: "queen",
  K: "king",
  "♠": "spades",
  "♥": "hearts",
  "♣": "clubs",
  "♦": "diamonds",
};

export const CARD_IN_TEXT = /\b((?:10|[2-9AJQK])[♠♥♣♦])/g;

/** @param {string} card */
export const written = (card) => card.slice(0, -1) + SYMBOLS[card.slice(-1)];

/** @param {string} text */
export const spoken = (text) =>
  text.replace(CARD_IN_TEXT, (card) => `${WORDS[card.slice(0, -1)] ?? card.slice(0, -1)} of ${WORDS[card.slice(-1)]}`);

/** @param {string[]} cards */
export const spokenCards = (cards) => spoken(cards.map(written).join(", "));
