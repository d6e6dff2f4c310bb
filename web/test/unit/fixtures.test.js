// Whatever a release stored opens whole, and is still whole after it has gone to the archive and through a backup.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { moveToArchive } from "../../../static/js/store/archive.js";
import { onTrouble } from "../../../static/js/store/storage.js";
import { backUp, restoreOn } from "./player.js";
import { newBrowser, readJSON, use } from "./support.js";

const FOLDER = "../browser/fixtures/";
const fixtures = readdirSync(new URL(FOLDER, import.meta.url)).map((name) => [name, readJSON(FOLDER + name)]);
const troubles = [];
onTrouble((text) => troubles.push(text));

// The part of a backup that holds each kind of key.
const PARTS = {
  game: "games",
  result: "results",
  study: "studies",
  seat: "seats",
  tournament: "tournaments",
  lesson: "lessons",
  puzzle: "puzzles",
  daily: "days",
  day: "localDays",
  mistake: "mistakes",
  set: "sets",
};

// What belongs to one browser's screen is not carried.
const contentOf = (text) =>
  JSON.parse(text, (key, value) => (["saved", "flipped", "unsent", "askedToKeep"].includes(key) ? undefined : value));

for (const [name, stored] of fixtures.filter(([, each]) =>
  Object.keys(each).every((key) => key.startsWith("checkers.")),
)) {
  test(`${name} opens whole`, async () => {
    const browser = use();
    for (const [key, value] of Object.entries(stored)) browser.setItem(key, JSON.stringify(value));
    const keys = Object.keys(stored).map((key) => key.slice("checkers.".length));
    await moveToArchive(keys.filter((key) => /^(game|result)\./.test(key)));
    const text = await backUp(browser);
    const since = stored["checkers.reset"]?.at ?? 0;
    const counted = keys.filter((key) => !key.startsWith("result.") || stored[`checkers.${key}`].at > since);
    for (const [kind, part] of Object.entries(PARTS)) {
      const count = counted.filter((key) => key.startsWith(`${kind}.`)).length;
      assert.equal(Object.keys(JSON.parse(text)[part]).length, count, part);
    }
    await restoreOn(newBrowser(), text);
    assert.deepEqual(contentOf(await backUp(localStorage)), contentOf(text));
    assert.deepEqual(troubles, []);
  });
}

for (const [name, backup] of fixtures.filter(([, each]) => each.format === "checkers-backup")) {
  test(`${name} is restored whole`, async () => {
    await restoreOn(newBrowser(), JSON.stringify(backup));
    const again = JSON.parse(await backUp(localStorage));
    const sorted = (part) => (Array.isArray(part) ? new Set(part) : part);
    for (const part of [...Object.values(PARTS), "library"].filter((each) => backup[each]))
      assert.deepEqual(sorted(again[part]), sorted(backup[part]), part);
  });
}
