// Asks to be told by Web Push when it is the player's turn. The server's list is the only record of that.

import { DAY_S } from "../../clock/time.js";
import { find } from "../../lib/dom.js";
import { notify } from "../../lib/messages.js";
import { ONLINE, request } from "../../lib/socket.js";
import { say } from "../../lib/words.js";
import { serveCopy } from "../../offline/copy.js";

/** @import { OnlineScreen } from "./screen.js" */

const NOTICE_MS = 10000;

/** Plain HTTP has no push, nor has Safari on an iPhone outside the home screen, nor a build with no service worker. */
const canPush = () =>
  ["PushManager", "Notification"].every((name) => name in self) &&
  "serviceWorker" in navigator &&
  !!document.documentElement.dataset.worker &&
  Notification.permission !== "denied";

const registration = () => navigator.serviceWorker.getRegistration().catch(() => undefined);
const subscription = async () => (await registration())?.pushManager.getSubscription().catch(() => null);

/** @param {string} key the site's, in URL-safe Base64 */
async function subscribe(key) {
  await serveCopy();
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const old = await subscription();
  // A server that has lost its store has new keys, and a browser has one subscription for a site.
  if (old && String(new Uint8Array(old.options.applicationServerKey ?? [])) !== String(bytes)) await old.unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
}

export class Alerts {
  /** @type {{on?: boolean, busy: boolean, asked: boolean}} whether it is on is unknown until the server has said */
  state = { busy: false, asked: false };

  /** @param {OnlineScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.box = /** @type {HTMLInputElement} */ (find("[name=alerts]", screen.root));
    this.box.onchange = () => this.set(this.box.checked);
    document.addEventListener("visibilitychange", () => this.refresh(), { signal: screen.signal });
  }

  get #offered() {
    return !!this.screen.state.game.alerts && canPush();
  }

  /** @type {(fields: object) => Promise<{on: boolean, key: string}>} A refusal has a code. */
  #ask(fields) {
    const { id, secret } = this.screen.watch;
    return new Promise((resolve, reject) => {
      /** @param {import("../../lib/types.js").Reply} reply */
      const onReply = ({ state, error }) => (error ? error.code !== "unavailable" && reject(error) : resolve(state));
      request("alerts", { type: "online-alerts", id, secret, ...fields }, onReply, ONLINE);
    });
  }

  /** Finds out how things stand, which another tab or the push service may have changed. */
  async refresh() {
    if (!this.#offered) return;
    this.state.asked = true;
    const endpoint = (await subscription())?.endpoint;
    if (this.state.busy || this.screen.signal.aborted) return;
    this.state.on = !!endpoint && (await this.#ask({ endpoint }).catch(() => ({ on: false }))).on;
    this.draw();
  }

  /** @param {boolean} on */
  async set(on) {
    if (this.state.busy) return;
    this.state.busy = true;
    try {
      if (on) await this.#turnOn();
      else this.state.on = (await this.#ask({ want: "off", endpoint: (await subscription())?.endpoint })).on;
    } catch (error) {
      notify(error instanceof Error ? say("js.online.alerts.failed") : Object(error).message, NOTICE_MS);
    }
    this.state.busy = false;
    this.draw();
  }

  async #turnOn() {
    // Safari asks only while the press is fresh, so this comes first.
    if ((await Notification.requestPermission()) !== "granted")
      return notify(say("js.online.alerts.denied"), NOTICE_MS);
    const { endpoint, keys } = (await subscribe((await this.#ask({ want: "key" })).key)).toJSON();
    this.state.on = (await this.#ask({ want: "on", endpoint, ...keys, host: location.host })).on;
    notify(say("js.online.alerts.on"), NOTICE_MS);
  }

  draw() {
    const { table, state } = this.screen;
    const { id, clock, joined } = state.game;
    const slow = joined && (clock?.seconds ?? 0) >= DAY_S;
    table.controls({ ".alerts": this.#offered, ".offer-alerts": this.#offered && slow && this.state.on === false });
    if (!this.state.busy) this.box.checked = !!this.state.on;
    if (!this.state.asked) this.refresh();
    if (!this.state.on || document.hidden) return;
    // Whatever the player was told of this game, they can now see it.
    registration().then(async (worker) => {
      for (const shown of (await worker?.getNotifications({ tag: id })) ?? []) shown.close();
    });
  }
}
