// The dialog from which the FEN, the PDN and a link are copied.
import { copyField } from "../clipboard.js";
import { find, findAll, mark, onActions } from "../dom.js";
import { download, fileNameOf } from "../games/download.js";
import { messageOf, writeGame } from "../games/pdn.js";
import { linkTo } from "./link.js";

/** @import { Study } from "./study.js" */

export class Share {
  #name = "";
  #opens = 0;

  /** @param {HTMLElement} dialog */
  constructor(dialog) {
    this.dialog = /** @type {HTMLDialogElement} */ (dialog);
    this.form = /** @type {HTMLFormElement} */ (find("form", dialog));
    this.report = find(".fault", dialog);
    onActions(dialog, {
      copy: (button) => this.#copy(button.value),
      download: () => download(this.#name, this.form.pdn.value),
    });
  }

  /**
   * @param {Study} study
   * @param {string} fen of the position on show
   */
  async open({ tree, path }, fen) {
    const open = ++this.#opens;
    this.#name = fileNameOf(tree);
    this.#fill({ fen, pdn: "", link: "" });
    this.report.textContent = "";
    this.dialog.showModal();
    try {
      const pdn = await writeGame(tree);
      const link = await linkTo(tree, pdn, path);
      if (open === this.#opens) this.#fill({ pdn, link });
    } catch (error) {
      this.report.textContent = messageOf(error);
    }
  }

  /** @param {Record<string, string>} texts */
  #fill(texts) {
    for (const [name, text] of Object.entries(texts)) this.form[name].value = text;
    for (const button of findAll("[data-do]", this.dialog)) {
      mark(button, "aria-disabled", !this.form[button.getAttribute("value") ?? "pdn"].value && "true");
    }
  }

  /** @param {string} name of a field */
  async #copy(name) {
    const copied = await copyField(this.form[name]);
    const what = name === "link" ? name : name.toUpperCase();
    this.report.textContent = copied ? `The ${what} is copied.` : `The ${what} is selected. Copy it from there.`;
  }
}
