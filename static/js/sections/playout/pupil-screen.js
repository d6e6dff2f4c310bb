// A set of puzzles that came by link, as the pupil plays it. The whole set is in the address's fragment.

import { find, mark, onActions } from "../../lib/dom.js";
import { openDialog } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { request } from "../../lib/socket.js";
import { facts, say } from "../../lib/words.js";
import { noteInSet, resultsOf, solvedIn } from "../../store/sets.js";
import { onSettled } from "../../store/storage.js";
import { PlayOut } from "./play-out.js";

/** @import { Puzzle } from "../../store/set-draft.js" */

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#pupil", main);
  const [{ pathname }, code] = [location, location.hash.slice(1)];
  addEventListener("hashchange", () => location.pathname === pathname && go(location.href), { signal });
  request("view", { type: "set-read", code }, ({ state, error }) => {
    if (state) return play(root, signal, code, state);
    find(".table", root).hidden = true;
    find("article", root).hidden = false;
    find(".problem", root).textContent = error?.message ?? "";
  });
}

/** @type {(root: HTMLElement, signal: AbortSignal, code: string, set: {title: string, puzzles: Puzzle[]}) => void} */
function play(root, signal, code, { title, puzzles }) {
  const count = puzzles.length;
  const solved = () => solvedIn({ results: resultsOf(code) });
  let index = 0;
  const board = new PlayOut(root, signal, (event) => {
    noteInSet({ code, title, count }, index, event === "found");
    return event === "found" && solved() === count ? say("js.playout.all-solved") : undefined;
  });
  const numbers = puzzles.map((_, i) =>
    Object.assign(document.createElement("button"), { value: String(i), textContent: say("join.text", i + 1) }),
  );

  /** @param {number} from The first puzzle that is still to solve comes next, going round. If there is none, that one does. */
  function unsolved(from) {
    const [results, order] = [resultsOf(code), puzzles.map((_, i) => (from + i) % count)];
    return order.find((i) => (results[i] ?? "tried") === "tried") ?? order[0];
  }

  /** @param {number} wanted */
  function open(wanted, resume = false) {
    index = wanted;
    board.open({ fen: puzzles[index].fen, code, index }, resume);
    draw();
  }

  function draw() {
    const results = resultsOf(code);
    find(".place", root).textContent = facts(
      say("js.playout.place", index + 1, count),
      say("js.playout.solved", solved()),
    );
    numbers.forEach((button, i) => {
      mark(button, "data-result", results[i]);
      mark(button, "aria-current", i === index && "step");
      button.ariaLabel = say(`js.playout.number.${results[i] ?? "open"}`, i + 1);
    });
  }

  const next = () => open(unsolved(index + 1));
  onActions(root, {
    next,
    skip: next,
    async list() {
      const chosen = openDialog(find("#set-list", root));
      numbers[index].focus();
      if (await chosen) open(Number(await chosen));
    },
  });
  onSettled(/^set\./, draw, signal);
  find(".numbers", root).replaceChildren(...numbers);
  find("[data-copy]", root).setAttribute("href", `/puzzles/new-set#copy=${code}`);
  if (title) {
    find("h1", root).textContent = title;
    document.title = say("js.lib.title", title);
  }
  const { kept } = board;
  open(kept?.code === code ? (kept.index ?? 0) : unsolved(0), true);
}
