// What a player and the organiser can do on a tournament's pages.

import { find, findAll, onActions } from "../../lib/dom.js";
import { ask, notify, openDialog } from "../../lib/messages.js";
import { say } from "../../lib/words.js";
import { keepEntry } from "../../store/entries.js";
import { changeSettings, settings } from "../../store/settings.js";
import { newSecret } from "../online/create.js";
import { LinkCard } from "../online/link.js";
import { nameOf } from "../play/terms.js";
import { orderer } from "./orders.js";

const NOTICE_MS = 15000;

/**
 * @param {HTMLElement} root
 * @param {() => {id: string, key: string, secret: string}} credentials
 */
export function wireDesk(root, credentials) {
  const { id } = credentials();
  const send = orderer(credentials);
  const card = new LinkCard(find("#private", root));

  /** @type {(step: string, fields?: object) => Promise<boolean>} It tells of a refusal, and reports whether the step was taken. */
  async function order(step, fields) {
    const refusal = await send(step, fields);
    if (refusal) notify(refusal, NOTICE_MS);
    return !refusal;
  }

  /** @type {(about: string, fragment: string) => Promise<void>} The link is on the page only while its dialog is open. */
  async function showPrivate(about, fragment) {
    find(".about", card.root).textContent = about;
    card.show(`${location.origin}/t/${id}#${fragment}`);
    root.toggleAttribute("data-private", true);
    await openDialog(card.root);
    root.removeAttribute("data-private");
    card.show("");
  }

  /** @param {HTMLElement} button */
  async function enterResult({ dataset }) {
    const dialog = find("#result", root);
    const { place = "", about = "", first = "", second = "" } = dataset;
    find(".about", dialog).textContent = about;
    find(".leaving", dialog).hidden = !("running" in dataset);
    find("[value='1-0']", dialog).textContent = say("js.tournament.wins", first);
    find("[value='0-1']", dialog).textContent = say("js.tournament.wins", second);
    find("[value=withdraw]", dialog).hidden = !("withdraws" in dataset);
    const pressed = await openDialog(dialog);
    if (pressed) order("result", { ...JSON.parse(place), result: pressed === "withdraw" ? "" : pressed });
  }

  /** @param {HTMLElement} button */
  async function editPlayer({ dataset }) {
    const dialog = find("#player", root);
    const [player, name] = [Number(dataset.number), dataset.name ?? ""];
    const field = /** @type {HTMLInputElement} */ (find("input", dialog));
    field.value = name;
    find("[value=remove]", dialog).hidden = "out" in dataset;
    find("[value=bring-back]", dialog).hidden = !("out" in dataset);
    const step = await openDialog(dialog);
    if (step === "rename") order(step, { player, name: field.value });
    if (step === "bring-back") order(step, { player });
    if (step === "remove" && (await confirm(step, name))) order(step, { player });
    if (step !== "reseat" || !(await confirm(step, name))) return;
    const secret = newSecret();
    if (await order(step, { player, secret })) showPrivate(say("js.tournament.their-link", name), `seat=${secret}`);
  }

  /** @param {string} step */
  const confirm = (step, name = "") =>
    ask(say(`js.tournament.${step}-ask`, name), say(`js.tournament.${step}-why`), say(`js.tournament.${step}`));

  onActions(root, {
    start: ({ dataset }) => order("start", { round: Number(dataset.round) }),
    finish: () => order("finish"),
    reopen: () => order("reopen"),
    leave: async () => (await confirm("leave")) && order("leave"),
    result: enterResult,
    player: editPlayer,
    key: () => showPrivate(say("js.tournament.key-link"), `key=${credentials().key}`),
    device: () => showPrivate(say("js.tournament.own-link"), `seat=${credentials().secret}`),
    print: () => print(),
  });

  const [joining, adding] = /** @type {HTMLFormElement[]} */ (findAll(".joining, .adding", root));
  if (!joining) return;
  joining.player.value = settings().name;
  joining.onsubmit = async (event) => {
    event.preventDefault();
    const name = nameOf(joining.player.value);
    keepEntry(id, { secret: credentials().secret || newSecret() });
    const refusal = await send("join", { name });
    find(".fault", joining).textContent = refusal;
    if (!refusal && !settings().name) changeSettings({ name });
  };
  // The field is cleared at once, so that a list of names can be typed without waiting.
  adding.onsubmit = async (event) => {
    event.preventDefault();
    const name = adding.player.value;
    adding.player.value = "";
    find(".fault", adding).textContent = "";
    const refusal = await send("add", { name, secret: newSecret() });
    if (!refusal) return;
    find(".fault", adding).textContent = refusal;
    adding.player.value ||= name;
  };
}
