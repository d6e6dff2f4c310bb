// One opening: its main line and its traps, on a board that steps through them.

import { wireLooking } from "../../board/look.js";
import { Table } from "../../board/table.js";
import { find, findAll, onActions, wait } from "../../lib/dom.js";
import { request } from "../../lib/socket.js";
import { say } from "../../lib/words.js";
import { onSettled } from "../../store/storage.js";
import { playBallot } from "./ballot.js";
import { progressOf } from "./progress.js";

/** A trap is played out at this pace. */
const MOVE_MS = 1100;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#opening", main);
  const { opening = "" } = root.dataset;
  const table = new Table(root, signal, () => {});
  const lines = /** @type {HTMLButtonElement[]} */ (findAll("[data-do=line]", root));
  let state = { line: lines[0], ply: Number(lines[0].dataset.ply) };
  const moves = () => state.line.value.split(" ");

  /** @type {(line: HTMLButtonElement, ply: number, playing?: boolean) => void} While playing, it goes on to the end of the line. */
  function show(line, ply, playing) {
    state = { line, ply };
    draw();
    table.expect(say("js.board.look-waits"));
    request(
      "view",
      { type: "opening-look", moves: moves(), ply, side: "dark" },
      async ({ table: view, error }, still) => {
        if (error) return table.say(error.message);
        const status = { title: line.textContent ?? "", detail: line.dataset.text ?? "", tone: "calm" };
        await still(table.show({ ...view, status }));
        if (playing && ply < moves().length) still(wait(MOVE_MS)).then(() => show(line, ply + 1, true));
      },
    );
  }

  function draw() {
    const [atStart, atEnd] = [state.ply === 0, state.ply === moves().length];
    for (const line of lines) line.ariaPressed = String(line === state.line);
    table.controls({}, { first: atStart, back: atStart, forward: atEnd, last: atEnd });
    find("[data-analyse]", root).setAttribute("href", `/analysis#moves=${moves().join(",")}&at=${state.ply}`);
    find(".progress", root).textContent = progressOf({ opening });
  }

  wireLooking(
    root,
    () => ({ ply: state.ply, length: moves().length }),
    (ply) => show(state.line, ply ?? moves().length),
  );
  onActions(root, {
    ballot: () => playBallot(root, opening),
    line(button) {
      find(".frame", root).scrollIntoView({ block: "nearest" });
      show(button, Number(button.dataset.ply), button !== lines[0]);
    },
  });
  onSettled(/^drill\./, draw, signal);
  table.show(table.firstView, { silent: true });
  draw();
}
