// Progress in the drills: a count for each opening or study, and the lines that were missed.
// A missed line comes back at growing intervals, for as long as it is answered rightly.
import { soundMoves } from "../files/continuations.js";
import { isId, isMove, isTime } from "./shapes.js";
import { idsOf, read, write } from "./storage.js";
import { loadStudy } from "./studies.js";

/** @typedef {{opening?: string, study?: string, side: string}} Subject what is drilled, by one of the two ids, and from which side */
/** @typedef {{lines: number, clean: number}} Count how many lines were begun, and how many were finished with no slip */
/**
 * The moves lead to the position in which the player slipped. The step counts the right answers since, of which the latest, or the slip, was at `at`.
 * @typedef {Subject & {moves: string[], step: number, at: number}} Missed
 */

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** The wait after each step. After the last, the line is learnt. */
const INTERVALS_MS = [10 * MINUTE_MS, ...[1, 3, 7, 16, 35, 90].map((days) => days * DAY_MS)];

/** @param {any} value */
const isCount = (value) => [value?.lines, value?.clean].every((count) => Number.isSafeInteger(count) && count >= 0);

/** @param {any} value */
const isMissed = (value) =>
  isId(value?.study ?? value?.opening) &&
  ["dark", "light"].includes(value.side) &&
  Array.isArray(value.moves) &&
  value.moves.every(isMove) &&
  [value.step, value.at].every(Number.isSafeInteger) &&
  value.step >= 0 &&
  isTime(value.at);

/** @param {Subject} subject */
const countKey = ({ opening, study, side }) => `drill.${study ?? opening}-${side}`;

/** @type {(subject: Subject) => Count} */
export const countOf = (subject) => read(countKey(subject), isCount) ?? { lines: 0, clean: 0 };

/** @type {(subject: Subject, what: keyof Count) => unknown} */
export function addToCount(subject, what) {
  const count = countOf(subject);
  return write(countKey(subject), { ...count, [what]: count[what] + 1 }, isCount);
}

/** @type {(subject: Subject, position: number) => string} A position of the book is one line, whichever opening led to it. */
const missedKey = ({ study = "book" }, position) => `missed.${study}-${position}`;

/** @type {(missed: Missed, now: number) => boolean} */
const isDue = ({ step, at }, now) => step < INTERVALS_MS.length && at + INTERVALS_MS[step] <= now;

/** @type {(subject: Subject, position: number, moves: string[], now?: number) => unknown} The position is given by its key. */
export const noteMissed = (subject, position, moves, now = Date.now()) =>
  write(missedKey(subject, position), { ...subject, moves, step: 0, at: now }, isMissed);

/** @type {(subject: Subject, position: number, now?: number) => void} A right answer counts only for a line that is due. */
export function noteRight(subject, position, now = Date.now()) {
  const key = missedKey(subject, position);
  const missed = read(key, isMissed);
  if (missed && isDue(missed, now)) write(key, { ...missed, step: missed.step + 1, at: now }, isMissed);
}

/** @type {(kind: string, valid: (value: any) => boolean) => [string, any][]} by key */
const allOf = (kind, valid) =>
  idsOf(kind).flatMap((id) => {
    const value = read(`${kind}.${id}`, valid);
    return value ? [[`${kind}.${id}`, value]] : [];
  });

/** @returns {Missed[]} the longest waiting first. A line that its study no longer has is left out. */
export const dueLines = (now = Date.now()) =>
  allOf("missed", isMissed)
    .map(([, missed]) => missed)
    .filter((missed) => isDue(missed, now))
    .filter(({ study, moves }) => !study || soundMoves(loadStudy(study)?.tree ?? {}, moves).length)
    .sort((a, b) => a.at + INTERVALS_MS[a.step] - (b.at + INTERVALS_MS[b.step]));

/** Counts the lines that have been drilled, and those that are due to be repeated. */
export const openingsSummary = (now = Date.now()) => ({
  lines: allOf("drill", isCount).reduce((sum, [, { lines }]) => sum + lines, 0),
  due: dueLines(now).length,
});

/** @returns {Record<string, Count | Missed>} for a backup */
export const exportDrills = () => Object.fromEntries([...allOf("drill", isCount), ...allOf("missed", isMissed)]);

/**
 * Keeps the greater of two counts, and the later of two records of a missed line.
 * @param {unknown} data as exportDrills returned it
 * @returns {number} how many records it added or changed
 */
export function mergeDrills(data) {
  let changed = 0;
  for (const [key, theirs] of Object.entries(data ?? {})) {
    const kind = key.match(/^(drill|missed)\.[\w-]{1,100}$/)?.[1];
    const valid = kind === "drill" ? isCount : isMissed;
    if (!kind || !valid(theirs)) continue;
    const ours = read(key, valid);
    const isNewer = kind === "drill" ? theirs.lines + theirs.clean > ours?.lines + ours?.clean : theirs.at > ours?.at;
    if (ours && !isNewer) continue;
    write(key, theirs, valid);
    changed++;
  }
  return changed;
}
