// One game, kept in step between storage, the server and other tabs. A move is
// stored before it is sent and an answer before it is shown.
import { request } from "../../lib/socket.js";
import { loadGame, makeCurrent, recordOf, saveGame } from "../../store/games.js";
import { countGame } from "../../store/results.js";
import { onStored } from "../../store/storage.js";

/** @import { Action, Game, Reply } from "../../lib/types.js" */

/** How long a tab leaves the computer's answer to the tab that made the move. */
const DEFER_MS = 2500;

export class Match {
  #undos = 0;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   * @param {(reply: Reply) => void} onReply
   */
  constructor(game, signal, onReply) {
    this.game = game;
    this.signal = signal;
    this.onReply = onReply;
    makeCurrent(game.id);
    if (!loadGame(game.id)) saveGame(game);
    onStored((key, elsewhere) => elsewhere && key === `game.${game.id}` && this.#follow(), signal);
  }

  /** Takes up any change that another tab has stored, and reports whether there was one. */
  #follow() {
    const [mine, stored] = [this.game, loadGame(this.game.id) ?? this.game];
    this.game = stored;
    if (JSON.stringify(recordOf(mine)) === JSON.stringify(recordOf(stored))) return false;
    this.send("show");
    return true;
  }

  /** @param {Partial<Game>} changes */
  save(changes) {
    const next = { ...this.game, ...changes };
    if (JSON.stringify(next) === JSON.stringify(this.game)) return;
    this.game = { ...next, updated: Date.now() };
    saveGame(this.game);
  }

  /** @param {string} move */
  play(move) {
    if (this.#follow()) return;
    const { moves, rev } = this.game;
    this.save({ moves: [...moves, move], rev: rev + 1, asked: undefined });
    this.send("", moves);
  }

  /** @param {Action} action is stored too, so that a reload sends it again */
  act(action) {
    this.save({ asked: action });
    this.send(action);
  }

  /**
   * @param {Action | "" | "show"} action
   * @param {string[]} [confirmed] the moves to go back to if the server refuses the record
   */
  send(action = "", confirmed) {
    this.#undos = action === "undo" ? this.#undos + 1 : 0;
    request("play", { type: "play", game: recordOf(this.game), action, steps: this.#undos }, (reply) => {
      this.#undos = 0;
      if (this.#follow()) return;
      if (reply.error) this.save({ asked: undefined });
      if (reply.error?.code === "bad-record" && confirmed) {
        this.save({ moves: confirmed, rev: this.game.rev + 1 });
        reply.error.code = "bad-move";
      } else if (!reply.error) {
        if (reply.id !== this.game.id || reply.rev !== this.game.rev) return;
        const { fen, outcome = null } = reply.state;
        const changes = { ...reply.game, last: fen, outcome, undone: this.game.undone || action === "undo" };
        // A tab that only follows another must not write over what that one stores next.
        if (action !== "show") this.save({ ...changes, asked: undefined });
        countGame({ ...this.game, outcome });
      }
      this.onReply(reply);
      if (reply.error?.code === "internal" || (action && reply.state?.thinking)) this.#resumeLater();
    });
  }

  #resumeLater() {
    const { rev } = this.game;
    setTimeout(() => !this.signal.aborted && rev === this.game.rev && this.send(), DEFER_MS);
  }
}
