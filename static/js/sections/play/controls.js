// What the play screen's buttons and dialogs do.

import { toggleMoves } from "../../board/look.js";
import { find, onActions } from "../../lib/dom.js";
import { announce, ask, notify, openDialog } from "../../lib/messages.js";
import { extras, go, rulesPage } from "../../lib/router.js";
import { say, sideName, who } from "../../lib/words.js";
import { hasMoved, turnAfter } from "../../store/games.js";
import { changeSettings, nextSide, settings } from "../../store/settings.js";
import { again } from "./start.js";

/** @import { PlayScreen } from "./screen.js" */
/** @import { Side } from "../../lib/types.js" */

/** @param {PlayScreen} screen */
export function wireControls(screen) {
  const { root } = screen;
  const inProgress = () => hasMoved(screen.match.game) && !screen.match.game.outcome;

  const usualMode = () => (screen.match.game.vs === "friend" ? "friend" : "computer");

  // Each rule set is offered once, since the player may simply have slipped. The offer would hide a clock.
  screen.table.onOffer = (offer) => {
    const offered = settings().offered.split(" ").filter(Boolean);
    const name = offer?.rules || "english";
    const fresh = offer && !screen.match.game.clock && !offered.includes(name);
    screen.table.controls({ offer: fresh });
    if (!fresh) return;
    changeSettings({ offered: [...offered, name].join(" ") });
    Object.assign(find("[data-do=offer]", root), {
      value: offer.rules,
      textContent: say("js.play.offer", offer.title),
    });
    announce(say("js.play.offer-said", offer.title));
  };

  /** @type {(mode: string, offered?: string) => Promise<void>} */
  async function choose(mode, offered) {
    const loaded = await extras().catch(() => notify(say("js.lib.unreachable"), 8000));
    const dialog = /** @type {HTMLDialogElement} */ (find("#new-game", root));
    if (!loaded || screen.signal.aborted || dialog.open) return;
    const start = await loaded.chooseGame(dialog, screen.match.game, mode, offered);
    if (typeof start === "string") go(start);
    else if (start) screen.start(start);
  }

  /** @param {HTMLButtonElement} button */
  async function level({ value: vs }) {
    if (vs === "friend") return choose(vs);
    const title = say("js.play.start-ask", say(`level.${vs}`));
    if (inProgress() && !(await ask(title, say("js.play.leaving"), say("js.play.start")))) return;
    screen.start({ rules: settings().rules, vs, side: nextSide(), fen: "" });
  }

  /** The side that would offer a draw, then the other. */
  function sides() {
    const { rules, vs, side, fen, moves } = screen.match.game;
    // The turn comes from the record, which may be a move ahead of the last reply.
    const actor = vs === "friend" ? turnAfter(fen, moves.length, rules) : side;
    return (actor === "light" ? ["light", "dark"] : ["dark", "light"]).map(who);
  }

  /** @param {Side} side */
  async function resign(side) {
    const why = say("js.play.resign-why", who(side === "dark" ? "light" : "dark"));
    if (await ask(say("js.play.resign-ask", sideName(side)), why, say("js.play.resign"))) screen.act(`resign-${side}`);
  }

  /** @type {Record<string, () => unknown>} */
  const menu = {
    flip() {
      screen.table.flip();
      screen.noteFlip();
    },
    moves: () => toggleMoves(root),
    rules: () => go(rulesPage(screen.match.game.rules)),
    record: () => go("/record"),
    keys: () => openDialog(find("#keys")),
    analyse: () => go(`/analysis#game=${screen.match.game.id}`),
    "resign-dark": () => resign("dark"),
    "resign-light": () => resign("light"),
    async draw() {
      const [actor, other] = sides();
      const agreed = () =>
        ask(
          say("js.play.offers", actor),
          say("js.play.agree-ask", other),
          say("js.play.agree"),
          say("js.play.play-on"),
        );
      if (screen.match.game.vs !== "friend" || (await agreed())) screen.act("draw");
    },
  };

  onActions(root, {
    level,
    new: () => choose(usualMode()),
    offer: ({ value }) => choose(usualMode(), value),
    again: () => screen.start(again(screen.match.game)),
    step: level,
    undo: () => screen.act("undo"),
    claim: () => screen.act("claim"),
    "accept-resignation": () => screen.act("accept-resignation"),
    unrated: () => openDialog(find("#unrated", root)),
    hint: () => screen.hint(),
    review: () => go(`/review#game=${screen.match.game.id}`),
    async more() {
      const dialog = find("#more", root);
      const { vs, side, outcome, asked } = screen.match.game;
      const open = !outcome && !asked;
      const resigns = ["dark", "light"].map((each) => [
        `#more [value=resign-${each}]`,
        open && (vs === "friend" || side === each),
      ]);
      screen.table.controls({ ...Object.fromEntries(resigns), "#more [value=draw]": open });
      menu[await openDialog(dialog)]?.();
    },
  });
}
