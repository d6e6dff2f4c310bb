// The online screen's buttons and dialogs: which apply, and what they do.

import { toggleMoves } from "../../board/look.js";
import { DAY_S, FREE_PLIES } from "../../clock/time.js";
import { find, findAll, mark, onActions } from "../../lib/dom.js";
import { ask, openDialog, withdrawQuestion } from "../../lib/messages.js";
import { go, rulesPage } from "../../lib/router.js";
import { fieldsOf, lineFragment } from "../../lib/rule-sets.js";
import { ONLINE, request } from "../../lib/socket.js";
import { say } from "../../lib/words.js";
import { leaveGame } from "../../store/online.js";
import { copyToGames, loadSeat } from "../../store/seats.js";
import { changeSettings, rememberRules, settings } from "../../store/settings.js";
import { BALLOT, pointAtAnyone } from "../play/start.js";
import { addressOf, chooseClock, chooseRules, drawOwnClock, drawRules, nameOf, rulesOf } from "../play/terms.js";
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

/** @param {OnlineState} game gives the word by which the catalogue knows the other player */
export const otherOf = ({ anyone, tournament }) => (anyone || tournament ? "opponent" : "friend");

/** @type {(form: HTMLFormElement, start: string) => void} a position that is no handicap gets an option of its own */
function chooseStart(form, start) {
  const own = /** @type {HTMLOptionElement} */ (find(".set-up", form));
  own.value = start;
  form.terms.value = start;
  own.hidden = own.disabled = !own.selected;
}

/**
 * @param {OnlineScreen["table"]} table
 * @param {OnlineScreen["state"]} state
 */
export function drawControls(table, { game: state, ply }) {
  const {
    tournament,
    can,
    side,
    joined,
    outcome,
    rematch,
    anyone,
    calledOff,
    clock,
    moves,
    given = 0,
    terms = "",
  } = state;
  if (state.version) pointAtAnyone(find(".panel", table.root), state.rules);
  const playing = side && joined && !outcome && !calledOff;
  const inviting = side && !joined;
  const typing =
    !!document.activeElement?.closest(".naming") && find(".naming", table.root).hasAttribute("data-typing");
  /** The status has room for the first of these that applies. */
  const prompts = {
    "[data-do=last]": ply !== null,
    "[data-do=join]": can.includes("join"),
    "[data-do=claim-win]": can.includes("claim-win"),
    ".answers": answerTo(state, "accept"),
    "[data-do=claim]": can.includes("claim-draw"),
    "[data-do=rematch]": can.includes("offer-rematch"),
    "[data-do=next]": rematch,
    ".to-tournament": tournament && !playing,
  };
  const prompt = Object.entries(prompts).find(([, applies]) => applies)?.[0];
  const shown = {
    ...Object.fromEntries(Object.keys(prompts).map((selector) => [`.status > ${selector}`, selector === prompt])),
    ".terms": terms,
    ".naming": inviting || can.includes("join") || (typing && playing && moves.length - given < FREE_PLIES),
    ".keep-link": playing && (clock?.seconds ?? 0) >= DAY_S,
    ".again": anyone && !playing,
    ".seeking": false,
    ".invitation": inviting,
    ".history": joined,
    ".actions": true,
    "[data-do=undo]": playing && !anyone,
    "[data-do=draw], [data-do=resign]": playing,
    "[data-do=cancel]": inviting,
    "[data-do=review], [data-do=pdn]": outcome,
    "[data-do=new]": !playing && !inviting && !tournament,
    ".remarks": side && joined,
    "#more .to-tournament": tournament,
    "#more [value=new]": playing || inviting || tournament,
    "#more [value=device]": side,
    "#more [value=spectators]": joined,
  };
  table.controls(
    shown,
    Object.fromEntries(Object.entries(CHANGES).map(([name, action]) => [name, !can.includes(action)])),
  );
  find(".terms", table.root).textContent = terms;
  table.root.toggleAttribute("data-joined", joined);
  table.root.toggleAttribute("data-inviting", !!inviting);
  mark(find("[data-do=pdn]", table.root), "href", `/g/${state.id}/pdn`);
  for (const link of tournament ? findAll(".to-tournament", table.root) : []) mark(link, "href", `/t/${tournament}`);
}

/**
 * @param {OnlineScreen} screen
 * @returns {() => void} to be called when the game has changed
 */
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
    const { side, outcome, calledOff, clock, given, rules, start = "" } = screen.state.game;
    find(".leaving", dialog).hidden = !side || !!outcome || !!calledOff;
    form.reset();
    form.side.value = "chance";
    chooseClock(form, clock);
    chooseStart(form, given ? BALLOT : start);
    chooseRules(form, rules);
    function draw() {
      drawOwnClock(form);
      drawRules(form);
      // A position that was set up is written in its own rule set's squares.
      const own = /** @type {HTMLOptionElement} */ (find(".set-up", form));
      own.disabled = !!own.hidden || rulesOf(form) !== (rules ?? "");
      if (own.disabled && own.selected) form.terms.value = "";
    }
    form.onchange = draw;
    draw();
    const pressed = await openDialog(dialog);
    if (pressed) rememberRules(rulesOf(form));
    if (pressed === "online") go(addressOf(form));
    else if (pressed)
      go(`/?${fieldsOf({ rules: rulesOf(form), side: form.side.value.replace("chance", "") })}`.replace(/\?$/, ""));
  }

  const naming = /** @type {HTMLFormElement} */ (find(".naming", root));
  naming.player.value = settings().name;
  // The field stays while a name is half typed, even if the friend joins meanwhile.
  naming.oninput = () => naming.toggleAttribute("data-typing", true);
  naming.onchange = () => {
    naming.removeAttribute("data-typing");
    const name = nameOf(naming.player.value);
    changeSettings({ name });
    if (!screen.state.game.side) return;
    request(
      "play",
      { type: "online-name", id: watch.id, secret: watch.secret, name },
      ({ error }) => error && screen.table.say(error.message),
      ONLINE,
    );
  };
  naming.onsubmit = (event) => {
    event.preventDefault();
    if (screen.state.game.can.includes("join")) watch.join();
  };

  /** @type {(() => boolean) | undefined} whether the open question is still true of the game */
  let stillTrue;

  /**
   * Asks before a change. The question is withdrawn if the change stops applying, or comes to mean something else.
   * @param {"draw" | "resign" | "cancel"} name
   * @param {(game: OnlineState) => string} why gives the key of what it would mean
   * @param {string} [no]
   */
  async function confirm(name, why, no) {
    const meaning = why(screen.state.game);
    stillTrue = () => screen.state.game.can.includes(CHANGES[name]) && why(screen.state.game) === meaning;
    const agreed = await ask(say(`js.online.${name}-ask`), say(meaning), say(`js.online.${name}`), no);
    const meant = agreed && stillTrue();
    stillTrue = undefined;
    return meant;
  }

  /** @type {Record<string, () => unknown>} */
  const menu = {
    flip: () => screen.table.flip(),
    device: () => offerLink("device", `${watch.link}#seat=${watch.secret}`),
    spectators: () => offerLink("spectators", watch.link),
    new: newGame,
    moves: () => toggleMoves(root),
    rules: () => go(rulesPage(screen.state.game.rules)),
    keys: () => openDialog(find("#keys")),
  };

  onActions(root, {
    join: () => watch.join(),
    accept: () => screen.act(answerTo(screen.state.game, "accept")),
    decline: () => screen.act(answerTo(screen.state.game, "decline")),
    claim: () => screen.act("claim-draw"),
    "claim-win": () => screen.act("claim-win"),
    rematch: () => screen.act("offer-rematch"),
    next: () => go(`/g/${screen.state.game.rematch}`),
    undo: () => screen.act(CHANGES.undo),
    new: newGame,
    device: menu.device,
    alerts: () => screen.alerts.set(true),
    async more() {
      screen.alerts.refresh();
      const pressed = await openDialog(find("#more", root));
      if (pressed in menu) menu[pressed]();
      else if (pressed) screen.remarks.send(pressed);
    },
    draw: async () =>
      (await confirm("draw", (game) => `js.online.draw-why.${otherOf(game)}`)) && screen.act(CHANGES.draw),
    async resign() {
      /** @param {OnlineState} game */
      const why = (game) =>
        `js.online.resign-why.${game.anyone && game.moves.length < FREE_PLIES ? "early" : otherOf(game)}`;
      if (await confirm("resign", why)) screen.act(CHANGES.resign);
    },
    async cancel() {
      if (!(await confirm("cancel", () => "js.online.cancel-why", say("js.online.keep")))) return;
      const seat = loadSeat(watch.id);
      if (seat) leaveGame(seat);
      go("/");
    },
    review() {
      const { id, side, rules, moves, start } = screen.state.game;
      copyToGames(screen.state.game);
      go(side ? `/review#game=${id}` : `/review#${lineFragment(rules, start, moves)}`);
    },
  });
  return () => stillTrue?.() === false && withdrawQuestion();
}
