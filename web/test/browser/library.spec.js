import { currentMove, expectUsable, fileOf, fixture } from "./support/games.js";
import { storeGame } from "./support/stored.js";
import { board, button, expect, ready, test } from "./support/test.js";

// The first two transpose, and the last is their position with the colours reversed.
const CLUB = `[Black "Ann"] [White "Bo"] 11-15 23-19 9-14 22-17 1-0
[Event "A slip"] 11-15 22-18 9-13 *
[Black "Cy"] [White "Di"] 9-14 23-19 11-15 22-17 1/2-1/2
[Black "Ed"] [White "Flo"] [FEN "B:W18,19,21,23,25-32:B1-9,11,12,14"] 11-16 1-0`;

const names = (page) => page.locator(".library b");
const played = (page) => page.locator(".played button");
const tally = (page) => page.locator(".tally span").first();

async function add(page, name, content) {
  await page.goto("/games");
  await expect(page.locator("[data-shown]")).toBeVisible();
  await page.setInputFiles("input[name=pdn]", fileOf(name, content));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

async function search(page, fragment) {
  await page.goto(`/analysis#${fragment}`);
  await ready(page);
  await page.getByRole("checkbox", { name: "Book and games" }).check();
}

// Stores a fixture's values under their keys. JSON holds no bytes, so it has text and plain lists.
async function shelve(page, values) {
  await page.goto("/healthz");
  await page.evaluate(async (values) => {
    const opening = indexedDB.open("checkers", 1);
    opening.onupgradeneeded = () => {
      const shelf = opening.result.createObjectStore("things");
      for (const [key, value] of Object.entries(values)) {
        for (const file of value.files ?? [value])
          if (file.text) file.bytes = new TextEncoder().encode(file.text).buffer;
        if (value.keys)
          Object.assign(value, { keys: new Float64Array(value.keys), starts: new Uint32Array(value.starts) });
        shelf.put(value, key);
      }
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, values);
}

test("files are kept, named and removed, and an earlier release's file is the first", async ({ page }) => {
  await shelve(page, { file: fixture("file-2.json") });
  await add(page, "club.pdn", CLUB);
  await add(page, "club.pdn", CLUB);
  await page.goto("/games");
  await expect(names(page)).toHaveText(["two.pdn", "club.pdn"]);
  await page.getByRole("button", { name: "Rename: club.pdn" }).press("Enter");
  await page.keyboard.type("<i>Club</i>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Rename: <i>Club</i>" })).toBeFocused();
  await expectUsable(page);
  await page.getByRole("button", { name: "Remove: two.pdn" }).click();
  await button(page, "Remove").click();
  await expect(names(page)).toHaveCount(1);
  await page.reload();
  await names(page).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Club</i>");
});

test("a position shows its moves and games, from the library and the player's own", async ({ page }) => {
  await storeGame(page, { moves: ["11-15", "23-19", "9-14", "27-23"] });
  await add(page, "club.pdn", CLUB);
  await search(page, "moves=11-15,23-19,9-14");
  await expect(tally(page)).toHaveText("3 games");
  await expect(played(page).first()).toHaveAccessibleName("22-17: 2 games. Dark won 1, drawn 1, Light won 0.");
  await expect(played(page).last()).toHaveAccessibleName(/^27-23: 1 game\./);
  await page.getByLabel("Reversed colours too").check();
  await expect(played(page).first()).toHaveAccessibleName("22-17: 3 games. Dark won 1, drawn 1, Light won 1.");
  await expectUsable(page);
  await page.getByLabel("Games to search").selectOption("My games");
  await expect(tally(page)).toHaveText("1 game");
  await page.getByLabel("Games to search").selectOption("Library");

  await page.getByRole("link", { name: "Cy v Di" }).click();
  await expect(currentMove(page)).toHaveText("2. 11-15");
  await played(page).press("Enter");
  await expect(board(page)).toHaveAttribute("data-last", "22-17");
  await expect(played(page)).toHaveCount(0);
  await expect(tally(page)).toHaveText("3 games");
  await page.getByRole("link", { name: "Cy v Di" }).click();
  await expect(currentMove(page)).toHaveText("22-17");
});

test("indexing shows its progress, and is not done again", async ({ page }) => {
  let release;
  const waiting = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/pdn/positions*", (route) => waiting.then(() => route.continue()));
  await add(page, "long.pdn", `[Event "${"x".repeat(200)}"] 11-15 22-18 1-0\n`.repeat(5000));
  await expect(page.getByRole("progressbar", { name: "Indexing the positions of long.pdn" })).toBeVisible();
  release();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await page.route("**/pdn/positions*", (route) => route.abort());
  await search(page, "moves=11-15");
  await expect(played(page)).toHaveAccessibleName(/^22-18: 5,000 games/);
  await button(page, "More games").click();
  await expect(page.locator(".reached a")).toHaveCount(40);
});

test("a stored library and its index are read", async ({ page }) => {
  await shelve(page, fixture("library-2.json"));
  await page.route("**/pdn/positions*", (route) => route.abort());
  await search(page, "");
  await expect(played(page)).toHaveText([/11-15/, /9-14/]);
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await expect(names(page)).toHaveText(["Club archive"]);
});
