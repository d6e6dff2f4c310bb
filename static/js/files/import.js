// Takes PDN that is picked, pasted or dropped, and opens it.
import { closest, find, mark, onActions } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { say } from "../lib/words.js";
import { randomHex } from "../store/games.js";
import { addressOf, keepFile } from "./file.js";
import { indexFile, MAX_FILE_MIB, messageOf } from "./pdn.js";

const PASTED = "Pasted text";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function wireImport(root, signal) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#import", root));
  const picker = /** @type {HTMLInputElement} */ (find("input", dialog));
  const text = /** @type {HTMLTextAreaElement} */ (find("textarea", dialog));
  const report = find(".fault", dialog);
  let reading = new AbortController();

  function show(message = "") {
    if (!dialog.open) dialog.showModal();
    report.textContent = message;
  }

  /**
   * @param {Blob} source
   * @param {string} name
   */
  async function open(source, name) {
    reading.abort();
    reading = new AbortController();
    const mine = reading.signal;
    show(`Reading ${name}…`);
    try {
      const blob = await copyOf(source);
      const file = { id: randomHex(4), name, blob, ...(await indexFile(blob, mine)) };
      const only = file.rows.length === 1 ? file.rows[0] : null;
      if (mine.aborted) return;
      if (only?.error) return show(`That cannot be opened: ${only.error}.`);
      await keepFile(file);
      await go(only ? addressOf(file, only) : "/games/file");
      dialog.close();
    } catch (error) {
      if (!mine.aborted) show(messageOf(error));
    }
  }

  /** @param {DataTransfer | null} data dropped or pasted */
  function take(data) {
    const [file, ...others] = data?.files ?? [];
    const words = data?.getData("text/plain") ?? "";
    if (others.length) show("Open one file at a time.");
    else if (file) open(file, file.name);
    else if (words.trim()) {
      text.value = words;
      open(new Blob([words]), PASTED);
    }
  }

  onActions(root, {
    open: () => show(),
    pick: () => picker.click(),
    paste: () => open(new Blob([text.value]), PASTED),
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) open(file, file.name);
    picker.value = "";
  });
  dialog.addEventListener("close", () => dialog.open || reading.abort());
  signal.addEventListener("abort", () => reading.abort());

  document.addEventListener(
    "paste",
    (event) => {
      if (closest(event, "input, textarea, dialog:not(#import)")) return;
      event.preventDefault();
      take(event.clipboardData);
    },
    { signal },
  );
  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    mark(root, "data-dropping", event.type === "dragover" && say("js.files.drop"));
    if (event.type === "drop") take(event.dataTransfer);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, drag, { signal });
}

/**
 * Copies a file's bytes, so that it can be edited or moved while it is open here.
 * @param {Blob} source
 */
async function copyOf(source) {
  if (source.size > MAX_FILE_MIB << 20) throw new Error(`That file is over the limit of ${MAX_FILE_MIB} MiB.`);
  const bytes = await source.arrayBuffer().catch(() => {
    throw new Error("That file cannot be read. It may be a folder, or have been moved.");
  });
  if (new TextDecoder().decode(bytes.slice(0, 100)).includes('"checkers-backup"')) {
    throw new Error("That is a backup, not PDN. Choose Restore a backup, under Games.");
  }
  return new Blob([bytes]);
}
