// The person's settings: their choices, their defaults, and how stored ones are checked.

/**
 * @typedef {{ levels: string[], goal: string, target: number, deals: number, rules: import("./types.js").Rules }} Setup
 * @typedef {{ version: number, name: string, theme: string, felt: string, back: string,
 *   deck: import("./platform/deck.js").Deck, speed: string, sort: string, sound: boolean, confirm: boolean,
 *   shortcuts: boolean, setup: Setup }} Settings
 */

/** @type {Record<string, Record<string, string>>} */
export const CHOICES = {
  theme: { auto: "Automatic", light: "Light", dark: "Dark" },
  felt: { green: "Green", blue: "Blue", wine: "Wine", slate: "Slate" },
  back: { red: "Red", navy: "Navy", ink: "Black" },
  deck: { "two-colour": "Two colours", "four-colour": "Four colours" },
  speed: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  sort: { melds: "By melds", suit: "By suit", rank: "By rank", own: "My order" },
};

/** @type {Settings} */
export const DEFAULTS = {
  version: 1,
  name: "",
  theme: "auto",
  felt: "green",
  back: "red",
  deck: "two-colour",
  speed: "normal",
  sort: "melds",
  sound: true,
  confirm: true,
  shortcuts: true,
  setup: { levels: ["casual"], goal: "target", target: 100, deals: 5, rules: {} },
};

/**
 * Split stored or imported settings into those that this release can use and the names of those that it cannot.
 * @param {Record<string, any>} given
 * @returns {{ usable: Partial<Settings>, unusable: string[] }}
 */
export function checkSettings(given) {
  const known = Object.keys(DEFAULTS).filter((name) => Object.hasOwn(given, name));
  const unusable = known.filter((name) => !isUsable(name, given[name]));
  const usable = known.filter((name) => !unusable.includes(name)).map((name) => [name, given[name]]);
  return { usable: Object.fromEntries(usable), unusable };
}

/**
 * @param {string} name
 * @param {any} value
 */
function isUsable(name, value) {
  if (!sameType(value, Reflect.get(DEFAULTS, name))) return false;
  if (name === "version") return value === DEFAULTS.version;
  if (name === "setup") return Object.entries(DEFAULTS.setup).every(([key, usual]) => sameType(value[key], usual));
  return !CHOICES[name] || Object.hasOwn(CHOICES[name], value);
}

/** @type {(a: unknown, b: unknown) => boolean} */
const sameType = (a, b) => a !== null && typeof a === typeof b && Array.isArray(a) === Array.isArray(b);
