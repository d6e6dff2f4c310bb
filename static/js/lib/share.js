// The fields from which a link, a FEN or a PDN is copied or sent.
import { find, findAll, mark, onActions } from "./dom.js";
import { say } from "./words.js";

/** @param {Element} inside a .copy-field */
const fieldOf = (inside) => /** @type {HTMLInputElement} */ (find("[name]", inside.closest(".copy-field") ?? inside));

/** @param {HTMLElement} root holds any number of them */
export function wireSharing(root) {
  for (const button of findAll("[data-do=send]", root)) button.hidden = !navigator.share;
  onActions(root, {
    async copy(button) {
      const field = fieldOf(button);
      const done = (await copy(field)) ? "copied" : "selected";
      find("[role=status]", button.parentElement ?? root).textContent =
        field.dataset[done] ?? say(`js.lib.share.${done}-${field.name}`);
    },
    // Closing the share sheet rejects, and needs no answer.
    send: (button) => navigator.share({ url: fieldOf(button).value }).catch(() => {}),
  });
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} texts by the name of their field; empty while there is none yet
 */
export function offer(root, texts) {
  for (const box of findAll(".copy-field", root)) {
    const field = fieldOf(box);
    field.value = texts[field.name] ?? "";
    find("[role=status]", box).textContent = "";
    for (const button of findAll("button", box)) mark(button, "aria-disabled", !field.value && "true");
  }
}

/** @param {string} fragment names a puzzle or holds a game, as an address of the viewer's does */
export function iframeFor(fragment) {
  const frame = document.createElement("iframe");
  const title = find(".brand").textContent?.trim();
  return Object.assign(frame, {
    src: `${location.origin}/embed#${fragment}`,
    title,
    width: "100%",
    height: "520",
  }).outerHTML.replace(">", ' loading="lazy" style="border:0;max-width:900px">');
}

/**
 * @param {HTMLInputElement} field is left selected if the browser refuses
 * @returns {Promise<boolean>} whether it was copied
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Outside a secure context there is no navigator.clipboard.
    field.select();
    return document.execCommand("copy");
  }
}
