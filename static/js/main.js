import { find } from "./lib/dom.js";
import { notify, openDialog } from "./lib/messages.js";
import { learnWordsOf, startRouter } from "./lib/router.js";
import { connect } from "./lib/socket.js";
import { wakeSound } from "./lib/sound.js";
import { drawSummons } from "./lib/summons.js";
import { guardTaps } from "./lib/taps.js";
import { startOnline } from "./store/online.js";
import { changeSettings, settings } from "./store/settings.js";
import { onStored, onTrouble } from "./store/storage.js";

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
find("[data-open=settings]").addEventListener("click", () => openDialog(dialog));
onStored((key) => (key === "settings" && applySettings()) || (key.startsWith("seat.") && drawSummons()));
onTrouble((text) => notify(text, 15000));

learnWordsOf(find("main"));
applySettings();
connect();
for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wakeSound, true);
guardTaps();
startOnline();
startRouter(drawSummons);
