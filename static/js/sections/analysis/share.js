// The dialog from which the FEN, the PDN and a link are copied.

import { download, fileNameOf } from "../../files/download.js";
import { messageOf, writeGame } from "../../files/pdn.js";
import { find, onActions } from "../../lib/dom.js";
import { openDialog } from "../../lib/messages.js";
import { offer, wireSharing } from "../../lib/share.js";
import { take } from "../../lib/socket.js";
import { linkTo } from "./link.js";

/** @import { Study } from "./study.js" */

export class Share {
  #name = "";

  /** @param {HTMLElement} dialog */
  constructor(dialog) {
    this.dialog = /** @type {HTMLDialogElement} */ (dialog);
    this.form = /** @type {HTMLFormElement} */ (find("form", dialog));
    this.report = find(".fault", dialog);
    wireSharing(dialog);
    onActions(dialog, {
      download: () => this.form.pdn.value && download(this.#name, this.form.pdn.value),
    });
  }

  /**
   * @param {Study} study
   * @param {string} fen of the position on show
   */
  async open({ tree, path }, fen) {
    const still = take("file");
    this.#name = fileNameOf(tree);
    offer(this.dialog, { fen });
    this.report.textContent = "";
    openDialog(this.dialog);
    try {
      const pdn = await writeGame(tree);
      const link = await still(linkTo(tree, pdn, path));
      offer(this.dialog, { fen, pdn, link });
    } catch (error) {
      this.report.textContent = messageOf(error);
    }
  }
}
