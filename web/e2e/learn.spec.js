import { storedGame } from "./support/stored.js";
import { button, expect, expectAccessible, open, play, status, test } from "./support/test.js";

test("every lesson can be solved on the real board, and the game is untouched", async ({ page }) => {
  await open(page, { vs: "friend" });
  await play(page, "11-15");
  await expect(status(page)).toContainText("Light to move");
  const game = await storedGame(page);
  await page.getByRole("link", { name: "Learn" }).click();
  await button(page, "Try it").first().click();
  const lessons = await page.locator(".lesson").all();
  expect(lessons).toHaveLength(13);
  for (const lesson of lessons) {
    await expect(lesson.locator("#status")).toContainText("Your move");
    const line = (await lesson.locator("details p").textContent()).split(".")[0].split(", ");
    await play(page, ...line.filter((_, i) => i % 2 === 0));
    await expect(status(page)).toContainText("You found it");
    if (lesson !== lessons.at(-1)) await button(page, "Next lesson").click();
  }
  expect(await storedGame(page)).toEqual(game);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a miss is explained and can be retried, accessibly: ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("/learn");
    await page.locator("#win").getByRole("button", { name: "Try it" }).click();
    await play(page, "22-25");
    await expect(status(page)).toContainText("Not quite");
    await expectAccessible(page);
    await button(page, "Try again").click();
    await play(page, "21-25");
    await expect(status(page)).toContainText("You found it");
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("Learn reads whole, with pictures and answers and no dead button", async ({ page }) => {
    await page.goto("/learn");
    await expect(page.locator("#jump").getByRole("img")).toHaveAccessibleName(/dark man on 3, dark man on 14/);
    await page.locator("#jump summary").click();
    await expect(page.getByText("14x23")).toBeVisible();
    await expect(page.getByRole("button")).toHaveCount(0);
  });
});
