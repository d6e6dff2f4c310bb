// A link to copy, share or scan.
import { copyField } from "../clipboard.js";
import { find, onActions } from "../dom.js";
import { announce } from "../messages.js";
import { request } from "../socket.js";

const QUIET_ZONE = 4; // modules round a QR code
const COPIED_MS = 2500;

/** Matches the hosts that mean "this computer" on every computer. */
const LOCAL = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export class LinkCard {
  /** @param {HTMLElement} root holds a .link */
  constructor(root) {
    this.root = root;
    this.input = /** @type {HTMLInputElement} */ (find("input", root));
    find(".leaving", root).hidden = !LOCAL.test(location.hostname);
    find("[data-do=share]", root).hidden = !navigator.share;
    this.input.addEventListener("focus", () => this.input.select());
    onActions(root, {
      copy: (button) => this.#copy(button),
      // Closing the share sheet rejects, and needs no answer.
      share: () => navigator.share({ title: "Checkers", url: this.input.value }).catch(() => {}),
    });
  }

  /** @param {string} link empty clears the card */
  show(link) {
    this.input.value = link;
    find("path", this.root).removeAttribute("d");
    if (!link) return;
    request("hint", { type: "online-qr", link }, ({ state }) => {
      if (!state || this.input.value !== link) return;
      const side = state.size + 2 * QUIET_ZONE;
      find("svg", this.root).setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
      find("path", this.root).setAttribute("d", state.path);
    });
  }

  /** @param {HTMLElement} button */
  async #copy(button) {
    const copied = await copyField(this.input);
    button.textContent = copied ? "Copied" : "Selected";
    announce(copied ? "The link is copied." : "The link is selected. Copy it from there.");
    setTimeout(() => button.replaceChildren("Copy link"), COPIED_MS);
  }
}
