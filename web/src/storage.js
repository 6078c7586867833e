// Everything that the page keeps, in IndexedDB. docs/formats.md describes the stores.
import { openDB } from "idb";
import { storageName } from "./platform/site.js";
import { TABLE_SHAPE } from "./types.js";

/**
 * @import { Entry, Summary, Table } from "./types.js"
 * @typedef {{ id: string, record: string, order?: string[], unfinishedAt?: number }} Save
 */

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opened;

/** Every function here rejects when storage is blocked or full. */
async function database() {
  opened ??= openDB(storageName, 1, {
    upgrade(db) {
      db.createObjectStore("matches", { keyPath: "id" }).createIndex("unfinishedAt", "unfinishedAt");
      db.createObjectStore("summaries", { keyPath: "id" });
      db.createObjectStore("page");
    },
    // Browsers close the connection of a tab that has slept, so the next call opens another.
    terminated() {
      opened = undefined;
    },
    blocking() {
      opened?.then((db) => db.close());
      opened = undefined;
    },
  });
  return opened;
}

/**
 * Run writes as one transaction: all of them happen, or none.
 * @template T
 * @param {(store: (name: string) => any) => Promise<T>} writes
 */
async function transact(writes) {
  const transaction = (await database()).transaction(["matches", "summaries", "page"], "readwrite");
  const working = writes((name) => transaction.objectStore(name)).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

/** @returns {Promise<Record<string, unknown>>} */
export const readSettings = async () => (await (await database()).get("page", "settings")) ?? {};

/**
 * Only the changes are written, so two tabs keep each other's.
 * @param {object} changes
 */
export const saveSettings = (changes) => transact((store) => mergeSettings(store, changes));

/** @type {(store: (name: string) => any, changes: object) => Promise<void>} */
async function mergeSettings(store, changes) {
  await store("page").put({ version: 1, ...(await store("page").get("settings")), ...changes }, "settings");
}

/** @type {(id: string) => Promise<Save | undefined>} */
export const readMatch = async (id) => (await database()).get("matches", id);

/** @returns {Promise<Save[]>} */
export const readMatches = async () => (await database()).getAll("matches");

/** @returns {Promise<Summary[]>} */
export const readSummaries = async () => (await database()).getAll("summaries");

/** @returns {Promise<Summary | null>} The unfinished match that was played last. */
export async function readUnfinished() {
  const db = await database();
  const latest = await db.transaction("matches").store.index("unfinishedAt").openKeyCursor(null, "prev");
  return (latest && (await db.get("summaries", latest.primaryKey))) ?? null;
}

/** @returns {Promise<{ save: Save, table: Table | null } | null>} The match that was on screen last. */
export async function readCurrent() {
  const current = await (await database()).get("page", "current");
  const save = current && (await readMatch(current.id));
  return save ? { save, table: current.shape === TABLE_SHAPE ? current.table : null } : null;
}

export const clearCurrent = () => transact((store) => store("page").delete("current"));

/**
 * Save a match, unless something that this tab has not seen is stored under its id: that is returned instead.
 * @param {Entry} entry
 * @param {{ lastSeen: string | undefined, table: Table, order: string[] }} context
 * @returns {Promise<Save | undefined>}
 */
export function saveMatch(entry, { lastSeen, table, order }) {
  return transact(async (store) => {
    const stored = await store("matches").get(entry.id);
    if (stored && stored.record !== lastSeen && stored.record !== entry.record) return stored;
    await putEntry(store, entry, { order, unfinishedAt: Date.now() });
    await store("page").put({ id: entry.id, shape: TABLE_SHAPE, table }, "current");
  });
}

/** @type {(id: string, order: string[]) => Promise<void>} */
export const saveOrder = (id, order) =>
  transact(async (store) => {
    const stored = await store("matches").get(id);
    if (stored) await store("matches").put({ ...stored, order });
  });

/**
 * Add imported matches and settings together. `lastSeen` has each stored record that an entry may replace.
 * @param {Entry[]} entries
 * @param {Map<string, string>} lastSeen
 * @param {object} settings
 */
export function saveImport(entries, lastSeen, settings) {
  return transact(async (store) => {
    const stored = await Promise.all(entries.map((entry) => store("matches").get(entry.id)));
    if (stored.some((save) => save && save.record !== lastSeen.get(save.id))) {
      throw new Error("Another tab changed a match during the import.");
    }
    await Promise.all(entries.map((entry) => putEntry(store, entry, { unfinishedAt: 1 })));
    await mergeSettings(store, settings);
  });
}

/** @type {(store: (name: string) => any, entry: Entry, more: Partial<Save>) => Promise<void>} */
async function putEntry(store, { id, record, summary }, more) {
  await store("matches").put(summary.over ? { id, record } : { id, record, ...more });
  await store("summaries").put(summary);
}
