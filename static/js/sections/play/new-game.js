// The dialog in which a new game is chosen. It loads apart from the first screen.

import { find, findAll } from "../../lib/dom.js";
import { firstOf } from "../../lib/first-mover.js";
import { openDialog } from "../../lib/messages.js";
import { facts, say } from "../../lib/words.js";
import { hasMoved } from "../../store/games.js";
import { suggestLevel } from "../../store/progress.js";
import { changeSettings, LEVELS, nextSide, rememberRules, settings } from "../../store/settings.js";
import { standing } from "../../store/summary.js";
import { ratingsOf } from "./standing.js";
import { anyoneAddress, fenFor } from "./start.js";
import { addressOf, chooseClock, chooseRules, clockOf, drawOwnClock, drawRules, nameOf, rulesOf } from "./terms.js";

/** @import { Game, Side, Start } from "../../lib/types.js" */

/**
 * @param {HTMLElement} dialog
 * @param {Game} game the one on the board
 * @param {string} mode the tab to open on: "computer" or "friend"
 * @param {string} [offered] the rule set to open on, in place of the last one chosen
 * @returns {Promise<Start | string | undefined>} the game, or the address that makes an online one
 */
export async function chooseGame(dialog, game, mode, offered) {
  const form = /** @type {HTMLFormElement} */ (find("form", dialog));
  form.reset();
  form.mode.value = mode;
  form.vs.value = LEVELS.includes(game.vs) ? game.vs : suggestedLevel(find("#play"), game.rules);
  form.side.value = settings().either ? "chance" : settings().side;
  [form.dark.value, form.light.value] = game.names ?? ["", ""];
  form.player.value = settings().name;
  chooseRules(form, offered ?? settings().rules);
  form.dataset.first = firstOf(settings().rules);
  form.think.value = game.think ?? 1;
  find(".leaving", dialog).hidden = !hasMoved(game) || !!game.outcome;

  function draw() {
    for (const part of findAll("[data-for]", dialog)) part.hidden = !part.dataset.for?.includes(form.mode.value);
    drawRules(form);
    drawRungs(find("#play"), rulesOf(form));
    placeClock(form, game);
    drawOwnClock(form, form.mode.value !== "anyone");
    find(".think", form).hidden ||= form.vs.value !== "master";
    find("[value=start]", dialog).textContent = say(`js.play.begin.${form.mode.value}`, say(`level.${form.vs.value}`));
  }
  delete form.dataset.clockFor;
  form.onchange = draw;
  draw();
  if (!(await openDialog(dialog))) return;

  const [wanted, rules] = [form.side.value, rulesOf(form)];
  if (form.mode.value === "anyone") {
    rememberRules(rules);
    return anyoneAddress(rules);
  }
  if (form.mode.value !== "friend") changeSettings({ either: wanted === "chance" });
  if (form.mode.value === "online") {
    rememberRules(rules);
    changeSettings({ name: nameOf(form.player.value) });
    return addressOf(form);
  }
  const terms = { rules, terms: form.terms.value, fen: fenFor(rules, form.terms.value) };
  if (form.mode.value === "computer")
    return {
      vs: form.vs.value,
      side: wanted === "chance" ? nextSide() : wanted,
      clock: clockOf(form),
      ...(form.vs.value === "master" && form.think.value > 1 && { think: Number(form.think.value) }),
      ...terms,
    };
  const names = [form.dark.value, form.light.value].map(nameOf);
  return { vs: "friend", side: firstOf(rules), clock: clockOf(form), ...terms, ...(names.some(Boolean) && { names }) };
}

/**
 * Against the computer a clock is rare, so it is among the options, and one chosen for people is not carried over.
 * @type {(form: HTMLFormElement, game: Game) => void}
 */
function placeClock(form, game) {
  const computer = form.mode.value === "computer";
  if (form.dataset.clockFor === String(computer)) return;
  form.dataset.clockFor = String(computer);
  const options = /** @type {HTMLDetailsElement} */ (find("details", form));
  if (computer) find("div", options).prepend(find(".terms", form));
  else options.before(find(".terms", form));
  form.clock.value = "";
  if (computer === LEVELS.includes(game.vs)) chooseClock(form, game.clock);
  options.open ||= computer && !!(form.clock.value || game.think);
}

/** @type {(root: HTMLElement, rules?: string) => string} */
const suggestedLevel = (root, rules) => suggestLevel(standing(ratingsOf(root), rules), ratingsOf(root));

/** @type {(root: HTMLElement, rules?: string) => void} Marks the levels in the dialog for a new game. */
function drawRungs(root, rules) {
  const now = standing(ratingsOf(root), rules);
  const [{ wins }, suggested] = [now, suggestLevel(now, ratingsOf(root))];
  for (const level of LEVELS) {
    const [rung, win] = [find(`.rungs [value=${level}] + span`, root), wins[level] ?? 0];
    rung.toggleAttribute("data-beaten", win > 0);
    find(".note", rung).textContent = facts(
      level === suggested && say("js.play.suggested"),
      win > 0 && say("js.play.wins", win),
    );
  }
}
