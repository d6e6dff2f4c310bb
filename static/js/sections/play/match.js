// One game, kept in step between storage, the server and other tabs. A move is
// stored before it is sent and an answer before it is shown.

import { wait } from "../../lib/dom.js";
import { notify } from "../../lib/messages.js";
import { request } from "../../lib/socket.js";
import { changeGame, loadGame, makeCurrent, recordOf, saveGame } from "../../store/games.js";
import { countGame } from "../../store/results.js";
import { BALLOT } from "./start.js";

/** @import { Action, Game, Reply } from "../../lib/types.js" */

/** How long a tab leaves the computer's answer to the tab that made the move. */
const DEFER_MS = 2500;

export class Match {
  /**
   * @param {Game} game
   * @param {(reply: Reply) => unknown} onReply
   */
  constructor(game, onReply) {
    this.game = game;
    this.onReply = onReply;
    makeCurrent(game.id);
    if (!loadGame(game.id)) saveGame(game);
    this.send(game.asked);
  }

  /** Takes up any change that another tab has stored, and reports whether there was one. */
  follow() {
    const [mine, stored] = [this.game, loadGame(this.game.id) ?? this.game];
    this.game = stored;
    if (JSON.stringify(recordOf(mine)) === JSON.stringify(recordOf(stored))) return false;
    this.send("show");
    return true;
  }

  /** @param {Partial<Game>} changes */
  save(changes) {
    this.game = changeGame(this.game, changes);
  }

  /**
   * @param {string} move
   * @param {Partial<Game>} [notes] to store with it
   */
  play(move, notes) {
    if (this.follow()) return;
    const { moves, rev } = this.game;
    this.save({ ...notes, moves: [...moves, move], rev: rev + 1, asked: undefined });
    this.send("", moves);
  }

  /** @param {Action} action is stored too, so that a reload sends it again */
  act(action) {
    if (this.follow()) return;
    this.save({ asked: action });
    this.send(action);
  }

  #drawOpening() {
    request("play", { type: "ballot", seed: this.game.seed }, ({ state, error }) => {
      notify(state?.name ?? error?.message, 8000);
      this.save(state ? { moves: state.moves, given: state.moves.length, rev: this.game.rev + 1 } : { terms: "" });
      this.send();
    });
  }

  #fetchHandicap() {
    const { rules, terms } = this.game;
    request("play", { type: "handicap", rules, fen: terms }, ({ state }) => {
      this.save(state ? { fen: state.fen, last: state.fen } : { terms: "" });
      this.send();
    });
  }

  /**
   * @param {Action | "" | "show"} action
   * @param {string[]} [confirmed] the moves to go back to if the server refuses the record
   * @returns {void}
   */
  send(action = "", confirmed) {
    if (this.game.terms === BALLOT && !this.game.given) return this.#drawOpening();
    if (this.game.rules && this.game.terms && !this.game.fen) return this.#fetchHandicap();
    const { left, think = 0 } = this.game;
    // The worker is asked too only once Master has had its time.
    const options = think ? { patience: (think + 1) * 1000 } : {};
    request(
      "play",
      { type: "play", game: recordOf(this.game), action, left },
      async (reply, still) => {
        // After a reconnect, the server tells again of a move that has been answered already.
        if (this.follow() || (reply.rev && reply.rev !== this.game.rev)) return;
        if (reply.error) this.save({ asked: undefined });
        if (reply.error?.code === "bad-record" && confirmed) {
          this.save({ moves: confirmed, rev: this.game.rev + 1 });
          reply.error.code = "bad-move";
        } else if (!reply.error) {
          const { fen, outcome = null } = reply.state;
          const changes = { ...reply.game, last: fen, outcome, undone: this.game.undone || action === "undo" };
          // A tab that only follows another must not write over what that one stores next.
          if (action !== "show") this.save({ ...changes, asked: undefined });
          countGame({ ...this.game, outcome });
        }
        await this.onReply(reply);
        if (reply.error?.code === "internal" || (action && reply.state?.thinking))
          still(wait(DEFER_MS)).then(() => this.send());
      },
      options,
    );
  }
}
