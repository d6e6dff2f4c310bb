// A walk through every screen and dialog that reads none of their words, so that it works in any language.
import { fixture, store } from "./stored.js";
import { board, expect, play, ready, settled, square } from "./test.js";

const SHOT = "B:WK4,24,25,26,30,32:B1,2,3,14,16,18";
const PDN = '[Black "1"] [White "2"] 1. 11-15 {3} 23-19 (22-18) 1-0\n[Black "4"] 1. 11-19 0-1\n[Black "5"] 1. 9-13 *';

export const press = (page, action) => page.locator(`[data-do=${action}]:visible`).first().click();
const choose = (page, value) => page.locator(`dialog[open] button[value="${value}"]`).click();
const appears = (page, selector) => expect(page.locator(selector).first()).toBeVisible();

async function dialog(page, look, action, inside) {
  await press(page, action);
  await appears(page, "dialog[open]");
  await inside?.();
  await look(action);
  await page.keyboard.press("Escape");
}

// Each leg takes a page, a function to call with a name at each stop, and one that opens another person's page.
export const tour = {
  async play(page, look) {
    await page.goto("/?vs=champion");
    await ready(page);
    await square(page, 1).click();
    await look("refused");
    await page.locator("[data-open=settings]").click();
    await look("settings");
    await page.keyboard.press("Escape");
    await dialog(page, look, "new", () => page.locator("dialog[open] summary").click());
    await dialog(page, look, "more");
    await square(page, 11).press("?");
    await look("keys");
    await page.goto("/?vs=friend&clock=180&increment=2");
    await play(page, "11-15", "22-18");
    await press(page, "hint");
    await press(page, "hint");
    await appears(page, ".routes *");
    await look("clocks");
    await page.goto("/?vs=easy");
    await play(page, "11-15");
    await ready(page);
    await press(page, "more");
    await choose(page, "resign-dark");
    await look("resigning");
    await choose(page, "yes");
    await appears(page, "[data-do=again]");
    await look("result");
    for (const path of ["record", "games", "nowhere"]) {
      await page.goto(`/${path}`, { waitUntil: "networkidle" });
      await look(path);
    }
  },

  async coach(page, look) {
    await page.goto(`/review#${new URLSearchParams({ fen: SHOT, moves: "14-17,25-22,18x25,30x21x14" })}`);
    await appears(page, "[data-do=moment]");
    await look("review");
    for (const action of ["why", "better", "try"]) {
      await press(page, action);
      await look(action);
    }
    for (const path of ["puzzles", "puzzles?theme=shot", "puzzles/your-mistakes", "learn"]) {
      await page.goto(`/${path}`);
      if (path.endsWith("mistakes")) await appears(page, "#puzzles:not([data-waiting])");
      else await settled(page).then(() => press(page, "hint"));
      await look(path.replace(/\W/g, "-"));
    }
    await dialog(page, look, "steps");
    await page.goto("/learn/rules");
    await look("rules");
    await page.goto("/learn/rules/russian");
    await look("russian-rules");
  },

  async openings(page, look) {
    await page.goto("/openings");
    await appears(page, ".picture[aria-label]");
    await look("openings");
    await page.goto("/openings/11-15_23-18_8-11");
    await appears(page, "[data-do=line][aria-pressed]");
    await look("opening");
    await dialog(page, look, "ballot");
    await page.goto("/openings/drill#opening=11-15_23-18_8-11&side=light");
    await play(page, "21-17");
    await appears(page, "[data-do=undo]:visible");
    await look("drill");
  },

  async training(page, look) {
    const sets = Object.entries(fixture("sets-v1.json")).map(([key, value]) => [key, { ...value, title: "6" }]);
    await store(page, Object.fromEntries(sets));
    await page.goto("/learn/today");
    await appears(page, ".plan li");
    await look("today");
    await page.goto("/learn#paynes-draw");
    await ready(page);
    await look("classic");
    await page.goto("/learn/endings#material=one-one&aim=draw&fen=B:WK14:BK6");
    await play(page, "6-9");
    await appears(page, "[data-do=undo]");
    await look("trainer");
    await page.goto("/puzzles/new-set");
    await appears(page, "[data-try][href]");
    await look("setter");
    await dialog(page, look, "pick");
    await page.locator("[data-try]").press("Enter");
    await ready(page);
    await look("pupil");
    await dialog(page, look, "list");
  },

  async desk(page, look) {
    await page.goto("/games");
    await look("no-games");
    await press(page, "open");
    await page.locator("dialog[open] textarea").fill(PDN);
    await look("import");
    await press(page, "paste");
    await appears(page, "main a[href*='n=1']");
    await look("file");
    await page.goto("/analysis");
    await play(page, "11-15");
    await page.locator("[name=engine]").check();
    await appears(page, "[data-do=line]");
    await press(page, "study");
    await press(page, "annotate");
    await look("analysis");
    await page.locator("[name=search]").check();
    await appears(page, "[data-do=book]");
    await look("book");
    for (const action of ["set-up", "more", "tags"]) await dialog(page, look, action);
    for (const item of ["play-on", "share"]) {
      await press(page, "more");
      await choose(page, item);
      await appears(page, "dialog[open]:not(#board-menu)");
      await look(item);
      await page.keyboard.press("Escape");
    }
  },

  async online(page, look, person) {
    await page.goto("/?vs=anyone");
    await appears(page, "[data-do=meanwhile]");
    await look("anyone");
    await press(page, "stop-seeking");
    await page.goto("/?vs=online&side=dark&clock=300&increment=3");
    await appears(page, "[data-do=copy]:visible");
    await look("invite");
    const guest = await person();
    await guest.goto(page.url());
    await appears(guest, "[data-do=join]");
    await look("invited", guest);
    await press(guest, "join");
    await play(page, "11-15");
    await play(guest, "23-19");
    await press(guest, "draw");
    await choose(guest, "yes");
    await appears(page, "[data-do=accept]");
    await look("offer");
    await press(page, "accept");
    await expect(board(page)).toHaveAttribute("data-result", "draw");
    await look("drawn");
    await dialog(page, look, "more");
  },

  async tournament(page, look, person) {
    await page.goto("/tournament");
    await page.locator("[name=called]").fill("2027");
    await look("new-tournament");
    await page.keyboard.press("Enter");
    await appears(page, ".adding");
    const guest = await person();
    await guest.goto(page.url());
    await guest.locator(".joining input").fill("1".repeat(24));
    await look("joining", guest);
    await guest.keyboard.press("Enter");
    await appears(page, "[data-do=player]");
    await page.locator(".adding input").pressSequentially("2\n3\n4\n5\n");
    await appears(page, "[data-number='5']");
    // These go by keys. Scrolling can bring two buttons to one spot, where a quick second tap is dropped.
    for (const action of ["player", "key", "start", "result"]) {
      await page.locator(`[data-do=${action}]`).first().press("Enter");
      await appears(page, action === "start" ? ".pairings" : "dialog[open]");
      await look(`tournament-${action}`);
      await page.keyboard.press("Escape");
    }
    for (const view of ["table", "boards"]) {
      await page.locator(`.views [href$=${view}]`).press("Enter");
      await appears(page, view === "table" ? "[data-part=cross-table] table" : ".tile .board");
      await look(view);
    }
  },
};
