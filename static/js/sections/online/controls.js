// The online screen's buttons and dialogs: which apply, and what they do.

import { find, mark, onActions } from "../../lib/dom.js";
import { ask, openDialog } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { say } from "../../lib/words.js";
import { leaveGame } from "../../store/online.js";
import { copyToGames, loadSeat } from "../../store/seats.js";
import { LinkCard } from "./link.js";

/** @import { OnlineScreen } from "./screen.js" */
/** @import { OnlineState } from "../../store/online-types.js" */

/** The change that each button of a running game asks for. */
const CHANGES = { undo: "request-takeback", draw: "offer-draw", resign: "resign", cancel: "cancel" };

/**
 * @param {OnlineState} state
 * @param {"accept" | "decline"} answer
 */
const answerTo = (state, answer) => state.can.find((action) => action.startsWith(answer)) ?? "";

/**
 * @param {OnlineScreen["table"]} table
 * @param {OnlineScreen["state"]} state
 */
export function drawControls(table, { game: state, ply }) {
  const { can, side, joined, outcome, rematch } = state;
  const playing = side && joined && !outcome;
  const inviting = side && !joined;
  /** The status has room for the first of these that applies. */
  const prompts = {
    "[data-do=last]": ply !== null,
    "[data-do=join]": can.includes("join"),
    ".answers": answerTo(state, "accept"),
    "[data-do=claim]": can.includes("claim-draw"),
    "[data-do=rematch]": can.includes("offer-rematch"),
    "[data-do=next]": rematch,
  };
  const prompt = Object.entries(prompts).find(([, applies]) => applies)?.[0];
  const shown = {
    ...Object.fromEntries(Object.keys(prompts).map((selector) => [`.status > ${selector}`, selector === prompt])),
    ".invitation": inviting,
    ".history": joined,
    ".actions": true,
    "[data-do=undo], [data-do=draw], [data-do=resign]": playing,
    "[data-do=cancel]": inviting,
    "[data-do=review], [data-do=pdn]": outcome,
    "[data-do=new]": !playing && !inviting,
    "#more [value=new]": playing || inviting,
    "#more [value=device]": side,
    "#more [value=spectators]": joined,
  };
  table.controls(
    shown,
    Object.fromEntries(Object.entries(CHANGES).map(([name, action]) => [name, !can.includes(action)])),
  );
  table.root.toggleAttribute("data-inviting", !!inviting);
  mark(find("[data-do=pdn]", table.root), "href", `/g/${state.id}/pdn`);
}

/** @param {OnlineScreen} screen */
export function wireControls(screen) {
  const { root, watch } = screen;
  const cards = { device: new LinkCard(find("#device", root)), spectators: new LinkCard(find("#spectators", root)) };

  /**
   * @param {keyof typeof cards} name
   * @param {string} link is on the page only while the dialog is open
   */
  async function offerLink(name, link) {
    cards[name].show(link);
    await openDialog(cards[name].root);
    cards[name].show("");
  }

  async function newGame() {
    const dialog = find("#new-game", root);
    const form = /** @type {HTMLFormElement} */ (find("form", dialog));
    find(".leaving", dialog).hidden = !screen.state.game.side || !!screen.state.game.outcome;
    form.side.value = "chance";
    const pressed = await openDialog(dialog);
    const side = form.side.value === "chance" ? "" : form.side.value;
    if (pressed) go(pressed === "here" ? `/?${side ? `side=${side}` : ""}` : `/?vs=online${side && `&side=${side}`}`);
  }

  /** @type {Record<string, () => unknown>} */
  const menu = {
    flip: () => screen.table.flip(),
    device: () => offerLink("device", `${watch.link}#seat=${watch.secret}`),
    spectators: () => offerLink("spectators", watch.link),
    new: newGame,
    keys: () => openDialog(find("#keys")),
  };

  onActions(root, {
    join: () => watch.join(),
    accept: () => screen.act(answerTo(screen.state.game, "accept")),
    decline: () => screen.act(answerTo(screen.state.game, "decline")),
    claim: () => screen.act("claim-draw"),
    rematch: () => screen.act("offer-rematch"),
    next: () => go(`/g/${screen.state.game.rematch}`),
    undo: () => screen.act(CHANGES.undo),
    new: newGame,
    more: async () => menu[await openDialog(find("#more", root))]?.(),
    async draw() {
      const text = say("js.online.draw-why");
      if (await ask(say("js.online.draw-ask"), text, say("js.online.draw"))) screen.act(CHANGES.draw);
    },
    async resign() {
      if (await ask(say("js.online.resign-ask"), say("js.online.resign-why"), say("js.online.resign")))
        screen.act(CHANGES.resign);
    },
    async cancel() {
      if (
        !(await ask(
          say("js.online.cancel-ask"),
          say("js.online.cancel-why"),
          say("js.online.cancel"),
          say("js.online.keep"),
        ))
      )
        return;
      const seat = loadSeat(watch.id);
      if (seat) leaveGame(seat);
      go("/");
    },
    review() {
      const { id, side, moves } = screen.state.game;
      copyToGames(screen.state.game);
      go(side ? `/review#game=${id}` : `/review#moves=${moves.join(",")}`);
    },
  });
}
