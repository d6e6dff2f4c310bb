// The viewer that other sites frame. It shows the game in its address's fragment, and uses no storage and no cookie.

import { closest, find, findAll, mark, onActions, parse, wait } from "./lib/dom.js";
import { facts, learnWords, pieceName, say } from "./lib/words.js";
import { unpack } from "./sections/analysis/link.js";

/**
 * @typedef {{at: string, before: number, next?: number, pieces: Record<string, string[]>, trail?: string[], said?: string}} Step
 * @typedef {{title: string, detail: string, cells: string[], bottom: string, puzzle?: boolean, steps: Step[], html: string}} Showing as web/embed writes it
 */

/** The server reads only a few files at once for an address, and a page may have many viewers. */
const [TRIES, RETRY_MS] = [10, 600];
/** A finger that moves so far sideways has swiped. */
const SWIPE_PIXELS = 30;

/** @type {Record<string, string>} The action of each key. */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  ArrowUp: "above",
  ArrowDown: "below",
  f: "flip",
};

const { lang, dataset } = document.documentElement;
const [stage, list] = [find(".stage"), find(".scroll")];

/** @type {(fields: URLSearchParams) => Promise<Showing>} It fails with a message for the reader. */
async function read(fields) {
  const pdn = fields.get("pdn");
  const body = pdn === null ? String(fields) : await unpack(pdn);
  const address = `/embed/read?${new URLSearchParams({ as: pdn === null ? "fields" : "pdn", lang, set: dataset.set ?? "" })}`;
  for (let tries = 1; ; tries++) {
    const answer = await fetch(address, { method: "POST", body, credentials: "omit" })
      .then((response) => response.json())
      .catch(() => ({ error: { message: say("js.embed.unreachable") } }));
    if (!answer.error) return answer;
    if (answer.error.code !== "busy" || tries === TRIES) throw new Error(answer.error.message);
    await wait(RETRY_MS * (0.5 + Math.random()));
  }
}

/** @type {(showing: Showing, state: {step: number, bottom: string}) => void} */
function draw({ cells, steps }, { step, bottom }) {
  const { pieces, trail = [] } = steps[step];
  const kinds = Object.entries(pieces);
  findAll(".board > * > *", stage).forEach((cell, i) => {
    const square = cells[bottom === "dark" ? 63 - i : i];
    mark(cell, "data-square", square);
    mark(cell, "data-piece", kinds.find(([, squares]) => squares.includes(square))?.[0]);
    mark(cell, "data-trail", trail.includes(square) && "via");
  });
  const inWords = kinds.map(([kind, squares]) => say("js.embed.pieces", pieceName(kind), squares.join(" ")));
  mark(find(".board", stage), "aria-label", facts(...inWords));
  for (const button of findAll("[data-step]", list))
    mark(button, "aria-current", button.dataset.step === `${step}` && "step");
  for (const name of ["first", "back"]) mark(find(`[data-do=${name}]`), "aria-disabled", !step && "true");
  for (const name of ["forward", "last"]) mark(find(`[data-do=${name}]`), "aria-disabled", !steps[step].next && "true");
  // Only the list moves. Scrolling a move into view would move the other site's page too.
  const current = findAll("[aria-current]", list)[0];
  if (current) current.hidden = false;
  list.scrollTop = current?.offsetTop ?? 0;
}

/** @type {(showing: Showing, fields: URLSearchParams) => void} */
function show(showing, fields) {
  const { steps, puzzle } = showing;
  const state = {
    step: Math.max(
      steps.findIndex(({ at }) => at === fields.get("at")),
      0,
    ),
    bottom: showing.bottom,
  };
  find("h1").textContent = document.title = showing.title;
  find("#detail").textContent = showing.detail;
  mark(find("#open"), "href", puzzle ? `/puzzles/${fields.get("puzzle")}` : `/analysis${location.hash}`);
  list.append(parse(showing.html));
  for (const button of findAll("[data-step]", list)) button.hidden = !!puzzle;
  stage.hidden = find(".panel").hidden = false;

  /** @param {number | undefined} step */
  function goTo(step) {
    if (step === undefined || !steps[step]) return;
    if (puzzle) for (const button of findAll("[data-step]", list).slice(0, step)) button.hidden = false;
    draw(showing, Object.assign(state, { step }));
    find("#said").textContent = facts(steps[step].said, findAll(`[data-after="${step}"]`, list)[0]?.textContent);
  }
  /** @type {(step: number) => number} */
  const endOf = (step) => (steps[step].next ? endOf(steps[step].next) : step);
  /** @type {Record<string, () => unknown>} */
  const actions = {
    first: () => goTo(0),
    back: () => goTo(steps[state.step].before),
    forward: () => goTo(steps[state.step].next),
    last: () => goTo(endOf(state.step)),
    // These follow the list, and so lead into the variations.
    above: () => goTo(state.step - 1),
    below: () => goTo(state.step + 1),
    flip: () => draw(showing, Object.assign(state, { bottom: state.bottom === "dark" ? "light" : "dark" })),
  };
  onActions(find(".viewer"), actions);
  list.onclick = (event) => goTo(Number(closest(event, "[data-step]")?.dataset.step));
  addEventListener("keydown", (event) => {
    const action = actions[KEYS[event.key] ?? KEYS[event.key.toLowerCase()]];
    // In the list, Up and Down scroll a long comment.
    const scrolls = event.target === list && /^Arrow(Up|Down)$/.test(event.key);
    if (!action || scrolls || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  // A swipe turns the page as in a book, and a tap goes the way of its half of the board.
  stage.onpointerdown = (down) => {
    stage.onpointerup = ({ clientX }) => {
      stage.onpointerup = null;
      const { left, width } = stage.getBoundingClientRect();
      const swiped = Math.abs(clientX - down.clientX) >= SWIPE_PIXELS;
      if (down.button === 0)
        actions[(swiped ? clientX < down.clientX : clientX > left + width / 2) ? "forward" : "back"]();
    };
  };
  draw(showing, state);
}

learnWords(JSON.parse(find("#words").textContent ?? ""), lang);
addEventListener("hashchange", () => location.reload());
const asked = new URLSearchParams(location.hash.slice(1));
read(asked).then(
  (showing) => show(showing, asked),
  (error) => {
    find("#detail").textContent = error.message;
  },
);
