// Results and statistics.
import { ask, now, runJob } from "../python.js";
import { state } from "../state.js";
import * as storage from "../storage.js";
import { changeSheet, loadSheet, openSheet, report } from "./sheets.js";

let resultsShown = 0;

export async function showResult() {
  const mine = ++resultsShown;
  const table = state.table;
  openSheet("result");
  if (table?.kind !== "daily" || !table.ending) return;
  const stillOpen = () => state.sheet?.name === "result" && mine === resultsShown;
  try {
    const { dailyStreak } = await readStatistics();
    if (stillOpen()) changeSheet({ dailyStreak });
    const comparison = await runJob({ op: "compare" }, stillOpen);
    if (stillOpen()) changeSheet(comparison);
  } catch (error) {
    report(error);
  }
}

async function readStatistics() {
  const summaries = await storage.readSummaries().catch(() => []);
  return ask({ op: "statistics", summaries, now: now() });
}

export const showStatistics = () => loadSheet("statistics", readStatistics);

export const showScores = () => loadSheet("scores", () => ask({ op: "score_sheet" }));

export const showHistory = () =>
  loadSheet("history", async () => {
    const summaries = await storage.readSummaries().catch(() => []);
    // The first date format loads the locale, which is too slow to share a task with drawing the list.
    const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
    await new Promise((resolve) => setTimeout(resolve));
    return { dates, summaries: summaries.sort((a, b) => (a.started < b.started ? 1 : -1)) };
  });
