import { board, button, expect } from "./test.js";

// Makes a tournament, and returns its link. Choose fills in more of the form.
export async function organise(page, choose, origin = "") {
  await page.goto(`${origin}/tournament`);
  await page.getByLabel("Name of the tournament").fill("Club night");
  await choose?.();
  await button(page, "Make the tournament").click();
  await expect(page.locator("h1")).toHaveText("Club night");
  return page.locator(".invitation input").inputValue();
}

export async function join(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator(".my-part")).toContainText(`You have joined as ${name}.`);
  return page;
}

// Waits until a page has gone to its game of a round by itself.
export async function atBoard(page, round) {
  await expect(page.locator(".terms")).toContainText(`Round ${round}, board`);
  await expect(board(page)).toHaveAttribute("data-fen", /./);
}

// Enters a result for a player's game, by the name of its button.
export async function enterResult(page, player, result) {
  await page.locator(".pairings tbody tr", { hasText: player }).first().getByRole("button").click();
  await button(page, result).click();
}

// Gives a player a new seat, and returns the link to it.
export async function reseat(page, name) {
  await button(page, name).click();
  await button(page, "Make a link to their seat").click();
  await page.locator("#ask [value=yes]").click();
  await expect(page.locator("#private path[d]").first()).toBeVisible();
  const link = await page.locator("#private input").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export const standings = (page) => page.locator("[data-part=standings] tbody tr");
