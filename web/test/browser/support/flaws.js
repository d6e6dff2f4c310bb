// Checks of a layout. Each runs in the page, and returns a line for each flaw.

// Finds the texts that do not fit their boxes.
export function misfits() {
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement;
    // The engine's lines of moves are longer than any screen, and a projector shortens a name to the width of its board.
    if (!text.data.trim() || parent.closest("textarea, .unseen, .best, .tile p")) continue;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      if (box.matches(".scroll")) break;
      const holds = overflowX !== "visible" || box.matches("button, a.button, nav a, label, dialog, html");
      const clips = overflowY === "hidden" || box.matches("button, a.button");
      if (
        (holds && (left < edges.left - 1 || right > edges.right + 1)) ||
        (clips && (top < edges.top - 3 || bottom > edges.bottom + 3))
      )
        found.push(`cut off by ${box.localName}.${box.className}: ${text.data}`);
      if (overflowY === "auto") break;
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return found;
}

// Finds text under 14 pixels (12 in the bottom bar), and controls under 44. A board's squares are an eighth of its width.
export function tooSmall() {
  const found = [];
  const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    if (text.data.trim() && shown(parent) && !parent.closest("svg") && size < (parent.closest(".site nav") ? 12 : 14))
      found.push(`${size} pixels: ${text.data}`);
  }
  for (const control of document.querySelectorAll("button, a.button, nav a, summary, select, label:has(input)")) {
    const { width, height } = control.getBoundingClientRect();
    if (shown(control) && !control.closest(".board") && Math.min(width, height) < 43.5)
      found.push(`${Math.round(width)} by ${Math.round(height)}: ${control.ariaLabel ?? control.textContent}`);
  }
  return found;
}

// Finds notices that lie over a board or a clock, and parts of the play screen that rest half under the bottom bar.
export function covered() {
  if (document.querySelector("dialog[open]") || scrollY) return [];
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].flatMap((element) =>
      element.checkVisibility() ? { ...element.getBoundingClientRect().toJSON(), text: element.textContent } : [],
    );
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const over = boxes("#notices p").filter((notice) =>
    boxes("[role=grid], [data-clock]").some((box) => meet(notice, box)),
  );
  const [bar] = boxes(".site nav");
  const half = boxes("#play :is(button, a, #status)").filter((box) => meet(box, bar) && box.top < bar.top - 1);
  return [
    ...over.map(({ text }) => `over the board: ${text}`),
    ...half.map(({ text }) => `half under the bar: ${text}`),
  ];
}

// Walks a leg of the tour, and lists each flaw that the checks find, at the first stop that has it.
export async function flawsAlong(leg, visitor, ...checks) {
  const page = await visitor();
  const found = new Map();
  async function look(stop, at = page) {
    for (const check of checks)
      for (const flaw of await at.evaluate(check)) if (!found.has(flaw)) found.set(flaw, stop);
    if (process.env.TOUR_PICTURES)
      await at.screenshot({ path: `${process.env.TOUR_PICTURES}/${at.viewportSize().width}-${stop}.png` });
  }
  await leg(page, look, visitor);
  return [...found].map(([flaw, stop]) => `${stop}: ${flaw}`);
}
