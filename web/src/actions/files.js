// Export and import.
import { ask, now, Refusal, runJob } from "../python.js";
import { checkSettings } from "../settings.js";
import { state, update } from "../state.js";
import * as storage from "../storage.js";
import { download } from "./download.js";
import { catchUp } from "./match.js";
import { applySettings } from "./preferences.js";
import { openMatch } from "./saving.js";
import { loadSheet } from "./sheets.js";

/** @import { Entry } from "../types.js" */

/** Python's limit too. Checking it here spares reading the file. */
const MAX_MEGABYTES = 100;

export function exportMatch() {
  const match = openMatch();
  if (match) download(`basic-rummy-${match.id}.json`, match.record);
}

export const exportEverything = () =>
  loadSheet("message", async (goOn) => {
    const records = new Map((await storage.readMatches().catch(() => [])).map(({ id, record }) => [id, record]));
    const unsaved = state.unsaved && openMatch();
    if (unsaved) records.set(unsaved.id, unsaved.record);
    const backup = await runJob({ op: "export", records: [...records.values()], settings: state.settings }, goOn);
    if (!backup) return null;
    download(`basic-rummy-backup-${now().slice(0, 10)}.json`, backup.text);
    return { title: "Exported", text: `The file holds your settings and ${matches(records.size)}.` };
  });

/** @param {File} file */
export const importFile = (file) =>
  loadSheet("message", async (goOn) => {
    try {
      const text = await addFile(file, goOn);
      return text ? { title: "Imported", text } : null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { title: "This file can't be imported", text: `${error.message} Nothing was changed.` };
    }
  });

/** @type {(file: File, goOn: (progress: number) => boolean) => Promise<string | null>} */
async function addFile(file, goOn) {
  if (file.size > MAX_MEGABYTES * 1e6) throw refusal(`It is too large: the limit is ${MAX_MEGABYTES} MB.`);
  const contents = await runJob({ op: "import", base64: await toBase64(file) }, goOn);
  if (!contents) return null;
  const { usable, unusable } = checkSettings(contents.settings ?? {});
  if (unusable.length) throw refusal(`Its setting "${unusable[0]}" is not one that this version has.`);

  const stored = new Map((await storage.readMatches()).map(({ id, record }) => [id, record]));
  /** @type {Entry[]} */
  const additions = [];
  for (const entry of contents.entries) {
    const addition = await merged(entry, stored);
    if (addition) additions.push(addition);
  }
  if (!goOn(1)) return null;
  await storage.saveImport(additions, stored, usable);
  applySettings(usable);
  update({ unfinished: await storage.readUnfinished() });
  await catchUp();
  const known = contents.entries.length - additions.length;
  return `Added ${matches(additions.length)} to your past matches.${known ? ` You already had ${known}.` : ""}`;
}

/**
 * What to store for an imported match, if anything. One that differs from its stored namesake gets a new id.
 * @param {Entry} entry
 * @param {Map<string, string>} stored
 * @returns {Promise<Entry | null>}
 */
async function merged(entry, stored) {
  const mine = stored.get(entry.id);
  if (mine === undefined) return entry;
  if (mine === entry.record) return null;
  const { entry: outcome } = await ask({ op: "merge", stored: mine, imported: entry.record });
  return outcome && outcome.id !== entry.id ? merged(outcome, stored) : outcome;
}

/** @type {(file: File) => Promise<string>} */
const toBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(refusal("It could not be read."));
    reader.readAsDataURL(file.slice());
  });

/** @param {string} error */
const refusal = (error) => new Refusal({ error, kind: "InvalidRecord" });

/** @param {number} count */
const matches = (count) => `${count} ${count === 1 ? "match" : "matches"}`;
