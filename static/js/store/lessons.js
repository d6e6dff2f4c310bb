// The steps of the course that have been done, each under its id.
import { idsOf, read, write } from "./storage.js";

/** @param {any} value */
const isDone = (value) => Number.isSafeInteger(value?.at);

/**
 * @param {string} id
 * @returns {number | undefined} when it was last done
 */
export const doneAt = (id) => read(`lesson.${id}`, isDone)?.at;

/** @param {string} id */
export const noteDone = (id, at = Date.now()) => write(`lesson.${id}`, { at }, isDone);

/**
 * @param {string[]} ids of the course, in order
 * @returns {string} the first step to do after the one done last, else the first that is left, else the very first
 */
export function nextStep(ids) {
  const times = ids.map((id) => doneAt(id) ?? 0);
  const after = times.some(Boolean) ? times.lastIndexOf(Math.max(...times)) + 1 : 0;
  return [...ids.slice(after), ...ids].find((id) => !doneAt(id)) ?? ids[0];
}

/** @returns {Record<string, {at: number}>} for a backup */
export const exportLessons = () =>
  Object.fromEntries(
    idsOf("lesson").flatMap((id) => {
      const at = doneAt(id);
      return at ? [[id, { at }]] : [];
    }),
  );

/**
 * @param {unknown} data as exportLessons returned it
 * @returns {number} how many steps it added
 */
export function mergeLessons(data) {
  const fresh = Object.entries(data ?? {}).filter(
    ([id, done]) => /^[a-z-]{1,40}$/.test(id) && isDone(done) && !doneAt(id),
  );
  for (const [id, { at }] of fresh) noteDone(id, at);
  return fresh.length;
}
