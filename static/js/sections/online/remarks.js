// The few words that the players of an online game can send. Each page has them in its own language.

import { find } from "../../lib/dom.js";
import { announce } from "../../lib/messages.js";
import { ONLINE, request } from "../../lib/socket.js";
import { say, who } from "../../lib/words.js";
import { onStored, read, write } from "../../store/storage.js";

/** @import { OnlineScreen } from "./screen.js" */

/** @param {any} value */
const isChoice = (value) => typeof value.muted === "boolean";
const isMuted = () => !!read("remarks", isChoice)?.muted;

export class Remarks {
  /** @param {OnlineScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.box = /** @type {HTMLInputElement} */ (find("[name=muted]", screen.root));
    this.box.onchange = () => write("remarks", { muted: this.box.checked }, isChoice);
    this.bubbles = ["dark", "light"].map((side) => {
      const bubble = Object.assign(document.createElement("span"), { className: "said" });
      find(`[data-part=${side}] .note`, screen.root).after(bubble);
      return { side, bubble };
    });
    onStored((key) => key === "remarks" && this.draw(), screen.signal);
  }

  /** @param {string} remark */
  send(remark) {
    const { watch, table } = this.screen;
    const fields = { type: "online-say", id: watch.id, secret: watch.secret, remark };
    request("say", fields, ({ error }) => error && table.say(error.message), ONLINE);
  }

  draw() {
    const { said, side: own } = this.screen.state.game;
    this.box.checked = isMuted();
    for (const { side, bubble } of this.bubbles) {
      const remark = (side === own || !this.box.checked) && said?.[side];
      const text = remark ? say(`js.online.remark.${remark}`) : "";
      if (text && text !== bubble.textContent) announce(say("js.online.says", who(side), text));
      bubble.textContent = text;
      bubble.parentElement?.toggleAttribute("data-said", !!text);
    }
  }
}
