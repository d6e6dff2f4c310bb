import assert from "node:assert/strict";
import { test } from "node:test";
import { addToDraft, draft, MOST_PUZZLES } from "../../../static/js/store/set-draft.js";
import { allSets, mergeSets, noteInSet, resultsOf, solvedIn } from "../../../static/js/store/sets.js";
import { backUp, restoreOn } from "./player.js";
import { newBrowser, readJSON, use } from "./support.js";

const SET = { code: "1.abcdefghij", title: "Club", count: 3 };

test("a result in a set only rises, in one browser or through a backup", async () => {
  const first = use();
  noteInSet(SET, 0, true);
  noteInSet(SET, 0, false);
  noteInSet(SET, 1, false);
  const early = await backUp(first);
  noteInSet(SET, 1, true);
  await restoreOn(first, early);
  assert.deepEqual(resultsOf(SET.code), { 0: "clean", 1: "solved" });
  assert.equal(await restoreOn(newBrowser(), await backUp(first)), "Restored 2 puzzles.");
  assert.equal(
    mergeSets([null, { ...SET, at: 1, results: { 3: "clean" } }, { ...SET, code: "x", at: 1, results: {} }]),
    0,
  );
  assert.deepEqual(allSets().map(solvedIn), [2]);
});

test("a draft takes each position once, and no more than fit", () => {
  use();
  const picks = Array.from({ length: MOST_PUZZLES + 2 }, (_, i) => ({
    fen: `fen ${i}`,
    before: [],
    line: [],
    result: "",
  }));
  assert.equal(addToDraft(picks), 2);
  assert.equal(addToDraft([{ ...picks[0], line: ["11-15"] }]), 0);
  assert.equal(draft().entries.length, MOST_PUZZLES);
  assert.deepEqual(draft().entries[0].line, ["11-15"]);
});

test("version 1 of a draft opens", () => {
  const browser = use();
  for (const [key, value] of Object.entries(readJSON("../browser/fixtures/sets-v1.json")))
    browser.setItem(key, JSON.stringify(value));
  assert.deepEqual(
    draft().entries.map(({ puzzle }) => puzzle?.aim),
    ["draw", undefined],
  );
});
