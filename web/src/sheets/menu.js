import { html } from "lit-html";
import { goHome } from "../actions/match.js";
import { showHistory, showScores, showStatistics } from "../actions/results.js";
import { closeSheet, openSheet } from "../actions/sheets.js";
import { showRules, showSetup } from "../actions/starts.js";
import { button } from "../view/parts.js";

export const menu = () => ({
  title: "Menu",
  body: html`
    <div class="menu">
      ${button("Score sheet", showScores)}${button("Rules", showRules)}
      ${button("Settings", () => openSheet("settings"))}${button("Keyboard", () => openSheet("keys"))}
      ${button("Statistics", showStatistics)}${button("Matches", showHistory)}
      ${button("New match", showSetup)}${button("Home", goHome)}
    </div>
    <p class="muted">Leaving a match keeps it: you can go back to it from Matches.</p>`,
});

/** @param {{ title: string, text: string, download?: () => void }} data */
export const message = ({ title, text, download }) => ({
  title,
  body: html`<p>${text}</p>`,
  footer: [download ? button("Download the save", download) : "", button("OK", closeSheet, "primary")],
});
