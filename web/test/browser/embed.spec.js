import { once } from "node:events";
import { createServer } from "node:http";
import { misfits } from "./support/flaws.js";
import { button, expect, expectAccessible, more, settled, test } from "./support/test.js";
import { press } from "./support/tour.js";

const PDN = '[Black "Ann"] [White "Bo"] 1. 11-15 {The <b>best</b> start} 23-19 (22-18 15x22) 2. 8-11 1-0';

// Runs in the viewer before its own code, and has any use of what a browser stores throw an error.
function forbidStorage() {
  if (location.pathname !== "/embed") return;
  const get = () => {
    throw new Error("the viewer used storage");
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, { get });
  Object.defineProperty(document, "cookie", { get, set: get });
}

// Opens another site's page, on loopback, that holds some HTML.
async function visitSiteWith(page, html) {
  const site = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(`<body style="margin:0">${html}`),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://localhost:${site.address().port}`);
  site.close().closeAllConnections();
}

async function codeIn(page) {
  await page.getByText("Show it on your own website").click();
  await expect(page.locator("[name=embed]")).toHaveValue(/^<iframe/);
  return page.locator("[name=embed]").inputValue();
}

test.use({ hasTouch: true });

test("a study is shown on another site at 280 pixels, by touch and keys, with nothing stored", async ({ page }) => {
  await page.addInitScript(forbidStorage);
  await page.goto("/games");
  await press(page, "open");
  await page.locator("dialog[open] textarea").fill(PDN);
  await press(page, "paste");
  await expect(page).toHaveURL(/analysis/);
  await settled(page);
  await more(page, "Share");
  const code = await codeIn(page);
  await page.setViewportSize({ width: 280, height: 600 });
  await visitSiteWith(page, code);
  const viewer = page.frames()[1];
  const current = viewer.locator("[aria-current]");
  await expect(viewer.locator("h1")).toHaveText("Ann v Bo");
  await viewer.locator("[data-square='13']").tap();
  await expect(current).toHaveText("1. 11-15");
  await expect(viewer.getByText("The <b>best</b> start", { exact: true })).toBeInViewport();
  await viewer.locator(".stage").focus();
  for (const [key, move] of [
    ["ArrowRight", "1… 23-19"],
    ["ArrowDown", "1… 22-18"],
    ["End", "2. 15x22"],
  ]) {
    await page.keyboard.press(key);
    await expect(current).toHaveText(move);
  }
  await expect(viewer.locator("[data-square='22']")).toHaveAttribute("data-piece", "dark man");
  expect(await viewer.evaluate(misfits)).toEqual([]);
});

test("a puzzle keeps its solution until it is asked for, and a bad link says so", async ({ page }) => {
  await page.goto("/puzzles");
  await settled(page);
  await page.locator("[data-do=share]").dispatchEvent("click");
  await page.goto((await codeIn(page)).match(/src="(.*?)"/)[1]);
  await expect(page.locator("h1")).toContainText("to play and win");
  await expect(page.locator("[data-step]:visible")).toHaveCount(0);
  await button(page, "Next move").tap();
  await expect(page.locator("[data-step]:visible")).toHaveCount(1);
  await expectAccessible(page);
  await page.goto("/embed#pdn=1.AAAA");
  await expect(page.locator("#detail")).toContainText("damaged");
});
