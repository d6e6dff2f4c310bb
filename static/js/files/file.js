// The one PDN file that this browser has open, and the search through it.

import { notify } from "../lib/messages.js";
import { say } from "../lib/words.js";
import { readBulk, removeBulk, writeBulk } from "../store/bulk.js";
import { keepForTab, keptForTab } from "../store/storage.js";

/** @import { OpenFile, Row, Search } from "./types.js" */

/** A lone game has a key of its own, so that pasting one does not close an archive. */
const [MANY, ONE] = ["file", "file.single"];

/** @type {Map<string, OpenFile>} Held so that each step through a large file need not read its index again. */
const held = new Map();

/**
 * @param {string} key
 * @returns {Promise<OpenFile | null>}
 */
async function load(key) {
  const stored = await readBulk(key);
  if (!(stored?.blob instanceof Blob && Array.isArray(stored.rows))) return null;
  held.set(key, stored);
  return stored;
}

/** Returns the open file of many games. */
export const openFile = async () => held.get(MANY) ?? load(MANY);

/** @param {string} id */
export async function fileWithId(id) {
  for (const file of held.values()) if (file.id === id) return file;
  for (const key of [ONE, MANY]) {
    const file = await load(key);
    if (file?.id === id) return file;
  }
}

/** @param {OpenFile} file */
export async function keepFile(file) {
  const key = file.rows.length > 1 ? MANY : ONE;
  held.set(key, file);
  if (await writeBulk(key, file)) return;
  notify(say("js.files.not-stored"), 10000);
}

export function closeFile() {
  held.delete(MANY);
  return removeBulk(MANY);
}

/**
 * @param {OpenFile} file
 * @param {Row} row
 */
export const addressOf = (file, row) => `/analysis#file=${file.id}&n=${row.n}`;

/**
 * @param {OpenFile} file
 * @returns {Search} this tab's last search of it
 */
export function searchOf(file) {
  const blank = { player: "", event: "", year: "", bad: false, page: 1 };
  const kept = keptForTab("search");
  return kept?.file === file.id ? { ...blank, ...kept } : blank;
}

/**
 * @param {OpenFile} file
 * @param {Search} search
 */
export const keepSearch = (file, search) => keepForTab("search", { ...search, file: file.id });

/** @param {string} text to compare whatever its case, accents and punctuation */
const fold = (text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .toLowerCase();

/** @type {WeakMap<OpenFile, {player: string, event: string, year: string}[]>} */
const searchable = new WeakMap();

/** @param {OpenFile} file */
function keysOf(file) {
  /** @type {Map<string, string>} Names repeat, so each is folded once. */
  const folded = new Map();
  const once = (text = "") => folded.get(text) ?? folded.set(text, fold(text)).get(text) ?? "";
  const keys =
    searchable.get(file) ??
    file.rows.map(({ dark, light, event, date }) => ({
      player: `${once(dark)} ${once(light)}`,
      event: once(event),
      year: (date?.match(/\d{4}/) ?? event?.match(/\b(1[5-9]|20)\d\d\b/))?.[0] ?? "",
    }));
  searchable.set(file, keys);
  return keys;
}

/**
 * @param {string} asked a year, its first digits, or a range such as 1950-1959
 * @returns {(year: string) => boolean}
 */
function yearTest(asked) {
  const [, from, to] = asked.match(/^(\d{4})\s*[-–—]\s*(\d{0,4})$/) ?? [];
  if (!from) return (year) => year.startsWith(asked);
  const last = to.length === 2 ? from.slice(0, 2) + to : to.padEnd(4, "9");
  return (year) => year >= from && year <= last;
}

/**
 * @param {OpenFile} file
 * @param {Search} search
 */
export function matching(file, { player, event, year, bad }) {
  if (!(player || event || year || bad)) return file.rows;
  const keys = keysOf(file);
  const [playerWords, eventWords] = [player, event].map((text) => fold(text).split(" "));
  const inYear = yearTest(year.trim());
  return file.rows.filter(
    (row, i) =>
      (!bad || row.error) &&
      inYear(keys[i].year) &&
      playerWords.every((word) => keys[i].player.includes(word)) &&
      eventWords.every((word) => keys[i].event.includes(word)),
  );
}
