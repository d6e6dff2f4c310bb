// The days on which the puzzle of the day was solved, counted from 1970 in UTC. Each has
// a key of its own, and the streak is worked out from them.
import { idsOf, read, write } from "./storage.js";

const anything = () => true;

/** @param {number} day */
export const isDaySolved = (day) => !!read(`daily.${day}`, anything);

/** @param {number} day */
export const noteDay = (day) => write(`daily.${day}`, {}, anything);

/**
 * @param {number} today
 * @returns {number} the solved days in a row up to today, or to yesterday while today's is open
 */
export function streakOn(today) {
  const last = isDaySolved(today) ? today : today - 1;
  let days = 0;
  while (isDaySolved(last - days)) days++;
  return days;
}

export const exportDays = () =>
  idsOf("daily")
    .map(Number)
    .filter(isDaySolved)
    .sort((a, b) => a - b);

/**
 * @param {unknown} days as exportDays returned them
 * @returns {number} how many were new
 */
export function mergeDays(days) {
  const added = [...new Set(Array.isArray(days) ? days : [])].filter(
    (day) => Number.isSafeInteger(day) && day > 0 && !isDaySolved(day),
  );
  for (const day of added) noteDay(day);
  return added.length;
}
