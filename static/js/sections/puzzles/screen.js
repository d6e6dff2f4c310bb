// One puzzle at a time: sends each try, plays out what the server makes of it, and asks for the next.
import { showIdea } from "../../board/idea.js";
import { Table } from "../../board/table.js";
import { find, findAll, mark, onActions, wait } from "../../lib/dom.js";
import { notify, openDialog } from "../../lib/messages.js";
import { go, rename } from "../../lib/router.js";
import { iframeFor, offer, wireSharing } from "../../lib/share.js";
import { request } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";
import { say, sentences } from "../../lib/words.js";
import { isDaySolved, noteDay, today } from "../../store/daily.js";
import { puzzleRating } from "../../store/puzzle-rating.js";
import { dueIds, exportPuzzles, noteSolved, noteTried, seenIds } from "../../store/puzzles.js";
import { focusOnward, PAUSE_MS, wireBar } from "./bar.js";

/** @import { View } from "../../board/types.js" */
/** @import { Reply } from "../../lib/types.js" */

/**
 * @typedef {object} State
 * @property {{id: string, difficulty: number, mode: string, day?: number}} puzzle with the day whose puzzle it is
 * @property {"solving" | "right" | "wrong" | "refuted" | "finished" | "busy"} phase "busy" while a request is on its way
 * @property {number} turn how many moves the solver has found
 * @property {number} hints asked for in this turn, not counting the theme
 * @property {boolean} themeTold
 * @property {boolean} [done] it is the day's, and was solved before it was set
 * @property {number[]} [point] the squares of a hint
 * @property {import("../../board/idea.js").Idea} [idea] of a solved puzzle
 * @property {string} [playOn] an address
 * @property {string} [analyse] an address
 */

const ANY_THEME = "all";
/** With the id of every puzzle seen, so many still fit in one message. */
const MOST_DUE = 200;

/** @type {Set<string>} The puzzles left since the page was loaded, the latest last. Skipping one stores nothing. */
const left = new Set();
/** @type {Set<string>} Those of them that had come back, and were put off. */
const putOff = new Set();

/**
 * @param {string} theme
 * @param {string} [leaving] the id of the puzzle on show
 */
function wishFor(theme, leaving) {
  const all = exportPuzzles();
  const due = dueIds(all);
  if (leaving) {
    left.delete(leaving);
    left.add(leaving);
    if (due.includes(leaving)) putOff.add(leaving);
  }
  const seen = [...seenIds(all).filter((id) => !left.has(id)), ...left];
  return {
    theme,
    rating: puzzleRating(all).rating,
    again: due.filter((id) => !putOff.has(id)).slice(0, MOST_DUE),
    seen,
  };
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#puzzles", main);
  const themes = /** @type {HTMLSelectElement} */ (find(".themes select", root));
  const { id = "", difficulty, mode = "", daily, day, waiting } = root.dataset;
  /** @type {(puzzle: State["puzzle"]) => State} */
  const opening = (puzzle) => ({ puzzle, phase: "solving", turn: 0, hints: 0, themeTold: themes.value !== ANY_THEME });
  // The page comes with the puzzle of the day in UTC, which may not be the player's day.
  const sameDay = Number(day) === today();
  let state = opening({ id, difficulty: Number(difficulty), mode, day: sameDay && id === daily ? today() : undefined });
  let provisional = waiting !== undefined || (mode === "daily" && !sameDay);
  const table = new Table(root, signal, (move) => play({ move }));
  const onSet = wireBar(root, signal, next);

  /** @type {(puzzle: State["puzzle"], view: View, options: {bottom?: string, silent?: boolean}) => Promise<void>} */
  function set(puzzle, view, options) {
    const done = puzzle.mode === "daily" && !!puzzle.day && isDaySolved(puzzle.day);
    const status = done
      ? { title: say("js.puzzles.done"), detail: say("js.puzzles.done-how"), tone: "good" }
      : view.status;
    draw({ ...opening(puzzle), done });
    onSet();
    return table.show({ ...view, status }, options);
  }

  function setDaily() {
    const day = today();
    table.board.lock();
    request("play", { type: "puzzle-next", day }, ({ error, table: view, state: chosen }) => {
      if (error) return notify(sentences(error.message, say("js.puzzles.reload")));
      provisional = false;
      return set({ id: chosen.id, difficulty: chosen.difficulty, mode, day }, view, { bottom: chosen.side });
    });
  }

  /** @param {Pick<State, "phase" | "turn">} frame all that is known of a position; the puzzle stays */
  const enter = (frame) => draw({ puzzle: state.puzzle, themeTold: state.themeTold, hints: state.hints, ...frame });

  /** @param {{move?: string, turn?: number}} fields of a request that changes the position */
  function play(fields) {
    if (!fields.move) table.expect(say("js.board.look-waits"));
    state.hints = 0;
    enter({ phase: "busy", turn: state.turn });
    send(fields);
  }

  /** @param {object} fields */
  function send(fields) {
    const { id, difficulty, day } = state.puzzle;
    /** @type {Reply[]} */
    const frames = [];
    request("play", { type: "puzzle", puzzle: id, turn: state.turn, ...fields }, async (reply, still) => {
      if (reply.error) return notify(sentences(reply.error.message, say("js.puzzles.reload")));
      frames[reply.state.frame] = reply; // a reconnect sends them again
      if (reply.more) return;
      const { phase, point } = reply.state;
      if (phase === "finished") noteSolved(id, difficulty);
      else if (phase === "refuted" || point) noteTried(id, difficulty);
      if (phase === "finished" && day) noteDay(day);
      for (const { table: view, state: frame, more } of frames) {
        await still(table.show(view, { silent: more && frame.frame > 0 }));
        enter(frame);
        if (frame.frame === 0 && frame.phase === "wrong") sound("refuse");
        if (more) await still(wait(frame.phase === "wrong" ? PAUSE_MS.wrong : PAUSE_MS.right));
      }
      if (phase === "finished") sound("win");
    });
  }

  function hint() {
    const tellTheme = !state.themeTold && state.turn === 0;
    state.themeTold = true;
    send(tellTheme ? { tellTheme } : { hint: Math.min(++state.hints, 2) });
  }

  function next() {
    const wish = wishFor(themes.value, provisional ? undefined : state.puzzle.id);
    table.expect(say("js.board.look-waits"));
    enter({ phase: "busy", turn: state.turn });
    request("play", { type: "puzzle-next", ...wish }, async ({ error, table: view, state: chosen }, still) => {
      if (error) return notify(sentences(error.message, say("js.puzzles.reload")));
      if (wish.again.includes(chosen.id)) view.status.detail = say("js.puzzles.again");
      if (!provisional) history.pushState(null, "", location.href);
      provisional = false;
      rename(`/puzzles/${chosen.id}${wish.theme === ANY_THEME ? "" : `?theme=${wish.theme}`}`);
      await still(set({ id: chosen.id, difficulty: chosen.difficulty, mode: "rated" }, view, { bottom: chosen.side }));
    });
  }

  /** @param {State} changed */
  function draw(changed) {
    state = changed;
    const [finished, undo] = [state.phase === "finished", state.phase === "refuted"];
    root.dataset.id = state.puzzle.id;
    root.toggleAttribute("data-waiting", provisional);
    for (const choice of findAll(".levels button", root)) {
      mark(choice, "aria-pressed", String(choice.dataset.do === state.puzzle.mode));
    }
    if (state.puzzle.mode === "rated") {
      find("h1", root).textContent = say("js.puzzles.title");
      document.title = say("js.lib.title", say("js.puzzles.title"));
    }
    table.board.point(state.point?.join("-"));
    showIdea(table, state.idea);
    table.controls(
      { undo, next: finished || state.done, hint: !finished, playOn: finished, skip: !finished, analyse: finished },
      { hint: state.phase !== "solving", playOn: !state.playOn },
    );
    focusOnward(table, state.phase);
  }

  wireSharing(root);
  themes.addEventListener("change", next);
  onActions(root, {
    hint,
    next,
    skip: next,
    undo: () => play({}),
    restart() {
      if (state.phase === "finished") onSet();
      play({ turn: 0 });
    },
    playOn: () => go(state.playOn ?? ""),
    analyse: () => go(state.analyse ?? ""),
    share() {
      offer(root, {
        link: `${location.origin}/puzzles/${state.puzzle.id}`,
        embed: iframeFor(`puzzle=${state.puzzle.id}`),
      });
      openDialog(find("#puzzle-link", root));
    },
  });
  // After a link has been followed, no page load has told a screen reader where it is.
  set(state.puzzle, table.firstView, { silent: provisional || document.activeElement !== main });
  if (provisional) (mode === "daily" ? setDaily : next)();
}
