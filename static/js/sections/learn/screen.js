// The course: one step at a time, named by the address.
import { Table } from "../../board/table.js";
import { find, findAll, mark, onActions, wait } from "../../lib/dom.js";
import { announce, notify, openDialog } from "../../lib/messages.js";
import { rename } from "../../lib/router.js";
import { request } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";
import { say, sentences } from "../../lib/words.js";
import { doneAt, nextStep, noteDone } from "../../store/lessons.js";
import { forgetForTab, keepForTab, keptForTab } from "../../store/storage.js";

/**
 * @typedef {object} State
 * @property {string} id of the step
 * @property {boolean} [other] it is played from the other side
 * @property {string[]} moves on the board
 * @property {string[]} before the moves before the player's latest
 * @property {"found" | "missed"} [verdict]
 * @property {boolean} [earlier] the fault lies before the player's latest move
 * @property {string} [answer] a right move, while the player is to find one
 * @property {boolean} [showing] the player has asked to see it
 */

const REPLY_PAUSE_MS = 550;
/** Under this key the tab keeps the step that is under way, so that a reload does not start it again. */
const PLACE = "place.course";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#course", main);
  const { pathname } = location;
  const steps = findAll("[data-chapter] button", root);
  const idOf = (/** @type {HTMLElement} */ step) => step.getAttribute("value") ?? "";
  const ids = steps.map(idOf);
  /** @type {State} */
  let state = { id: ids[0], moves: [], before: [] };
  const table = new Table(root, signal, (move) => send(state.id, state.other, [...state.moves, move], state.moves));

  const isFinished = () => ids.every(doneAt);

  /** @type {(id: string, other?: boolean, moves?: string[], before?: string[]) => void} */
  function send(id, other = false, moves = [], before = moves) {
    keepForTab(PLACE, { id, other, moves, before });
    if (before === moves) table.expect(say("js.board.look-waits"));
    request(
      "play",
      { type: "lesson", lesson: id, other, moves },
      async ({ table: view, more, error, ...reply }, still) => {
        if (error || reply.state.verdict === "found") forgetForTab(PLACE);
        else if (reply.state.answer) keepForTab(PLACE, { id, other, moves: reply.state.moves, before });
        if (error) return notify(error.message, 8000);
        const wasFinished = isFinished();
        if (reply.state.verdict === "found" && !other) noteDone(id);
        if (id !== state.id) rename(`${pathname}#${id}`);
        const ending =
          reply.state.verdict === "found" &&
          isFinished() &&
          (!wasFinished || id === ids.at(-1)) &&
          say("js.learn.finished");
        if (ending) view.status.detail = sentences(view.status.detail, ending);
        await still(table.show(view));
        draw({ id, other, before, ...reply.state });
        if (state.verdict) sound(state.verdict === "found" ? "win" : "refuse");
        if (more) await wait(REPLY_PAUSE_MS);
      },
    );
  }

  /** @param {State} next */
  function draw(next) {
    state = next;
    const { id, moves, before, verdict, answer, showing } = state;
    const chapter = /** @type {HTMLElement} */ (steps[ids.indexOf(id)].parentElement);
    const own = findAll("button", chapter).map(idOf);
    find(".place", root).textContent = say(
      "js.learn.place",
      chapter.dataset.name ?? "",
      own.indexOf(id) + 1,
      own.length,
    );
    find(".segments", root).replaceChildren(
      ...own.map((each) => {
        const segment = document.createElement("i");
        const done = doneAt(each) && (each !== id || verdict === "found");
        mark(segment, "data-done", !!done && "true");
        mark(segment, "data-here", !done && each === id && "true");
        return segment;
      }),
    );
    for (const step of steps) {
      mark(step, "aria-current", idOf(step) === id && "step");
      find(".badge", step).hidden = !doneAt(idOf(step));
    }
    const [found, missed, last] = [verdict === "found", verdict === "missed", id === ids.at(-1)];
    const { practice, classic } = steps[ids.indexOf(id)].dataset;
    mark(find("[data-do=practise]", root), "href", practice);
    table.controls(
      {
        hint: !verdict,
        undo: missed,
        other: classic !== undefined && (found || (!verdict && moves.length <= 1)),
        practise: found && practice,
        next: found && !last,
        play: found && last,
        restart: found || (missed ? before : moves).length > 1,
      },
      { hint: !answer },
    );
    table.board.point(showing ? answer : "");
    if (showing) announce(say("js.learn.answer", answer ?? ""));
    if (verdict && table.board.grid.contains(document.activeElement))
      find(".buttons > .primary:not([hidden])", root).focus({ preventScroll: true });
    root.dataset.shown = "";
    mark(root, "data-verdict", verdict);
  }

  /** Opens the step or chapter that the address names, or else the next one to do. A step that is under way goes on. */
  function open() {
    const name = location.hash.slice(1);
    const first = steps.find((step) => step.parentElement?.dataset.chapter === name);
    const place = keptForTab(PLACE);
    if (place?.moves?.length && ids.includes(place.id) && [place.id, ""].includes(name))
      send(place.id, place.other, place.moves, place.before);
    else if (ids.includes(name) || first) send(first && !ids.includes(name) ? idOf(first) : name);
    else if (isFinished()) showEnding();
    else send(nextStep(ids));
  }

  function showEnding() {
    const { board } = table.firstView;
    const status = { title: say("js.learn.finished-title"), detail: say("js.learn.finished"), tone: "good" };
    table.show({ board: { ...board, paths: undefined, idle: status.detail }, status });
    draw({ id: ids[ids.length - 1], moves: [], before: [], verdict: "found" });
  }

  onActions(root, {
    hint: () => draw({ ...state, showing: true }),
    undo: () => send(state.id, state.other, state.before.slice(0, state.earlier ? -2 : undefined)),
    restart: () => send(state.id, state.other),
    other: () => send(state.id, !state.other),
    next: () => send(ids[ids.indexOf(state.id) + 1]),
    async steps() {
      const chosen = openDialog(find("#steps", root));
      steps[ids.indexOf(state.id)].focus();
      if (await chosen) send(await chosen);
    },
  });
  addEventListener("hashchange", () => location.pathname === pathname && open(), { signal });
  open();
}
