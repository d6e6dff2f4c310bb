import { readFileSync } from "node:fs";
import {
  board,
  button,
  expect,
  expectAccessible,
  PHONE,
  play,
  ready,
  settled,
  showsFen,
  spoken,
  square,
  squaresOf,
  status,
  test,
} from "./support/test.js";

const fileAt = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const SET = fileAt("../../internal/puzzle/puzzles.jsonl").trim().split("\n").slice(1).map(JSON.parse);
const STORED = JSON.parse(fileAt("fixtures/puzzles-v1.json"));

const answersOf = ({ line }) => line.split(" ").filter((_, ply) => ply % 2 === 0);
const wrongAt = (puzzle, turn) => puzzle.refutations[turn][0].split(" ")[0];
const easyPair = (puzzle) => puzzle.grade === "easy" && answersOf(puzzle).length === 2 && !puzzle.finish;
const tile = (page) => page.locator(".tiles [aria-current]");
const fenOf = (page) => board(page).getAttribute("data-fen");

// Opens the first puzzle that fits, so that the tests outlive the set.
async function openPuzzle(page, fits, origin = "") {
  await page.goto(`${origin}/puzzles`);
  const ids = JSON.parse(await page.locator("#puzzles").getAttribute("data-shelves")).flatMap(({ ids }) => ids);
  const index = SET.findIndex(fits);
  await page.goto(`${origin}/puzzles/${ids[index]}`);
  await ready(page);
  return { ...SET[index], id: ids[index] };
}

async function solve(page, puzzle, from = 0) {
  await play(page, ...answersOf(puzzle).slice(from));
  await expect(status(page)).toContainText("Solved!");
}

const store = (page, name, data) =>
  page.evaluate(
    async ([name, data]) => {
      const main = document.querySelector("script[type=module]").src;
      return (await import(new URL("store/puzzles.js", main)))[name](data);
    },
    [name, data],
  );

test("a solved puzzle is counted once, in every tab, and is passed over afterwards", async ({ page, context }) => {
  const puzzle = await openPuzzle(page, () => true);
  const other = await context.newPage();
  await other.goto(page.url());
  await solve(page, puzzle);
  await expect(other.locator("[value=easy] span")).toHaveText(/^1 of/);
  await other.close();
  await button(page, "Restart").click();
  await solve(page, puzzle);
  await page.reload();
  await expect(tile(page)).toHaveAccessibleName("1, solved at the first try");
  await expect(page.locator("[value=easy] span")).toHaveText(/^1 of/);
  await page.locator("[value=easy]").click();
  await expect(page.locator("h1")).toHaveText("Easy puzzle 2");
  await solve(page, SET[1]);
  await button(page, "Next puzzle").click();
  await expect(page.locator("h1")).toHaveText("Easy puzzle 3");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Easy puzzle 2");
});

test("a wrong try is refuted on the board, and the same turn is tried again", async ({ page }) => {
  const puzzle = await openPuzzle(page, ({ refutations }) => refutations[1]?.[0]?.split(" ").length > 2);
  await play(page, answersOf(puzzle)[0]);
  await ready(page);
  const turn = await fenOf(page);
  await play(page, wrongAt(puzzle, 1));
  await expect(status(page)).toContainText("The win is gone");
  await expect(board(page)).toHaveAttribute(
    "data-last",
    new RegExp(`^${puzzle.refutations[1][0].split(" ").at(-1)}K?$`),
  );
  await expect(board(page)).toHaveAttribute("data-ready", "false");
  await expect(spoken(page).filter({ hasText: "The win is gone" })).toHaveCount(1);
  await button(page, "Try again").click();
  await showsFen(page, turn);
  await solve(page, puzzle, 1);
  await expect(tile(page)).toHaveAttribute("data-progress", "solved");
});

test("Restart during a refutation leaves the first position to play", async ({ page }) => {
  const puzzle = await openPuzzle(page, easyPair);
  const first = await fenOf(page);
  await play(page, wrongAt(puzzle, 0));
  await expect(status(page)).not.toContainText("to play and win");
  await button(page, "Restart").click();
  await showsFen(page, first);
  await solve(page, puzzle);
  await expect(button(page, "Try again")).toBeHidden();
});

test("hints show the piece and then the move, and cost the first-try mark", async ({ page }) => {
  const puzzle = await openPuzzle(page, easyPair);
  const [from, to] = squaresOf(answersOf(puzzle)[0]);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(`the piece on ${from}.`);
  await expect(page.locator(".pointer.core")).toHaveCount(1);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(`Play ${from} to ${to}.`);
  await solve(page, puzzle);
  await expect(tile(page)).toHaveAttribute("data-progress", "solved");
});

test("a finish plays itself out, and the game can go on against Master", async ({ page }) => {
  const puzzle = await openPuzzle(page, ({ finish, kind }) => finish && kind === "shot");
  await solve(page, puzzle);
  await expect(board(page)).toHaveAttribute("data-last", new RegExp(`^${puzzle.finish.split(" ").at(-1)}K?$`));
  await button(page, "Play on").click();
  await expect(page.locator("#play")).toBeVisible();
  await settled(page);
  await expect(page.locator(".player", { hasText: "Master" })).toBeVisible();
});

test("a solution opens for analysis", async ({ page }) => {
  const puzzle = await openPuzzle(page, easyPair);
  await solve(page, puzzle);
  await button(page, "Analyse").click();
  await expect(page).toHaveURL(/\/analysis/);
  await expect(page.locator(".moves")).toContainText(answersOf(puzzle)[1]);
});

test("the day's puzzle is the same in another time zone, and its link outlasts the day", async ({
  page,
  browser,
  baseURL,
}) => {
  const far = await browser.newPage({ timezoneId: "Pacific/Kiritimati", baseURL });
  // A second pass covers a run that crosses midnight.
  await expect(async () => {
    await Promise.all([page.goto("/puzzles"), far.goto("/puzzles")]);
    expect(await fenOf(far)).toBe(await fenOf(page));
  }).toPass();
  await expect(page.locator("h1")).toHaveText("Puzzle of the day");
  await ready(page);
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.locator("#puzzle-link .note")).toHaveText("The link is copied.");
  await far.goto(await page.getByLabel("Its link").inputValue());
  await expect(far.locator("h1")).toHaveText(/puzzle \d+$/);
  await showsFen(far, await fenOf(page));
  await far.close();
});

test("a move made while the server is down is answered when it is back", async ({ page, ownServer }) => {
  const server = await ownServer();
  const puzzle = await openPuzzle(page, easyPair, server.url);
  await server.kill();
  await play(page, answersOf(puzzle)[0]);
  await server.start();
  await solve(page, puzzle, 1);
});

test("stored progress of version 1 is exported, and a merge only ever improves it", async ({ page }) => {
  await page.goto("/puzzles");
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, STORED);
  const kept = Object.fromEntries(Object.entries(STORED).map(([key, { v: _, ...rest }]) => [key.split(".")[2], rest]));
  expect(await store(page, "exportPuzzles")).toEqual(kept);
  const [clean, , tried] = Object.keys(kept);
  const solved = { result: "solved", at: 5 };
  const backup = { [clean]: solved, [tried]: solved, "not an id": solved, a: null, b: { result: "won", at: 1 } };
  expect(await store(page, "mergePuzzles", backup)).toBe(1);
  for (const again of [backup, null, "text", [solved]]) expect(await store(page, "mergePuzzles", again)).toBe(0);
  expect(await store(page, "exportPuzzles")).toEqual({ ...kept, [tried]: solved });
});

test("a puzzle is missed, retried, solved and left by keyboard", async ({ page }) => {
  const puzzle = await openPuzzle(page, easyPair);
  async function key(move) {
    await ready(page);
    for (const n of squaresOf(move)) await square(page, n).press("Enter");
  }
  await key(wrongAt(puzzle, 0));
  await expect(button(page, "Try again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  for (const move of answersOf(puzzle)) await key(move);
  await expect(button(page, "Next puzzle")).toBeFocused();
  await tile(page).press("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toHaveText(`Easy puzzle ${SET.filter(({ grade }) => grade === "easy").length - 1}`);
  await expect(spoken(page).last()).toContainText("to play and win");
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(`on a phone, ${colorScheme}`, () => {
    test.use({ ...PHONE, colorScheme });

    test("every state fits and is accessible", async ({ page }) => {
      async function check() {
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      }
      const puzzle = await openPuzzle(page, easyPair);
      await play(page, wrongAt(puzzle, 0));
      await expect(button(page, "Try again")).toBeInViewport({ ratio: 1 });
      await check();
      await button(page, "Try again").click();
      await solve(page, puzzle);
      await check();
      await button(page, "Share").click();
      await check();

      // The id of a position that no set would hold: a dark man on 28 against a light one on 32.
      await page.goto(`/puzzles/${((5 ** 4 + 2) * 2 + 1).toString(36)}`);
      await expect(page.getByRole("link", { name: "Play it against Master" })).toHaveAttribute("href", /W32%3AB28/);
      await check();
    });
  });
}
