// The dialog that hands out a puzzle's link.
import { copyField } from "../clipboard.js";
import { find, onActions } from "../dom.js";
import { openDialog } from "../messages.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
export function wireSharing(root, id) {
  const dialog = find("#puzzle-link", root);
  const field = /** @type {HTMLInputElement} */ (find("input", dialog));
  const note = find(".note", dialog);
  field.value = `${location.origin}/puzzles/${id}`;
  onActions(root, {
    share() {
      note.textContent = "";
      openDialog(dialog);
      field.select();
    },
    async copy() {
      field.select();
      note.textContent = (await copyField(field)) ? "Copied." : "The link is selected. Copy it from there.";
    },
  });
}
