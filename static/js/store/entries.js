// This browser's part in tournaments: the organiser's key, a player's seat, or both. The server holds all else.

import { idsOf, read, remove, write } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {string} id the tournament's
 * @property {string} name
 * @property {string} key the organiser's, or empty
 * @property {string} secret a player's, or empty. It is stored before it is sent.
 * @property {boolean} seated the server has confirmed that the secret holds a seat
 * @property {boolean} finished
 * @property {number} updated when the tournament was last heard of
 */

const DAY_MS = 24 * 60 * 60 * 1000;
/** Twice as long as the server keeps a tournament. */
const LIFE_MS = 180 * DAY_MS;

/** @param {any} entry */
const isEntry = (entry) =>
  [entry?.id, entry?.name, entry?.key, entry?.secret].every((text) => typeof text === "string") &&
  /^[a-z2-7]{24}$/.test(entry.id) &&
  Number.isSafeInteger(entry.updated);

/** @type {(id: string) => Entry | null} */
export const loadEntry = (id) => read(`tournament.${id}`, (entry) => isEntry(entry) && entry.id === id);

/** Lists every entry, latest first. */
export const allEntries = () =>
  idsOf("tournament")
    .flatMap((id) => loadEntry(id) ?? [])
    .sort((a, b) => b.updated - a.updated);

/** @type {(id: string, changes: Partial<Entry>) => void} Changes an entry, or makes one. */
export function keepEntry(id, changes) {
  const kept = loadEntry(id);
  const blank = { id, name: "", key: "", secret: "", seated: false, finished: false, updated: Date.now() };
  const entry = { ...blank, ...kept, ...changes };
  if (JSON.stringify(entry) !== JSON.stringify(kept)) write(`tournament.${id}`, entry, isEntry);
}

/** @param {{id: string, name: string, finished?: boolean}} state of a tournament in which this browser may have a part */
export function noteTournament({ id, name, finished = false }) {
  const kept = loadEntry(id);
  const dated = kept && Date.now() - kept.updated > DAY_MS;
  if (kept) keepEntry(id, { name, finished, updated: dated ? Date.now() : kept.updated });
}

/** Forgets the entries of tournaments that the server has long since dropped. */
export function pruneEntries() {
  for (const { id, updated } of allEntries()) if (Date.now() - updated > LIFE_MS) remove(`tournament.${id}`);
}

/**
 * Adds the keys and seats of a backup that this browser lacks.
 * @param {unknown} entries
 * @returns {number} how many tournaments that concerns
 */
export function mergeEntries(entries) {
  let added = 0;
  for (const theirs of Array.isArray(entries) ? entries.filter(isEntry) : []) {
    const { id, name, key, secret, seated, finished, updated } = theirs;
    const ours = loadEntry(id);
    const gains = { ...(key && !ours?.key && { key }), ...(seated && !ours?.seated && { secret, seated: true }) };
    if (!Object.keys(gains).length) continue;
    keepEntry(id, { ...(!ours && { name, finished: !!finished, updated }), ...gains });
    added++;
  }
  return added;
}
