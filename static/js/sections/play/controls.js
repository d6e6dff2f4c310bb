// What the play screen's buttons and dialogs do.

import { find, onActions } from "../../lib/dom.js";
import { ask, openDialog } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { say, sideName } from "../../lib/words.js";
import { hasMoved, turnAfter } from "../../store/games.js";
import { settings } from "../../store/settings.js";
import { openRecord } from "./record.js";

/** @import { PlayScreen } from "./screen.js" */
/** @import { Side } from "../../lib/types.js" */

/** @param {PlayScreen} screen */
export function wireControls(screen) {
  const { root } = screen;
  const inProgress = () => hasMoved(screen.match.game) && !screen.match.game.outcome;

  /**
   * @param {string} vs
   * @param {string} wanted "dark", "light" or "chance"
   */
  function start(vs, wanted) {
    if (vs === "online") return go(wanted === "chance" ? "/?vs=online" : `/?vs=online&side=${wanted}`);
    const side = wanted === "chance" ? (Math.random() < 0.5 ? "dark" : "light") : wanted;
    screen.start({ vs, side: /** @type {Side} */ (side), fen: "" });
  }

  /** @param {string} id of a dialog that chooses a game */
  async function choose(id) {
    const dialog = find(id, root);
    const form = /** @type {HTMLFormElement} */ (find("form", dialog));
    find(".leaving", dialog).hidden = !inProgress();
    if (form.vs) form.vs.value = screen.match.game.vs;
    form.side.value = settings().side;
    const pressed = await openDialog(dialog);
    if (pressed) start(form.vs?.value ?? pressed, pressed === "friend" ? "dark" : form.side.value);
  }

  /** @param {HTMLButtonElement} button */
  async function level(button) {
    if (button.value === "friend") return choose("#friend");
    const title = say("js.play.start-ask", say(`level.${button.value}`));
    if (inProgress() && !(await ask(title, say("js.play.leaving"), say("js.play.start")))) return;
    start(button.value, settings().side);
  }

  /** The side that would offer a draw, then the other. */
  function sides() {
    const { vs, side, fen, moves } = screen.match.game;
    // The turn comes from the record, which may be a move ahead of the last reply.
    const actor = vs === "friend" ? turnAfter(fen, moves.length) : side;
    return (actor === "light" ? ["light", "dark"] : ["dark", "light"]).map(sideName);
  }

  /** @param {Side} side */
  async function resign(side) {
    const why = say("js.play.resign-why", sideName(side === "dark" ? "light" : "dark"));
    if (await ask(say("js.play.resign-ask", sideName(side)), why, say("js.play.resign"))) screen.act(`resign-${side}`);
  }

  /** @type {Record<string, () => unknown>} */
  const menu = {
    flip() {
      screen.table.flip();
      screen.noteFlip();
    },
    keys: () => openDialog(find("#keys")),
    record: () => openRecord(root),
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
    new: () => choose("#new-game"),
    again: () => start(screen.match.game.vs, screen.match.game.side),
    undo: () => screen.act("undo"),
    claim: () => screen.act("claim"),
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
