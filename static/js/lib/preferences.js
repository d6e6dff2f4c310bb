// The settings dialog, and the page's look, which follows it.
import { changeSettings, settings } from "../store/settings.js";
import { onStored } from "../store/storage.js";
import { closest, find, mark, onActions } from "./dom.js";
import { notify, openDialog } from "./messages.js";
import { fileURL } from "./router.js";
import { say } from "./words.js";

/** @returns {Promise<typeof import("../backups.js")>} */
const backups = () => import(fileURL("js/backups.js"));

export function wireSettings() {
  const dialog = find("#settings");
  const picker = /** @type {HTMLInputElement} */ (find("[name=backup]", dialog));
  const unloaded = () => notify(say("js.lib.unreachable"), 5000);

  function draw() {
    /** @type {Record<string, unknown>} */
    const now = settings();
    for (const name of ["theme", "set", "numbers"]) document.documentElement.dataset[name] = String(now[name]);
    for (const input of dialog.querySelectorAll("input"))
      input.checked = now[input.name] === (input.type === "radio" ? input.value : true);
  }

  dialog.addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (input !== picker) changeSettings({ [input.name]: input.type === "radio" ? input.value : input.checked });
    else if (file) backups().then(({ restoreBackup }) => restoreBackup(file), unloaded);
    picker.value = "";
  });
  onActions(dialog, {
    backup: () => backups().then(({ saveBackup }) => saveBackup(), unloaded),
    restore: () => picker.click(),
  });
  document.addEventListener("click", (event) => closest(event, "[data-open=settings]") && openDialog(dialog));
  // A phone may turn out to have a keyboard after all.
  addEventListener(
    "keydown",
    (event) => closest(event, "input, textarea") || mark(document.documentElement, "data-keys", "true"),
  );
  onStored((key) => key === "settings" && draw());
  draw();
}
