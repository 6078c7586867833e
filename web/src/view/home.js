// The first screen.
import { html } from "lit-html";
import { resumeById } from "../actions/match.js";
import { showHistory, showStatistics } from "../actions/results.js";
import { openSheet } from "../actions/sheets.js";
import { quickLevel, showRules, showSetup, startDaily, startLesson, startQuickMatch } from "../actions/starts.js";
import { state } from "../state.js";
import { button, face } from "./parts.js";

export function home() {
  const { unfinished, pending, offlineReady } = state;
  return html`
    <main class="home">
      <header>
        <div class="crest" aria-hidden="true">${["10H", "JH", "QH", "KH"].map(face)}</div>
        <h1>Basic Rummy</h1>
        <p>The classic game, with a coach at your side.</p>
      </header>
      <div class="ways">
        ${unfinished ? button(html`Continue <small>${unfinished.scores}</small>`, () => resumeById(unfinished.id), "primary large") : ""}
        <button class="button large ${unfinished ? "" : "primary"}" aria-describedby="quick" @click=${startQuickMatch}>Play</button>
        <p id="quick" role="status">${pending ? "Shuffling…" : `One ${quickLevel()} bot, to 100 points`}</p>
        <div class="row">${button("Set up", showSetup)}${button("Daily deal", startDaily)}${button("Lesson", startLesson)}</div>
        <nav class="row" aria-label="More">
          ${button("Rules", showRules, "quiet")}${button("Matches", showHistory, "quiet")}
          ${button("Statistics", showStatistics, "quiet")}${button("Settings", () => openSheet("settings"), "quiet")}
        </nav>
        <p class="status">${offlineReady ? "✓ Ready to play offline" : ""}</p>
      </div>
    </main>`;
}
