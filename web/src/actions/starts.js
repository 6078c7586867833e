// The ways to begin: the first screen's buttons, and set-up.
import { ask } from "../python.js";
import { DEFAULTS } from "../settings.js";
import { state } from "../state.js";
import { start } from "./match.js";
import { changeSettings } from "./preferences.js";
import { loadSheet } from "./sheets.js";

/** @import { Catalog } from "../types.js" */

export const quickLevel = () => String(state.settings.setup.levels[0] ?? DEFAULTS.setup.levels[0]);

export const startQuickMatch = () => start({ op: "new", levels: [quickLevel()], rules: {}, target: 100 }, "play");
export const startDaily = () => start({ op: "daily" }, "daily");
export const startLesson = () => start({ op: "lesson" }, "lesson");

export const showSetup = () =>
  loadSheet("setup", async () => {
    /** @type {Catalog} */
    const catalog = await ask({ op: "catalog" });
    const { name, setup } = state.settings;
    // Imported settings can hold anything, so only what Python offers is carried over.
    const known = setup.levels.filter((level) => catalog.levels.some((offered) => offered.name === level));
    const levels = known.length ? known.slice(0, catalog.botNames.length) : DEFAULTS.setup.levels;
    const rules = catalog.options.map(({ name, choices }) => [
      name,
      (choices.find(([value]) => value === setup.rules[name]) ?? choices[0])[0],
    ]);
    return { ...setup, catalog, name, levels, rules: Object.fromEntries(rules) };
  });

/** @param {import("../settings.js").Setup & { name: string }} choices */
export function startMatch({ name, levels, goal, target, deals, rules }) {
  changeSettings({ name, setup: { levels, goal, target, deals, rules } });
  return start({ op: "new", levels, rules, ...(goal === "deals" ? { deals } : { target }) }, "setup");
}

export const showRules = () => loadSheet("rules", () => ask({ op: "rulebook", rules: state.table?.rules ?? {} }));
