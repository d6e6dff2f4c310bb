import assert from "node:assert/strict";
import { test } from "node:test";
import { continuations, soundMoves } from "../../../static/js/files/continuations.js";
import { pickReply } from "../../../static/js/sections/openings/repertoire.js";
import { again } from "../../../static/js/sections/play/start.js";
import {
  addToCount,
  countOf,
  dueLines,
  noteMissed,
  noteRight,
  openingsSummary,
} from "../../../static/js/store/openings.js";
import { seriesScore } from "../../../static/js/store/progress.js";
import { changed, deleteStudy, keepStudy, newStudy } from "../../../static/js/store/studies.js";
import { backUp, restoreOn } from "./player.js";
import { newBrowser, readJSON, use } from "./support.js";

const MINUTE = 60_000;
const CROSS = { opening: "11-15_23-18_8-11", side: "light" };
const MOVES = ["11-15", "23-18", "8-11"];
const line = (...moves) => ({ moves: moves.map((move) => (typeof move === "string" ? { move } : move)) });
const TREE = line(
  "11-15",
  { move: "23-19", variations: [line("22-18", "15x22"), line({ move: "24-20", nags: [2] })] },
  {
    move: "8-11",
    variations: [line("8-11", "22-17")],
  },
);

test("a missed line comes back at growing intervals, and at once after another slip", () => {
  use();
  noteMissed(CROSS, 7, MOVES, 0);
  const waits = [];
  for (let now = 0, last = 0; now < 400 * 24 * 60 * MINUTE; now += now ? 24 * 60 * MINUTE : 10 * MINUTE) {
    if (dueLines(now).length) {
      waits.push(Math.round((now - last) / MINUTE / 60 / 24));
      last = now;
    }
    noteRight(CROSS, 7, now); // An answer that is not due counts for nothing.
  }
  assert.deepEqual(waits, [0, 1, 3, 7, 16, 35, 90]);
  noteMissed({ opening: "11-15", side: "light" }, 7, MOVES, 5);
  assert.deepEqual([dueLines(9 * MINUTE).length, dueLines(11 * MINUTE).length], [0, 1]);
});

test("a study's line is due only while the study has it", () => {
  use();
  const { study } = keepStudy(changed(newStudy({ tree: TREE, recorded: 0, last: "", bottom: "dark" })));
  noteMissed({ study: study.id, side: "light" }, 1, ["11-15"], 0);
  noteMissed({ study: study.id, side: "light" }, 2, ["9-13"], 0);
  assert.equal(openingsSummary().due, 1);
  deleteStudy(study.id);
  assert.equal(openingsSummary().due, 0);
});

test("a study goes on by its variations, but asks for no move that it marks as poor", () => {
  const after = (...moves) => continuations(TREE, moves).map(({ move }) => move);
  assert.deepEqual(after("11-15"), ["23-19", "22-18", "24-20"]);
  assert.deepEqual(soundMoves(TREE, ["11-15"]), ["23-19", "22-18"]);
  assert.deepEqual(
    [after("11-15", "22-18"), after("11-15", "23-19", "8-11"), after("9-13")],
    [["15x22"], ["22-17"], []],
  );
});

test("the computer plays every reply, and the better ones more often", () => {
  const picked = Array.from({ length: 11 }, (_, i) => pickReply(["a", "b", "c"], (i + 0.5) / 11)).join("");
  assert.equal(picked, "aaaaaabbbcc");
});

test("version 1 of the progress opens, and a backup merges it", async () => {
  const browser = use();
  for (const [key, value] of Object.entries(readJSON("../browser/fixtures/drills-v1.json")))
    browser.setItem(key, JSON.stringify(value));
  const [backup, other] = [await backUp(browser), newBrowser()];
  assert.equal(await restoreOn(other, backup), "Restored 2 records of drills.");
  assert.deepEqual(openingsSummary(), { lines: 3, due: 1 });
  addToCount(CROSS, "lines");
  noteRight(CROSS, 1234567890123);
  assert.equal(await restoreOn(other, backup), "The backup has nothing new.");
  assert.deepEqual([countOf(CROSS).lines, dueLines().length], [4, 0]);
});

test("a ballot is played again from the other side, the two are scored together, and then another is drawn", () => {
  use();
  const moves = [...MOVES, "27-23"];
  const first = {
    id: "a",
    vs: "easy",
    side: "dark",
    fen: "",
    terms: "ballot",
    given: 3,
    moves,
    outcome: { result: "dark" },
  };
  const second = { ...again(first), id: "b", outcome: { result: "light" } };
  assert.deepEqual([second.side, second.moves, second.given], ["light", MOVES, 3]);
  assert.deepEqual(seriesScore(second, [second, first, { ...first, id: "c" }]), { dark: 0, light: 2, draw: 0 });
  const { side, series, swapped, given, terms } = again(second);
  assert.deepEqual([side, series, swapped, given, terms], ["dark", undefined, undefined, undefined, "ballot"]);
});
