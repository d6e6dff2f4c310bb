// The rules, the clock and the start, as both dialogs for a new game ask for them.

import { find, findAll } from "../../lib/dom.js";
import { firstOf } from "../../lib/first-mover.js";
import { say, sideName } from "../../lib/words.js";
import { BALLOT, pointAtAnyone } from "./start.js";

/** @import { Clock } from "../../lib/types.js" */

/**
 * Shows the fields for a clock of one's own while they apply.
 * @param {HTMLFormElement} form
 */
export function drawOwnClock(form, timed = true) {
  form.own.hidden = form.own.disabled = !timed || form.clock.value !== "own";
}

/** @type {(form: HTMLFormElement, clock?: Clock) => void} */
export function chooseClock(form, clock) {
  if (!clock) return;
  form.clock.value = `${clock.seconds}+${clock.increment ?? 0}`;
  if (form.clock.value) return;
  [form.clock.value, form.minutes.value, form.increment.value] = ["own", clock.seconds / 60, clock.increment ?? 0];
}

/** @type {(form: HTMLFormElement) => Clock | undefined} */
export function clockOf(form) {
  const typed = [Math.round(form.minutes.value * 60), form.increment.value];
  const [seconds, increment] = (form.clock.value === "own" ? typed : form.clock.value.split("+")).map(Number);
  return seconds ? { seconds, increment } : undefined;
}

/**
 * @param {HTMLFormElement} form
 * @returns {string} the address that makes its online game
 */
export function addressOf(form) {
  const [clock, side, start] = [clockOf(form), form.side.value, form.terms.value];
  const inEnglish = rulesOf(form) && !form.terms.selectedOptions[0].matches(".set-up");
  return `/?${new URLSearchParams({
    vs: "online",
    ...(rulesOf(form) && { rules: rulesOf(form) }),
    ...(side !== "chance" && { side }),
    ...(clock && { clock: clock.seconds, increment: clock.increment }),
    ...(start && (start === BALLOT ? { ballot: "" } : { [inEnglish ? "handicap" : "fen"]: start })),
  })}`;
}

/** @param {string} typed One that shows nothing is no name. */
export const nameOf = (typed) =>
  /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(typed) ? typed.trim() : "";

/** @param {HTMLFormElement} form */
const switchesOf = (form) => /** @type {HTMLInputElement[]} */ (findAll("input", form.house));

/** @type {(form: HTMLFormElement) => string} the chosen rule set. House rules with nothing changed are English. */
export function rulesOf(form) {
  if (form.rules.value !== "house") return form.rules.value;
  const on = switchesOf(form).flatMap(({ checked, value }) => (checked ? `-${value}` : []));
  return on.length ? `house${on.join("")}`.replace(/^house-backward-flying$/, "pool") : "";
}

/** @type {(form: HTMLFormElement, rules?: string) => void} */
export function chooseRules(form, rules = "") {
  [form.rules.value] = rules.split("-");
  for (const box of switchesOf(form)) box.checked = rules.includes(box.value);
  form.dataset.first = firstOf(rules);
}

/**
 * Describes the chosen rules, and keeps the rest of the form true to them. Whoever was to move first still is.
 * @param {HTMLFormElement} form
 */
export function drawRules(form) {
  const rules = rulesOf(form);
  const first = firstOf(rules);
  form.house.hidden = form.rules.value !== "house";
  find(".rules-choice .note", form).textContent = form.rules.selectedOptions[0]?.dataset.line ?? "";
  if (first !== form.dataset.first && form.side.value !== "chance")
    form.side.value = form.side.value === "dark" ? "light" : "dark";
  form.dataset.first = first;
  for (const side of ["dark", "light"])
    find(`[name=side][value=${side}] + span`, form).textContent =
      side === first ? say("js.lib.moves-first", sideName(side)) : sideName(side);
  if (rules && form.terms.value === BALLOT) form.terms.value = "";
  find(`[value=${BALLOT}]`, form).toggleAttribute("disabled", !!rules);
  pointAtAnyone(form, rules);
}
