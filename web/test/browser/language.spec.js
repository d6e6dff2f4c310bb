import { readFileSync } from "node:fs";
import { flawsAlong, misfits } from "./support/flaws.js";
import { test } from "./support/online.js";
import { expect, listedMoves, play, ready, status } from "./support/test.js";
import { press, tour } from "./support/tour.js";

const wordsOf = (tag) => JSON.parse(readFileSync(new URL(`../../../internal/words/${tag}.json`, import.meta.url)));
const [de, es, fr] = ["de", "es", "fr"].map(wordsOf);
const isIn = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

// Runs in the page. Returns the words that are not in the pseudo-language.
function strayWords() {
  // The browser writes dates, and PDN tags and openings keep their names.
  const kept = /\w{3} \d+, \d{4}|[AP]M\b|^Round$|Old Faithful|Single Corner|Cross|Ayrshire Lassie/g;
  const all = [document.title];
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
    for (const element of document.querySelectorAll(`[${name}]`)) all.push(element.getAttribute(name));
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode())
    if (!text.parentElement.closest("script, noscript, textarea, option[lang], [translate=no]")) all.push(text.data);
  return all.filter((text) => /[a-z]{2}/i.test(text.replace(kept, ""))).map((text) => `not in the catalogue: ${text}`);
}

for (const [name, leg] of Object.entries(tour)) {
  test(`in the pseudo-language at 320 pixels, every word is the catalogue's and fits: ${name}`, async ({ person }) => {
    const visitor = () => person({ locale: "en-XA", viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });
    expect(await flawsAlong(leg, visitor, strayWords, misfits)).toEqual([]);
  });
}

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("a setting outranks the browser, a link outranks both for its tab, and the game goes on", async ({
    page,
    context,
  }) => {
    await page.goto("/?vs=easy");
    await isIn(page, "fr");
    await play(page, "11-15");
    await ready(page);
    await page.locator("[data-open=settings]").click();
    await page.locator("[name=language]").selectOption("de");
    await isIn(page, "de");
    await expect(listedMoves(page)).toHaveCount(2);
    expect(await (await page.reload()).text()).toContain('<html lang="de"');
    await context.clearCookies();
    await page.goto("/learn/rules");
    await expect(page.locator("main")).toContainText(de["learn.differences"]);

    const linked = await context.newPage();
    await linked.goto("/?lang=es");
    await linked.locator("nav a[href='/games']").click();
    await expect(linked).toHaveTitle(new RegExp(es["nav.games"]));
    await linked.reload();
    await isIn(linked, "es");
  });

  test("the worker speaks French with the server gone", async ({ page, context, soleServer }) => {
    await context.setExtraHTTPHeaders({});
    await page.goto(`${soleServer.url}/?vs=friend`);
    await expect(page.locator("#offline-play")).toHaveAttribute("data-stage", "ready");
    await soleServer.kill();
    await page.goto(`${soleServer.url}/learn/rules`);
    await expect(page.locator("main")).toContainText(fr["learn.differences"]);
    await page.locator("nav a[href='/']").click();
    await play(page, "11-15");
    await expect(status(page)).toContainText(fr["side.light"]);
  });
});

test("each side of an online game reads its own language", async ({ person }) => {
  const [host, guest] = [await person({ locale: "es" }), await person({ locale: "de" })];
  await host.goto("/?vs=online&side=dark");
  await guest.goto(await host.locator("input[readonly]:visible").inputValue());
  await press(guest, "join");
  await play(host, "11-15");
  await expect(guest.locator("#announcer")).toContainText(de["side.dark"]);
  await expect(host.locator("#announcer")).toContainText(new RegExp(es["side.dark"]));
});
