import assert from "node:assert/strict";
import { test } from "node:test";
import { allEntries, keepEntry, loadEntry, mergeEntries } from "../../../static/js/store/entries.js";
import { readJSON, use } from "./support.js";

const [organiser, player] = Object.values(readJSON("../browser/fixtures/tournaments-v1.json"));

test("a backup adds a key or a seat, and replaces neither", () => {
  use();
  keepEntry(organiser.id, { secret: "own", seated: true });
  const backup = [{ ...organiser, secret: "other", seated: true }, player, null, { ...player, id: "../x" }];
  assert.equal(mergeEntries(backup), 2);
  assert.equal(mergeEntries(backup), 0);
  assert.deepEqual([loadEntry(organiser.id).key, loadEntry(organiser.id).secret], [organiser.key, "own"]);
  assert.deepEqual(loadEntry(player.id), player);
  assert.equal(allEntries().length, 2);
});
