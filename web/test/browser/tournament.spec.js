import { confirm, playBoth, test } from "./support/online.js";
import { board, button, expect, expectAccessible, PHONE, status } from "./support/test.js";
import { atBoard, enterResult, join, organise, reseat, standings } from "./support/tournament.js";

const darkFirst = async (...pages) =>
  (await pages[0].locator(".table").getAttribute("data-bottom")) === "dark" ? pages : pages.reverse();

test("an evening goes on through a lost phone, a latecomer and a wrong result", async ({ page, person }) => {
  const link = await organise(page);
  const [ann, bo] = [await join(await person(PHONE), link, "Ann"), await join(await person(), link, "Bo")];
  await bo.locator("nav a[href='/puzzles']").click();
  await button(page, "Start round 1").dblclick();
  await Promise.all([atBoard(ann, 1), atBoard(bo, 1)]);
  await playBoth(await darkFirst(ann, bo), ["11-15", "23-19"]);
  await expectAccessible(page);

  const cy = await person();
  await cy.goto(`${link}/boards`);
  await expect(cy.locator(".tile [data-square='19']")).toHaveAttribute("data-piece", "light man");
  const spare = await person();
  await spare.goto(await reseat(page, "Ann"));
  await atBoard(spare, 1);
  await expect(ann.locator("#notices")).toContainText("no longer has a seat");
  await expect(status(ann)).toContainText("Watching");
  await playBoth(await darkFirst(spare, bo), ["8-11"]);
  await expect(cy.locator(".tile [data-square='11']")).toHaveAttribute("data-piece", "dark man");

  await enterResult(page, "Ann", "Both lose");
  await expect(status(bo)).toContainText("The organiser has entered the result.");
  await enterResult(page, "Ann", "Take back what I entered");
  await confirm(bo, "Resign");
  await expect(standings(cy).first()).toContainText("Ann");
  await join(cy, link, "Cy");
  await bo.reload();
  await button(page, "Start round 2").click();
  await Promise.all([atBoard(spare, 2), atBoard(cy, 2)]);
  await bo.getByRole("link", { name: "Standings" }).click();
  await expect(bo.locator(".my-part")).toContainText("You have no game in this round.");
  // Whoever has been led to their board can leave it for the standings.
  await cy.goto(link);
  await expect(cy.getByRole("link", { name: "Go to your board" })).toBeVisible();
});

test("a ballot's second game opens by itself, with the sides changed", async ({ page, person }) => {
  const link = await organise(page, () => page.getByLabel("Two games a round").check());
  await join(page, link, "Ann");
  const bo = await join(await person(), link, "Bo");
  await page.clock.install();
  await button(page, "Start round 1").click();
  await atBoard(page, 1);
  const [fen, side] = [
    await board(page).getAttribute("data-fen"),
    await page.locator(".table").getAttribute("data-bottom"),
  ];
  await confirm(bo, "Resign");
  await expect(page.locator("#notices")).toContainText("second game");
  await expect(status(page)).toContainText("You win");
  await page.clock.fastForward(5000);
  await expect(page.locator(".table")).not.toHaveAttribute("data-bottom", side);
  await expect(board(page)).toHaveAttribute("data-fen", fen);
});

test("a round robin on real boards needs one device, and another can take over", async ({ page, person }) => {
  await organise(page, async () => {
    await page.getByLabel("Pairing").selectOption("Round robin");
    await page.getByLabel("We play on real boards").check();
  });
  await page.locator(".adding input").focus();
  await page.keyboard.type("Ann\nBo\nCy\nann\n");
  await expect(page.locator(".adding .fault")).toContainText("ann is already on the list");
  await button(page, "Keep a private link for the organiser").click();
  const other = await person(PHONE);
  await other.goto(await page.locator("#private input").inputValue());
  await page.keyboard.press("Escape");
  for (const [round, winner] of ["Bo", "Ann", "Ann"].entries()) {
    await button(other, `Start round ${round + 1}`).click();
    await expect(page.locator(".progress")).toContainText(`Round ${round + 1}: 1 game`);
    await enterResult(page, winner, `${winner} wins`);
  }
  expect(other.url()).not.toContain("key");
  await button(page, "Cy").click();
  await page.locator("#player input").fill("Cyril");
  await page.keyboard.press("Enter");
  await button(other, "Finish the tournament").click();
  await expect(page.locator(".progress")).toHaveText("Finished. First place: Ann.");
  await page.getByRole("link", { name: "Cross-table" }).click();
  await expect(page.locator("[data-part=cross-table] tbody tr")).toHaveText(
    ["1Ann112", "2Bo011", "3Cyril000"].map((row) => new RegExp([...row].join("\\s*"))),
  );
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main table:visible")).toHaveCount(2);
  await expect(page.locator(":is(nav, button, a):visible")).toHaveCount(0);
});
