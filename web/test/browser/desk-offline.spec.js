import { downloaded, fileOf, rows, treeMoves } from "./support/games.js";
import { board, button, expect, more, ready, test, WITH_WORKER } from "./support/test.js";

test.use(WITH_WORKER);

test("with no server, a file is kept and searched, and a study is made, drawn and exported", async ({
  page,
  soleServer,
}) => {
  await page.goto(`${soleServer.url}/games`);
  await expect(page.locator("#offline-play")).toHaveAttribute("data-stage", "ready");
  await soleServer.kill();
  await page.reload();
  await expect(page.locator("[data-shown]")).toBeVisible();
  await page.setInputFiles("input[name=pdn]", fileOf("club.pdn", "1. 11-15 23-19 1-0\n1. 9-14 22-18 0-1"));
  await rows(page).getByRole("link").first().click();
  await ready(page);
  await page.getByRole("checkbox", { name: "Book and games" }).check();
  await page.getByRole("button", { name: "9-14: 1 game. Dark won 0, drawn 0, Light won 1." }).click();
  await expect(page).toHaveURL(/#study=/);

  await page.reload();
  await expect(treeMoves(page)).toHaveText(["1. 11-15", "1. 9-14", "1… 23-19"]);
  await page.getByRole("checkbox", { name: "Engine" }).check();
  await expect(page.locator(".lines button")).toHaveCount(3);
  await page.locator(".lines button").last().click();
  await expect(board(page)).toHaveAttribute("data-fen", /^B/);
  await more(page, "Share");
  await expect(page.locator("#share-game [name=pdn]")).toHaveValue(/11-15 \(1\. 9-14 2\d-\d\d\)/);
  expect((await downloaded(page, button(page, "Save as SVG"))).text).toContain("Dark to play");
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await button(page, "Print").click();
  await expect(page.locator(".sheet svg")).toHaveCount(1);
});
