// The form that makes a tournament, and the list of those in which this browser has a part.

import { find } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { dateFormat, facts, isolate } from "../../lib/words.js";
import { allEntries, keepEntry } from "../../store/entries.js";
import { askToKeep } from "../../store/keeping.js";
import { settings } from "../../store/settings.js";
import { forgetForTab, onSettled, tab } from "../../store/storage.js";
import { newSecret } from "../online/create.js";
import { chooseRules, clockOf, drawOwnClock, rulesOf } from "../play/terms.js";
import { ask } from "./orders.js";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const form = /** @type {HTMLFormElement} */ (find("form", main));

  function drawList() {
    const entries = allEntries().filter(({ key, seated }) => key || seated);
    const links = entries.map(({ id, name, updated }) => {
      const textContent = facts(isolate(name), dateFormat({ dateStyle: "medium" }).format(updated));
      return Object.assign(document.createElement("a"), { className: "button", href: `/t/${id}`, textContent });
    });
    find(".mine", main).hidden = !links.length;
    find(".mine .menu", main).replaceChildren(...links);
  }

  function draw() {
    form.house.hidden = form.rules.value !== "house";
    find("#rules-line", form).textContent = form.rules.selectedOptions[0]?.dataset.line ?? "";
    find("#system-line", form).textContent = form.system.selectedOptions[0].dataset.line;
    form.ballot.disabled = !!rulesOf(form);
    form.ballot.checked &&= !form.ballot.disabled;
    find(".timing", form).hidden = form.real.checked;
    drawOwnClock(form, !form.real.checked);
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    const realBoards = form.real.checked;
    const clock = realBoards ? undefined : clockOf(form);
    const terms = {
      name: form.called.value,
      system: form.system.value,
      rules: rulesOf(form),
      ballot: form.ballot.checked,
      realBoards,
      clock,
    };
    // A second press, even after a reload, finds the same key and so the same tournament.
    const pending = `organising.${JSON.stringify(terms)}`;
    const key = tab(pending) ?? newSecret();
    tab(pending, key);
    const { state, error } = await ask({ type: "tournament-create", key, ...terms });
    find(".fault", form).textContent = error?.message ?? "";
    if (error) return;
    keepEntry(state.id, { key, name: state.name });
    askToKeep();
    await go(`/t/${state.id}`);
    if (signal.aborted) forgetForTab(pending);
  };
  form.onchange = draw;
  chooseRules(form, settings().rules);
  draw();
  drawList();
  onSettled(/^tournament\./, drawList, signal);
}
