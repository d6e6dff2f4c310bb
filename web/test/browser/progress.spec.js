// The result sheet, the record, the ways to play and the sets.
import { execFileSync } from "node:child_process";
import { expectUsable, notices } from "./support/games.js";
import { store, storedGame, storeGame } from "./support/stored.js";
import {
  board,
  button,
  expect,
  expectAccessible,
  listedMoves,
  more,
  open,
  PHONE,
  play,
  ready,
  showsFen,
  square,
  status,
  test,
} from "./support/test.js";

// Returns the moves of a game in which Hard, as Dark, beats Starter.
function wonGame() {
  const moves = [];
  for (;;) {
    const input = `go B:W21-32:B1-12 0 ${moves.join(" ")}\n`;
    const level = ["hard", "starter"][moves.length % 2];
    const move = String(
      execFileSync(process.env.CHECKERS_BINARY, ["engine", "--level", level, "--seed", "1"], { input }),
    )
      .trim()
      .split(" ")
      .at(-1);
    if (move === "none") return moves;
    moves.push(move);
  }
}

async function resignAs(page, side) {
  await more(page, `Resign as ${side}`);
  await button(page, "Resign").click();
  await expect(board(page)).toHaveAttribute("data-result");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a win is cheered, rated and leads up the ladder, with the position in view", async ({ page }) => {
    const moves = wonGame();
    await page.addInitScript(() => {
      navigator.vibrate = () => sessionStorage.setItem("buzzed", "yes");
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) {
        if (this.className === "spark") sessionStorage.setItem("cheered", "yes");
        return animate.apply(this, how);
      };
    });
    await storeGame(page, { vs: "starter", moves: moves.slice(0, -1) });
    await page.goto("/");
    await play(page, moves.at(-1));
    await expect(status(page)).toContainText("You win!");
    const sheet = page.getByRole("region", { name: "Result" });
    await expect(sheet).toContainText(/Your very first win!.*You took.*1 win in a row.*809 \+9 rating/s);
    await expect(board(page)).toBeInViewport({ ratio: 0.999 });
    await expect(button(page, "Try Beginner")).toBeInViewport({ ratio: 0.999 });
    await expect
      .poll(() => page.evaluate(() => [sessionStorage.buzzed, sessionStorage.cheered]))
      .toEqual(["yes", "yes"]);
    await expectAccessible(page);

    await sheet.getByRole("link", { name: /rating/ }).click();
    await expect(page.getByRole("img", { name: "Over 1 rated game, your rating went from 800 to 809." })).toBeVisible();
    await expectUsable(page);
    await page.goBack();
    await button(page, "Try Beginner").click();
    await expect(page.locator("[data-do=level][aria-pressed=true]")).toContainText("Beginner");
  });
});

test("two losses in a row lead down, and help is said to leave a game unrated", async ({ page }) => {
  await open(page, { vs: "easy" });
  await resignAs(page, "Dark");
  await expect(page.locator("[data-do=step]")).toBeHidden();
  await button(page, "Play again").click();
  await ready(page);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at");
  await resignAs(page, "Dark");
  await button(page, "Why no rating?").click();
  await expect(page.getByRole("dialog")).toContainText("You had help");
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-stat=rating]")).toBeHidden();
  await expect(button(page, "Try Beginner")).toBeVisible();
});

test("an opening is drawn and named, and a handicap takes men off", async ({ page }) => {
  await open(page, { vs: "easy" });
  for (const terms of ["A random three-move opening (English rules)", "Light gives up 2 men"]) {
    await button(page, "New game").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    if (!(await page.getByLabel("Start from").isVisible())) await page.getByText("Options: clock, handicap").click();
    await page.getByLabel("Start from").selectOption(terms);
    await button(page, "Play Easy").click();
    if (terms.includes("gives")) break;
    await expect(notices(page)).toContainText("Your random opening is");
    await expect(listedMoves(page)).toHaveCount(4);
    await expect(page.locator(".moves h2")).toContainText(
      `ballot ${(await storedGame(page)).moves.slice(0, 3).join(" ")}`,
    );
    await expect(button(page, "Undo")).toBeDisabled();
  }
  await showsFen(page, "B:W22,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12");
});

test("two named players change sides, and keep a running score", async ({ page }) => {
  await open(page, { vs: "easy" });
  await button(page, "Friend").click();
  await page.getByText("Options: names").click();
  await page.getByLabel("Dark's name").fill("<Ann>");
  await page.getByLabel("Light's name").fill("Bo");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-part=dark] b")).toHaveText("<Ann>");
  await resignAs(page, "Light");
  await button(page, "Play again").click();
  await expect(page.locator("[data-part=dark] b")).toHaveText("Bo");
  await expect(page.locator(".score")).toHaveText("Bo 0, <Ann> 1");
});

test("a square shows its number only while a sentence names it", async ({ page }) => {
  await open(page, { vs: "friend" });
  await square(page, 11).click();
  await expect(page.locator("[data-named]")).toHaveCount(3);
  expect(await square(page, 1).evaluate((cell) => getComputedStyle(cell, "::before").content)).toBe("none");
});

// Returns the least contrast of any piece with its square, taking its face or its edge, whichever stands out more.
function leastContrast() {
  const probe = document.createElement("span");
  const luminance = (cell, colour) => {
    cell.append(probe);
    probe.style.color = colour;
    const [r, g, b] = getComputedStyle(probe)
      .color.match(/[\d.]+/g)
      .map((n) => (n / 255 <= 0.04045 ? n / 255 / 12.92 : ((n / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ratios = [...document.querySelectorAll("[role=gridcell][data-piece]")].map((cell) => {
    const under = luminance(cell, getComputedStyle(cell).backgroundColor);
    return Math.max(
      ...["var(--face)", "var(--edge)"]
        .map((colour) => luminance(cell, colour))
        .flatMap((own) => [own / under, under / own]),
    );
  });
  return Math.min(...ratios);
}

test("in every set, by day and night, pieces keep 3:1 against plain and tinted squares", async ({ page }) => {
  await store(page, {});
  await open(page, { vs: "friend" });
  for (const move of ["11-15", "23-19"]) {
    await play(page, move);
    await expect(board(page)).toHaveAttribute("data-last", move);
    for (const set of ["wood", "tournament", "boxed", "contrast"]) {
      for (const theme of ["light", "dark"]) {
        await page.evaluate((look) => void Object.assign(document.documentElement.dataset, look), { set, theme });
        expect.soft(await page.evaluate(leastContrast), `${set}, ${theme}, after ${move}`).toBeGreaterThanOrEqual(3);
      }
    }
  }
});
