// A link to copy, share or scan.

import { find } from "../../lib/dom.js";
import { drawCode, isLocal } from "../../lib/qr.js";
import { offer, wireSharing } from "../../lib/share.js";
import { ONLINE, request } from "../../lib/socket.js";

export class LinkCard {
  /** @param {HTMLElement} root holds a .link */
  constructor(root) {
    this.root = root;
    this.input = /** @type {HTMLInputElement} */ (find("input", root));
    find(".leaving", root).hidden = !isLocal();
    wireSharing(root);
  }

  /** @param {string} link empty clears the card */
  show(link) {
    if (link === this.input.value) return;
    offer(this.root, { link });
    find("path", this.root).removeAttribute("d");
    if (!link) return;
    request(
      "hint",
      { type: "online-qr", link },
      ({ state }) => {
        if (state && this.input.value === link) drawCode(find("svg", this.root), state);
      },
      ONLINE,
    );
  }
}
