// Works out about ten minutes of training from what is stored. It reads and writes nothing itself.

/** @import { Game } from "../../lib/types.js" */
/** @import { Review } from "../review/types.js" */

/** @typedef {{id: string, title: string, classic?: boolean}} Step of the course */
/** @typedef {{motif: string, name: string, means: string, lesson: string, puzzles: string}} Motif with its step's id, and its puzzles' address */
/** @typedef {{motif: string, cost: number, times: number}} Weakness whose cost is in hundredths of a game */
/** @typedef {{kind: string, href: string, minutes: number, count?: number, name?: string}} Item */

/**
 * @typedef {object} Facts
 * @property {{mistakes: number, puzzles: number, openings: number}} due
 * @property {Motif & {taught: boolean}} [weak] the motif that has cost most, and whether its step has been done
 * @property {Step} [next] of the course, unless that is done
 * @property {{title: string, href: string, left: number}} [set] of someone's puzzles that has been begun
 * @property {boolean} dailyOpen
 */

const MINUTES = 10;
const MOST_WEAKNESSES = 3;
const [STEP_MINUTES, CLASSIC_MINUTES, WEAK_PUZZLES] = [2, 4, 3];
/** Each thing that is due, and each puzzle, counts as a minute. */
const REPEATS = /** @type {const} */ ([
  ["mistakes", "/puzzles/your-mistakes"],
  ["puzzles", "/puzzles?theme=all"],
  ["openings", "/openings/drill#due"],
]);

/**
 * Adds up what each motif has cost the player, by walking into it or by missing it. At one device, both sides are the player's.
 * @param {{game: Pick<Game, "side" | "vs" | "given">, review: Pick<Review, "marks" | "chances">}[]} reviewed
 * @returns {Weakness[]} the costliest few
 */
export function weaknessesOf(reviewed) {
  /** @type {Map<string, Weakness>} */
  const all = new Map();
  for (const { game, review } of reviewed) {
    for (const { ply, side, why } of review.marks) {
      const motif = why.idea?.motif;
      if (!motif || (side !== game.side && game.vs !== "friend") || ply <= (game.given ?? 0)) continue;
      const { cost, times } = all.get(motif) ?? { cost: 0, times: 0 };
      all.set(motif, { motif, cost: cost + Math.abs(review.chances[ply] - review.chances[ply - 1]), times: times + 1 });
    }
  }
  return [...all.values()].sort((a, b) => b.cost - a.cost).slice(0, MOST_WEAKNESSES);
}

/**
 * Shares some minutes among the things that are due, a minute to each kind in turn.
 * @type {(due: Facts["due"], minutes: number) => Item[]}
 */
function repeats(due, minutes) {
  const items = REPEATS.map(([kind, href]) => ({ kind, href, count: 0, minutes: 0 }));
  for (let round = 0, left = minutes; round < minutes; round++) {
    for (const item of items) {
      if (!left || item.count >= due[item.kind]) continue;
      item.minutes = ++item.count;
      left--;
    }
  }
  return items.filter(({ count }) => count);
}

/** @param {Item[]} items */
export const minutesOf = (items) => items.reduce((sum, { minutes }) => sum + minutes, 0);

/**
 * @param {Facts} facts
 * @returns {Item[]} what is due, a weak motif, the next step, and then whatever fills the time
 */
export function planOf({ due, weak, next, set, dailyOpen }) {
  /** @type {Item[]} */
  const fresh = [];
  if (weak && !weak.taught)
    fresh.push({ kind: "weak-lesson", href: `/learn#${weak.lesson}`, name: weak.name, minutes: STEP_MINUTES });
  if (weak) {
    const count = weak.taught ? WEAK_PUZZLES : WEAK_PUZZLES - 1;
    fresh.push({ kind: "weak", href: weak.puzzles, name: weak.name, count, minutes: count });
  }
  if (next && next.id !== weak?.lesson) {
    const minutes = next.classic ? CLASSIC_MINUTES : STEP_MINUTES;
    fresh.push({ kind: "step", href: `/learn#${next.id}`, name: next.title, minutes });
  }
  const items = [...repeats(due, Math.max(MINUTES - minutesOf(fresh), REPEATS.length)), ...fresh];
  const left = () => MINUTES - minutesOf(items);
  if (set && left() > 0) {
    const count = Math.min(set.left, left());
    items.push({ kind: "set", href: set.href, name: set.title, count, minutes: count });
  }
  if (dailyOpen && left() > 0) items.push({ kind: "daily", href: "/puzzles", minutes: 1 });
  if (left() > 0) items.push({ kind: "rated", href: "/puzzles?theme=all", count: left(), minutes: left() });
  return items;
}
