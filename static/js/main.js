import { find } from "./lib/dom.js";
import { learnWordsOf, startRouter } from "./lib/router.js";
import { connect } from "./lib/socket.js";
import { changeSettings, settings } from "./store/settings.js";
import { onStored } from "./store/storage.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#settings"));

function applySettings() {
  /** @type {Record<string, unknown>} */
  const now = settings();
  document.documentElement.dataset.theme = String(now.theme);
  document.documentElement.dataset.numbers = String(now.numbers);
  for (const input of dialog.querySelectorAll("input")) {
    input.checked = now[input.name] === (input.type === "radio" ? input.value : true);
  }
}

dialog.addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  changeSettings({ [input.name]: input.type === "radio" ? input.value : input.checked });
});
find("[data-open=settings]").addEventListener("click", () => dialog.showModal());
onStored((key) => key === "settings" && applySettings());

learnWordsOf(find("main"));
applySettings();
connect();
startRouter();
