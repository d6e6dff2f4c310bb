// Today: a short plan, the motifs that have cost most, and how the player stands. All of it comes from what is stored.

import { find, findAll } from "../../lib/dom.js";
import { facts, say } from "../../lib/words.js";
import { isDaySolved, streakOn, today } from "../../store/daily.js";
import { doneAt, nextStep } from "../../store/lessons.js";
import { openMistakes } from "../../store/mistakes.js";
import { openingsSummary } from "../../store/openings.js";
import { puzzleRating } from "../../store/puzzle-rating.js";
import { dueIds, exportPuzzles } from "../../store/puzzles.js";
import { addressOfSet, allSets, solvedIn } from "../../store/sets.js";
import { onSettled } from "../../store/storage.js";
import { refreshSummary, standing } from "../../store/summary.js";
import { minutesOf, planOf, weaknessesOf } from "./plan.js";
import { reviewedGames } from "./reviewed.js";

/** @import { Item, Motif, Step, Weakness } from "./plan.js" */

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#today", main);
  /** @type {{steps: Step[], motifs: Motif[]}} */
  const { steps, motifs } = JSON.parse(find("#syllabus", root).textContent ?? "");
  const ratings = JSON.parse(root.dataset.ratings ?? "");
  /** @type {{games: number, weaknesses: (Weakness & Motif)[]} | undefined} once the reviews have been read */
  let reviews;

  function draw() {
    const [puzzles, openings] = [exportPuzzles(), openingsSummary(Date.now())];
    const done = steps.filter(({ id }) => doneAt(id)).length;
    const nextId = done < steps.length && nextStep(steps.map(({ id }) => id));
    const [weak] = reviews?.weaknesses ?? [];
    const set = allSets().find((each) => solvedIn(each) < each.count);
    const plan = planOf({
      due: { mistakes: openMistakes().length, puzzles: dueIds(puzzles).length, openings: openings.due },
      weak: weak && { ...weak, taught: !!doneAt(weak.lesson) },
      next: steps.find(({ id }) => id === nextId),
      set: set && {
        title: set.title || say("js.today.untitled"),
        href: addressOfSet(set.code),
        left: set.count - solvedIn(set),
      },
      dailyOpen: !isDaySolved(today()),
    });
    drawPlan(find(".plan", root), plan);
    drawCosts(find(".costs", root), reviews);

    const [games, streak] = [standing(ratings), streakOn(today())];
    const solved = Object.values(puzzles).filter(({ result }) => result !== "tried").length;
    const notes = {
      games: facts(
        say("js.today.games", games.games),
        games.rated > 0 && say("js.today.rating", Math.round(games.rating)),
      ),
      puzzles: facts(
        say("js.today.solved", solved),
        solved > 0 && say("js.today.rating", puzzleRating(puzzles).rating),
        streak > 1 && say("js.today.streak", streak),
      ),
      course: say("js.today.steps", done, steps.length),
      openings: facts(say("js.today.lines", openings.lines), openings.due > 0 && say("js.today.due", openings.due)),
    };
    for (const [name, note] of Object.entries(notes)) find(`[data-standing=${name}] span`, root).textContent = note;
  }

  async function readReviews() {
    const reviewed = await reviewedGames();
    const weaknesses = weaknessesOf(reviewed).flatMap((weakness) =>
      motifs.filter(({ motif }) => motif === weakness.motif).map((motif) => ({ ...motif, ...weakness })),
    );
    reviews = { games: reviewed.length, weaknesses };
    draw();
  }

  onSettled(/^(lesson|puzzle|day|mistake|drill|missed|set|result|reset|summary)/, draw, signal);
  // Another tab may have reviewed a game, and midnight may have passed.
  document.addEventListener("visibilitychange", () => document.hidden || readReviews(), { signal });
  refreshSummary(ratings);
  draw();
  readReviews();
}

/**
 * Gives a section's list so many rows. Those that it has stay, and so does the focus.
 * @type {(section: HTMLElement, count: number) => HTMLElement[]}
 */
function rowsOf(section, count) {
  const list = find("ol", section);
  const { content } = /** @type {HTMLTemplateElement} */ (find("template", section));
  while (list.children.length < count) list.append(content.cloneNode(true));
  while (list.children.length > count) list.lastElementChild?.remove();
  return findAll("li", list);
}

/** @type {(section: HTMLElement, plan: Item[]) => void} */
function drawPlan(section, plan) {
  find("h2", section).textContent = say("js.today.plan", minutesOf(plan));
  find(".primary", section).setAttribute("href", plan[0].href);
  rowsOf(section, plan.length).forEach((row, i) => {
    const { kind, href, count = 1, name = "", minutes } = plan[i];
    find("a", row).setAttribute("href", href);
    find("b", row).textContent = say(`js.today.item.${kind}`, count, name);
    find("span", row).textContent = say("js.today.minutes", minutes);
  });
}

/** @type {(section: HTMLElement, reviews?: {games: number, weaknesses: (Weakness & Motif)[]}) => void} */
function drawCosts(section, reviews) {
  const { games = 0, weaknesses = [] } = reviews ?? {};
  const note = !reviews ? "reading" : !games ? "no-reviews" : weaknesses.length ? "from-reviews" : "no-motifs";
  find(":scope > p", section).textContent = say(`js.today.costs.${note}`, games);
  rowsOf(section, weaknesses.length).forEach((row, i) => {
    const { name, means, times, lesson, puzzles } = weaknesses[i];
    find("b", row).textContent = facts(name, say("js.today.times", times));
    find("span", row).textContent = means;
    findAll("a", row).forEach((link, n) => {
      link.setAttribute("href", [`/learn#${lesson}`, puzzles][n]);
      link.ariaLabel = facts(link.textContent, name);
    });
  });
}
