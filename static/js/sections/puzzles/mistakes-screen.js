// The player's own mistakes as puzzles. The review's requests draw each position and judge each try.
import { showIdea } from "../../board/idea.js";
import { Table } from "../../board/table.js";
import { find, onActions, wait } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { request, stop, take } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";
import { say, who } from "../../lib/words.js";
import { turnAfter } from "../../store/games.js";
import { noteHelped, noteSolved, openMistakes } from "../../store/mistakes.js";
import { focusOnward, PAUSE_MS, wireBar } from "./bar.js";

/** @import { Status } from "../../board/types.js" */
/** @import { Reply } from "../../lib/types.js" */
/** @import { Mistake } from "../../store/mistakes.js" */

/**
 * @typedef {object} State
 * @property {Mistake[]} queue what is left for this visit, from the one on show
 * @property {"solving" | "busy" | "refuted" | "finished" | "empty"} phase
 * @property {number} hints asked for since the position was last set
 */

/** @param {Mistake} mistake */
const sideOf = ({ fen, moves }) => turnAfter(fen, moves.length - 1);

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#puzzles", main);
  /** @type {State} */
  let state = { queue: openMistakes(), phase: "busy", hints: 0 };
  const table = new Table(root, signal, judge);

  /**
   * Asks about the position before the mistake. It never ends if it is overtaken or refused.
   * @param {object} fields
   * @param {"play" | "review"} lane
   * @returns {Promise<Reply>}
   */
  function ask(fields, lane = "play") {
    const { fen, moves } = state.queue[0];
    return new Promise((resolve) =>
      request(lane, { fen, moves, ply: moves.length - 1, ...fields }, (reply) => {
        if (!reply.error) return resolve(reply);
        tell({ title: say("js.puzzles.own.unreadable"), detail: reply.error.message, tone: "urgent" });
        draw({ phase: "finished" });
      }),
    );
  }

  /** @param {Status} status */
  const tell = (status) => table.show({ status });

  /**
   * @param {string[]} branch played in place of the mistake; with none, the board takes a move
   * @param {Status} status
   * @returns {Promise<import("../../lib/requests.js").Still>} for what is to follow it
   */
  async function look(branch, status) {
    const { table: view } = await ask({ type: "review-look", branch, open: !branch.length });
    const still = take("play");
    await still(table.show({ ...view, status }, { bottom: sideOf(state.queue[0]), silent: branch.length > 1 }));
    return still;
  }

  async function pose() {
    const [mistake] = state.queue;
    stop("review");
    showIdea(table);
    if (!mistake) return finish();
    table.expect(say("js.board.look-waits"));
    draw({ phase: "busy", hints: 0 });
    const title = say("js.puzzles.own.task", { ...who(sideOf(mistake)), you: true });
    await look([], {
      title,
      detail: say("js.puzzles.own.played", mistake.moves[mistake.moves.length - 1]),
      tone: "ready",
    });
    draw({ phase: "solving" });
  }

  function finish() {
    stop("play");
    const left = openMistakes().length;
    const [title, detail] = left
      ? [say("js.puzzles.own.done"), say("js.puzzles.own.later", left)]
      : [say("js.puzzles.own.none"), say("js.puzzles.own.how")];
    table.show({ ...table.firstView, status: { title, detail, tone: "calm" } }, { bottom: "dark" });
    draw({ phase: "empty" });
  }

  /** @param {string} move */
  async function judge(move) {
    const [mistake] = state.queue;
    draw({ phase: "busy", hints: 0 });
    await look([move], { title: say("js.puzzles.own.judging"), detail: "", tone: "calm" });
    const { good, title, text, line, idea } = (
      await ask({ type: "review-try", move, better: mistake.better }, "review")
    ).state;
    if (good) noteSolved(mistake);
    else noteHelped(mistake);
    draw({ phase: good ? "finished" : "refuted" });
    sound(good ? "win" : "refuse");
    const status = { title, detail: text, tone: good ? "good" : "urgent" };
    let still = take("play");
    await still(tell(status));
    showIdea(table, idea);
    for (let plies = 2; line[0] === move && plies <= line.length; plies++) {
      await still(wait(PAUSE_MS.wrong));
      still = await look(line.slice(0, plies), status);
      showIdea(table, idea);
    }
  }

  /** The squares that the hints so far have given away. */
  const hinted = () =>
    state.hints ? state.queue[0].better.split(/[-x]/).slice(0, state.hints > 1 ? undefined : 1) : [];

  function hint() {
    noteHelped(state.queue[0]);
    draw({ hints: state.hints + 1 });
    const detail =
      state.hints > 1
        ? say("js.puzzles.own.hint-move", state.queue[0].better)
        : say("js.puzzles.own.hint-piece", hinted()[0]);
    tell({ title: say("js.puzzles.own.hint"), detail, tone: "ready" });
  }

  function next() {
    draw({ queue: state.queue.slice(1), hints: 0 });
    pose();
  }

  /** @param {Partial<State>} changes */
  function draw(changes) {
    state = { ...state, ...changes };
    const { phase } = state;
    if (phase !== "busy") delete root.dataset.waiting;
    table.board.point(hinted().join("-") || undefined);
    table.controls(
      {
        undo: phase === "refuted",
        next: phase === "finished",
        ".actions": phase !== "empty",
        ".status a": phase === "empty",
      },
      { hint: phase !== "solving", analyse: phase !== "finished" },
    );
    focusOnward(table, phase);
  }

  wireBar(root, signal, () => go("/puzzles?theme=all"));
  onActions(root, {
    hint,
    next,
    skip: next,
    undo: pose,
    analyse() {
      const { fen, moves } = state.queue[0];
      go(`/analysis#${new URLSearchParams({ ...(fen && { fen }), moves: moves.join(",") })}`);
    },
  });
  pose();
}
