import { expectUsable, fileOf } from "./support/games.js";
import { fixture } from "./support/stored.js";
import {
  board,
  button,
  expect,
  more,
  open,
  PHONE,
  play,
  ready,
  showsFen,
  status,
  test,
  WITH_WORKER,
} from "./support/test.js";

const SHOT = "W:WK4,24,25,26,30,32:B1,2,3,16,17,18";
// The second is a draw, whatever its tag says. The others make the worksheet need a second page.
const PROBLEMS = [
  `[Result "0-1"] [FEN "${SHOT}"] 1... 25-22 18x25 30x14 0-1`,
  '[Result "1-0"] [FEN "B:WK14:BK6"] 1-0',
  ...[1, 2, 3, 4, 5].map((n) => `[Result "1-0"] [FEN "B:WK32:BK${n},K10"] 1-0`),
].join("\n\n");
const SEARCH = { timeout: 60_000 };

const link = (page, name) => page.getByRole("link", { name, exact: true });
const entries = (page) => page.locator(".entries > li");

test("a file's problems become a set with doubts, a worksheet and a link, and a pupil's progress lasts", async ({
  page,
  context,
}) => {
  await page.goto("/games");
  await page.setInputFiles("input[name=pdn]", fileOf("club.pdn", PROBLEMS));
  await link(page, "Set as puzzles").click();
  await button(page, "Tick all that fit").click();
  await button(page, "Add").click();
  await page.getByLabel("Title").fill("<b>Club</b>");
  await expect(page.locator(".summary")).toHaveText("7 puzzles · Master has doubts about 6", SEARCH);
  await expect(entries(page).nth(0)).toContainText("Solution: 25-22 18x25 30x21x14");
  await expect(entries(page).nth(1)).toContainText("This is a proved draw, so it is set as that.");
  await expect(page.locator(".hand-out svg path")).toHaveAttribute("d", /^M0 0/);
  await expectUsable(page);

  const sheets = (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(sheets).toHaveLength(3);
  await expect(page.locator(".worksheet section").first().locator("svg")).toHaveCount(6);

  const pupil = await context.newPage();
  await pupil.goto(await page.getByLabel("The set's link").inputValue());
  await expect(pupil.getByRole("heading", { level: 1 })).toHaveText("<b>Club</b>");
  await play(pupil, "32-28");
  await button(pupil, "Try again").click();
  await play(pupil, "26-22");
  await expect(board(pupil)).toHaveAttribute("data-paths", "30x23x14");
  await pupil.reload();
  await play(pupil, "30x23x14");
  await expect(status(pupil)).toContainText("Solved!");
  await pupil.close();

  await link(page, "Try it").click();
  await expect(page.locator(".place")).toHaveText("Puzzle 2 of 7 · 1 solved");
  await ready(page);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at the piece on 6.");
  await page.goto(page.url().slice(0, -3));
  await expect(page.locator(".problem")).toContainText("cut short or damaged");
});

test("the board adds a position to a set that is open in another tab", async ({ page, context }) => {
  const setter = await context.newPage();
  await setter.goto("/puzzles/new-set");
  await page.goto(`/analysis#fen=${SHOT}&moves=32-28&at=0`);
  for (const _ of ["once", "again"]) {
    await ready(page);
    await more(page, "Add to a puzzle set");
    await button(page, "Stay here").click();
  }
  await expect(entries(setter)).toHaveText([/Light to move and win.*32-28/s], SEARCH);
  await button(setter, "Remove").click();
  await expect(setter.locator(".hand-out")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a classic ending keeps its place, and is played from the other side", async ({ page }) => {
    await page.goto("/learn#paynes-draw");
    await play(page, "7-10");
    await expect(board(page)).toHaveAttribute("data-fen", /^B.*BK10,K11$/, SEARCH);
    const fen = await board(page).getAttribute("data-fen");
    await page.reload();
    await showsFen(page, fen);
    await button(page, "Restart").click();
    await button(page, "Other side").press("Enter");
    await expect(status(page)).toContainText("Now you have the other side.");
    await expect(board(page)).toHaveAttribute("data-bottom", "light");
  });

  test("Today leads from a reviewed mistake to its lesson, and that to its puzzles", async ({ page }) => {
    await open(page, { vs: "friend", fen: "B:WK4,24,25,26,30,32:B1,2,3,14,16,18" });
    await play(page, "14-17", "25-22", "18x25", "30x21x14");
    await ready(page);
    await more(page, "Resign as Dark");
    await page.locator("#ask [value=yes]").click();
    await button(page, "Review").click();
    await expect(status(page)).toContainText("Turning point", SEARCH);
    await link(page, "Learn").click();
    await link(page, "Today").click();
    await expect(page.locator(".costs li b")).toHaveText(["Two for one · 1 mistake"]);
    await expect(page.locator(".plan li b")).toContainText([
      "Mend 1 of your mistakes",
      "Lesson: Two for one",
      "Two for one: 2 puzzles",
      "Next lesson: Men step forward",
    ]);
    await expectUsable(page);
    await page.getByRole("link", { name: "Lesson: Two for one" }).click();
    await play(page, "15-18");
    await expect(board(page)).toHaveAttribute("data-paths", "10x19x28");
    await play(page, "10x19x28");
    await link(page, "Practise this").click();
    await expect(page).toHaveURL(/puzzles\/\w+\?theme=two-for-one$/);
  });
});

test.describe("with no server", () => {
  test.use(WITH_WORKER);

  test("Today opens, a set gets its link, and the trainer deals an ending that a reload keeps", async ({
    page,
    soleServer,
  }) => {
    await page.goto(`${soleServer.url}/learn/today`);
    await expect(page.locator("#offline-play")).toHaveAttribute("data-stage", "ready");
    await page.evaluate((kept) => {
      for (const [key, value] of Object.entries(kept)) localStorage.setItem(key, JSON.stringify(value));
    }, fixture("sets-v1.json"));
    await soleServer.kill();
    await page.reload();
    await expect(page.locator(".plan")).toContainText("Mañana <b>: 1 more");
    await link(page, "Endings").click();
    await expect(status(page)).toContainText("Dark to move and win", SEARCH);
    const fen = await board(page).getAttribute("data-fen");
    await page.reload();
    await expect(board(page)).toHaveAttribute("data-fen", fen, SEARCH);
    await link(page, "Puzzles").click();
    await link(page, "Set your own puzzles").click();
    await expect(page.locator(".hand-out svg path")).toHaveAttribute("d", /^M0 0/, SEARCH);
  });
});
