// The one PDN file that this browser has open, and where each tab is in it.

import { notify } from "../lib/messages.js";
import { say } from "../lib/words.js";
import { readBulk, removeBulk, writeBulk } from "../store/bulk.js";
import { keepForTab, keptForTab } from "../store/storage.js";

/** @import { OpenFile, Row, Search } from "./types.js" */

/** Lone games are kept apart, so that pasting one does not close an archive, and Back finds the one before. */
const [MANY, LONE] = ["file", "file.single"];
const MAX_LONE = 8;

/** @type {Map<string, OpenFile>} the lone games of this tab, by id */
const held = new Map();
/** @type {OpenFile | undefined} the file of many games that this tab has open */
let archive;

/**
 * @param {string} key
 * @returns {Promise<OpenFile[]>} the latest first
 */
async function load(key) {
  const stored = await readBulk(key);
  const files = (stored?.files ?? [stored]).filter((/** @type {any} */ file) => Array.isArray(file?.rows));
  return files.map((/** @type {any} */ { bytes, blob, ...file }) => ({ ...file, blob: blob ?? new Blob([bytes]) }));
}

/** Returns the open file of many games. */
export async function openFile() {
  const [stored] = archive ? [] : await load(MANY);
  archive ??= stored; // another may have been opened meanwhile
  return archive;
}

/** @param {string} id */
export async function fileWithId(id) {
  if ((await openFile())?.id === id) return archive;
  return held.get(id) ?? (await load(LONE)).find((file) => file.id === id);
}

/** @param {OpenFile} file */
export async function keepFile(file) {
  const lone = file.rows.length === 1;
  if (lone) held.set(file.id, file);
  else archive = file;
  const kept = [file, ...(lone ? await load(LONE) : [])].slice(0, MAX_LONE);
  // A private WebKit window stores no Blob.
  const files = await Promise.all(
    kept.map(async ({ blob, ...rest }) => ({ ...rest, bytes: await blob.arrayBuffer() })),
  );
  if (!(await writeBulk(lone ? LONE : MANY, { files }))) notify(say("js.files.not-stored"), 10000);
}

/** Closes this tab's file. One that another tab has opened since stays. */
export async function closeFile() {
  const closed = archive;
  archive = undefined;
  if ((await load(MANY))[0]?.id === closed?.id) await removeBulk(MANY);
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
