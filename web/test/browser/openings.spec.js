import { choose, expectUsable, fileOf, notices, rows } from "./support/games.js";
import { fixture, store, storedGame } from "./support/stored.js";
import { board, button, expect, listedMoves, more, PHONE, play, ready, status, test } from "./support/test.js";

const CROSS = "11-15_23-18_8-11";
const link = (page, name) => page.getByRole("link", { name, exact: true });

// Plays whatever Show me points at, to the end of the line.
async function finishLine(page) {
  for (;;) {
    await expect(page.locator("[role=grid][data-ready=true], [data-do=leave]:visible").first()).toBeVisible();
    if (await page.locator("[data-do=leave]").isVisible()) return;
    await button(page, "Show me").click();
    const fen = await board(page).getAttribute("data-fen");
    await play(page, (await status(page).textContent()).match(/Play (\S+)\./)[1]);
    await expect(board(page)).not.toHaveAttribute("data-fen", fen);
  }
}

async function resign(page) {
  await ready(page);
  await more(page, /^Resign/);
  await button(page, "Resign").click();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an opening is found under Learn, and its trap is played out", async ({ page }) => {
    await page.goto("/learn");
    await link(page, "Openings").click();
    await page.getByText(/ballots with 11-15/).click();
    await link(page, "11-15 23-18 8-11").click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Cross");
    await expectUsable(page);
    await page
      .getByRole("button", { name: /^Trap for/ })
      .first()
      .click();
    await expect(status(page)).toContainText("looks safe");
    await expect(button(page, "Next move")).toHaveAttribute("aria-disabled", "true", { timeout: 30_000 });
    await expect(listedMoves(page).last()).toHaveText(/x/);
    await page.goBack();
    await expect(link(page, "11-15 23-18 8-11")).toBeVisible();
  });

  test("a slip is punished at once, outlasts a reload, and comes back later", async ({ page }) => {
    await page.goto(`/openings/drill#opening=${CROSS}&side=light`);
    await play(page, "21-17");
    await expect(status(page)).toContainText("The book thinks that 21-17 loses.");
    await expect(page.locator(".played")).toHaveText(/21-17 9-14 18x9 5x14x21$/);
    await expectUsable(page);
    await page.reload();
    await expect(status(page)).toContainText(/Play \d/);
    await expect(page.locator(".progress")).toHaveText("Lines with no slip: 0 of 1");

    await page.clock.setFixedTime(Date.now() + 11 * 60_000);
    await link(page, "All openings").first().click();
    await expect(page.locator(".due")).toContainText("1 missed line is due");
    await link(page, "Repeat now").click();
    await expect(status(page)).toContainText("You missed this one before.");
    await play(page, "27-23");
    await expect(status(page)).toContainText(/27-23 was/);
    await finishLine(page);
    await expect(status(page)).toContainText("No missed line is due just now.");
  });
});

test("a study is drilled by its own moves", async ({ page }) => {
  const [[key, study]] = Object.entries(fixture("studies-v1.json"));
  const tree = { moves: ["9-13", "22-18", "10-15"].map((move) => ({ move })) };
  await store(page, { [key]: { ...study, tree, recorded: 3, bottom: "dark" } });
  await page.goto(`/analysis#study=${study.id}`);
  await ready(page);
  await more(page, "Drill this study");
  await expect(status(page)).toContainText("Find the move of your study.");
  await play(page, "9-13", "10-15");
  await expect(status(page)).toContainText("You made no slip.");
  await button(page, "Next line").click();
  await play(page, "11-15");
  await expect(status(page)).toContainText("11-15 is not your study’s move. It has 9-13.");
  await button(page, "Try again").click();
  await play(page, "9-13");
  await expect(page.locator(".progress")).toHaveText("Lines with no slip: 1 of 2");
});

test("a chosen ballot is played from both sides, and scored as a pair", async ({ page }) => {
  await page.goto(`/openings/${CROSS}`);
  await button(page, "Play this ballot").click();
  await button(page, "Start").click();
  await expect(page.locator(".moves h2")).toHaveText(/, from the ballot 11-15 23-18 8-11$/);
  await resign(page);
  await button(page, "Play the other side").click();
  await ready(page);
  await expect(listedMoves(page)).toHaveText(["11-15", "23-18", "8-11"]);
  await page.reload();
  await expect(page.locator(".score")).toHaveText("Easy 1, You 0");
  await resign(page);
  await expect(page.locator(".score")).toHaveText("Easy 2, You 0 · You lose the pair.");
  await link(page, "Games").click();
  await expect(rows(page).filter({ hasText: "Ballot 11-15 23-18 8-11" })).toHaveCount(2);
});

test("a game against Master has a clock and a time to think, and only the player loses on time", async ({ page }) => {
  await page.clock.install();
  await page.goto("/?vs=master");
  await ready(page);
  await button(page, "New game").click();
  await page.locator("#new-game summary").click();
  await page.getByLabel("Clock").first().selectOption("180+2");
  await page.getByLabel("Master’s time for a move").selectOption("10");
  await button(page, "Play Master").click();
  await play(page, "11-15");
  await expect(page.locator("[data-clock=dark]")).toHaveAttribute("data-running");
  expect(await storedGame(page)).toMatchObject({ think: 10, times: [180_000, 180_000] });
  await page.clock.fastForward(181_000);
  await expect(board(page)).toHaveAttribute("data-result", "light");
});

test("analysis shows the book with no library, and a review says where the game left it", async ({ page }) => {
  await page.goto("/analysis");
  await ready(page);
  await page.getByRole("checkbox", { name: "Book and games" }).check();
  await expect(page.locator(".book button")).toHaveCount(7);
  await page.getByRole("button", { name: /^11-15 Best/ }).click();
  await expect(page.locator(".book button").first()).toHaveText(/^2\d-\d\d Best/);
  await page.goto("/review#moves=11-15,23-18,8-11,21-17,9-14,18x9,5x14x21");
  await page.getByRole("button", { name: /left the opening book at move 2, with 21-17/ }).click();
  await expect(page.locator(".moves [aria-current]")).toHaveText(/21-17/);
});

test("a library file is annotated into a new one, and its bad game is kept", async ({ page }) => {
  const pdn =
    '[Event "A"] 1. 11-15 23-18 2. 8-11 21-17 {Mine.} 3. 9-14 *\n[Event "B"] 1. 11-19 *\n[Event "C"] 1. 9-13 *';
  await page.goto("/games");
  await button(page, "Open PDN").click();
  await choose(page, button(page, "Choose a file"), fileOf("club.pdn", pdn));
  await button(page, "Annotate every game").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/club.* \(annotated\)/);
  await expect(notices(page)).toContainText("Games annotated: 2 of 3.");
  await expect(rows(page)).toHaveCount(3);
  await rows(page).first().getByRole("link").click();
  await expect(page.locator(".tree")).toContainText(/21-17\?\?.*Mine\./);
});
