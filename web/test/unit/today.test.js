import assert from "node:assert/strict";
import { test } from "node:test";
import { minutesOf, planOf, weaknessesOf } from "../../../static/js/sections/learn/plan.js";

const mark = (ply, side, motif) => ({ ply, side, why: { idea: motif && { motif } } });

test("the costliest motifs are the player's own, by what they gave away", () => {
  const review = {
    chances: [50, 10, 80, 60, 90, 75, 75, 5],
    marks: [
      mark(1, "dark", "fork"),
      mark(2, "light", "squeeze"),
      mark(3, "dark", "breeches"),
      mark(4, "light", "opposition"),
      mark(5, "dark", "breeches"),
      mark(7, "dark"),
    ],
  };
  const motifs = (game) => weaknessesOf([{ game, review }]).map(({ motif }) => motif);
  assert.deepEqual(weaknessesOf([{ game: { side: "dark", vs: "easy" }, review }]), [
    { motif: "fork", cost: 40, times: 1 },
    { motif: "breeches", cost: 35, times: 2 },
  ]);
  assert.deepEqual(motifs({ side: "dark", vs: "friend" }), ["squeeze", "fork", "breeches"]);
  assert.deepEqual(motifs({ side: "dark", vs: "easy", given: 3 }), ["breeches"]);
});

test("a plan has about ten minutes, and leaves out no kind of work that is due", () => {
  const fork = { name: "Fork", lesson: "fork", puzzles: "/puzzles?theme=fork" };
  for (const count of [0, 1, 40])
    for (const weak of [undefined, { ...fork, taught: true }, { ...fork, taught: false }])
      for (const next of [undefined, { id: "step" }, { id: "fork" }, { id: "bridge", classic: true }]) {
        const plan = planOf({ due: { mistakes: count, puzzles: count, openings: count }, weak, next, dailyOpen: true });
        const hrefs = plan.map(({ href }) => href);
        const wanted = [
          count && "/openings/drill#due",
          count && "/puzzles/your-mistakes",
          weak?.puzzles,
          next && !(next.id === "fork" && weak?.taught) && `/learn#${next.id}`,
        ];
        for (const href of wanted.filter(Boolean)) assert.equal(hrefs.filter((each) => each === href).length, 1, href);
        assert.ok([10, 11].includes(minutesOf(plan)), JSON.stringify(plan));
        for (const item of plan.filter(({ kind }) => ["mistakes", "puzzles", "openings"].includes(kind)))
          assert.ok(item.count <= count);
      }
});
