// The dialog from which the FEN, the PDN and a link are copied, a picture is saved, and the study printed.

import { diagramOf, pngOf, svgOf, WOOD } from "../../files/diagram.js";
import { download, fileNameOf } from "../../files/download.js";
import { messageOf, writeGame } from "../../files/pdn.js";
import { find, onActions } from "../../lib/dom.js";
import { openDialog } from "../../lib/messages.js";
import { fieldsOf } from "../../lib/rule-sets.js";
import { iframeFor, offer, wireSharing } from "../../lib/share.js";
import { take } from "../../lib/socket.js";
import { say } from "../../lib/words.js";
import { linkTo } from "./link.js";

/** @import { Study } from "../../files/study.js" */
/** @import { Sheet } from "./sheet.js" */

export class Share {
  #subject = { tree: /** @type {Study["tree"]} */ ({}), fen: "", bottom: "" };

  /**
   * @param {HTMLElement} dialog
   * @param {Sheet} sheet
   */
  constructor(dialog, sheet) {
    this.dialog = /** @type {HTMLDialogElement} */ (dialog);
    this.form = /** @type {HTMLFormElement} */ (find("form", dialog));
    this.report = find(".fault", dialog);
    wireSharing(dialog);
    onActions(dialog, {
      download: () => this.form.pdn.value && this.#save("pdn", this.form.pdn.value),
      svg: () => this.#save("svg", new XMLSerializer().serializeToString(svgOf(this.#diagram()))),
      png: async () => this.#save("png", await pngOf(this.#diagram())),
      print: () => this.#print(sheet),
    });
  }

  #diagram = () => diagramOf(this.#subject.tree.rules, this.#subject.fen, this.#subject.bottom, WOOD);

  /**
   * @param {string} ending
   * @param {string | Blob | null} content
   */
  #save(ending, content) {
    if (content) download(fileNameOf(this.#subject.tree, ending), content);
    else this.report.textContent = say("js.analysis.no-picture");
  }

  /** @param {Sheet} sheet */
  async #print(sheet) {
    try {
      await sheet.prepare();
      this.dialog.close();
      print();
    } catch (error) {
      this.report.textContent = messageOf(error);
    }
  }

  /**
   * @param {Study} study
   * @param {string} fen of the position on show
   * @param {string} bottom
   */
  async open({ tree, path }, fen, bottom) {
    const still = take("file");
    this.#subject = { tree, fen, bottom };
    offer(this.dialog, { fen });
    find("[data-do=invite]", this.dialog).setAttribute(
      "href",
      `/?${fieldsOf({ vs: "online", rules: tree.rules, fen })}`,
    );
    this.report.textContent = "";
    openDialog(this.dialog);
    try {
      const pdn = await writeGame(tree);
      const link = await still(linkTo(tree, pdn, path));
      offer(this.dialog, { fen, pdn, link, embed: iframeFor(new URL(link).hash.slice(1)) });
    } catch (error) {
      this.report.textContent = messageOf(error);
    }
  }
}
