import {
  board,
  button,
  expect,
  expectAccessible,
  open,
  play,
  ready,
  spoken,
  square,
  status,
  test,
} from "./support/test.js";

const pointer = (page) => page.locator(".routes .pointer.core");
const RING = /a/;
const ARROW = /L/;

test("the first press shows the piece, and the second the move and its reason", async ({ page }) => {
  await open(page, { vs: "easy", side: "light", fen: "W:WK4,24,25,26,30,32:B1,2,3,16,17,18" });
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/Look at the man on 2[56]\./);
  await expect(status(page)).not.toContainText("22");
  await expect(pointer(page)).toHaveAttribute("d", RING);

  await button(page, "Hint").click();
  await expect(status(page)).toContainText(
    /Move 2[56] to 22\. It sets up a two-for-one: Easy's men on 17 and 18 fall\./,
  );
  await expect(status(page).getByRole("link", { name: "Lesson: Two for one" })).toHaveAttribute(
    "href",
    "/learn#two-for-one",
  );
  await expect(page.locator(".routes .idea.core")).toHaveAttribute("d", /a.*a.*L/);
  await expect(pointer(page)).toHaveAttribute("d", ARROW);
  await expectAccessible(page);

  await play(page, "25-22");
  await ready(page);
  await expect(pointer(page)).toHaveCount(0);
  await expect(page.locator(".routes .idea")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at the man on 30.");
});

test("a hint works by keyboard, is spoken once, and is noted in the game", async ({ page }) => {
  await open(page, { vs: "friend", fen: "B:W18,32:B1,14" });
  await square(page, 1).focus();
  await page.keyboard.press("h");
  await expect(spoken(page).filter({ hasText: "Look at the man on 14." })).toHaveCount(1);
  await page.keyboard.press("h");
  await expect(spoken(page).last()).toHaveText("Jump 14 to 23. It is the only legal move.");
  await expect(square(page, 1)).toBeFocused();
  const stored = await page.evaluate(() => localStorage[`checkers.game.${sessionStorage["checkers.game"]}`]);
  expect(JSON.parse(stored).hinted).toBe(true);
});

test("a hint in a quiet position says what its move does", async ({ page }) => {
  await open(page, { vs: "friend" });
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at the man on");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/Move \d+ to \d+\. It \w+/);
});

test("there is no hint while looking back", async ({ page }) => {
  await open(page, { vs: "friend" });
  await play(page, "11-15");
  await ready(page);
  await button(page, "Previous move").click();
  await expect(status(page)).toContainText("Looking back");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("This is an earlier position.");
  await expect(board(page)).toHaveAttribute("data-ready", "false");
  await expect(pointer(page)).toHaveCount(0);
});
