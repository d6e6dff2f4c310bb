import { readFileSync } from "node:fs";
import { fileOf } from "./support/games.js";
import {
  board,
  button,
  expect,
  expectAccessible,
  listedMoves,
  more,
  open,
  PHONE,
  play,
  ready,
  showsFen,
  spoken,
  status,
  test,
} from "./support/test.js";

// Dark's first move walks into a two-for-one.
const FEN = "B:WK4,24,25,26,30,32:B1,2,3,14,16,18";
const MOVES = ["14-17", "25-22", "18x25", "30x21x14"];
const AFTER_MISTAKE = "W:WK4,24,25,26,30,32:B1,2,3,16,17,18";
const AFTER_SHOT = "B:WK4,14,24,26,32:B1,2,3,16";
const KEPT = JSON.parse(readFileSync(new URL("fixtures/review-1.json", import.meta.url)));
const FACTS = JSON.parse(readFileSync(new URL("fixtures/review-2.json", import.meta.url)));
const SEARCH = { timeout: 60000 };

const addressOf = (moves, fen = FEN) => `/review#${new URLSearchParams({ fen, moves })}`;
const practice = (page) => page.getByRole("region", { name: "One thing to practise" });
const slider = (page) => page.getByRole("slider", { name: "Graph of who was winning" });

// Collects the messages that cross the page's sockets.
function listen(page) {
  const frames = { sent: [], received: [] };
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => frames.sent.push(JSON.parse(payload)));
    socket.on("framereceived", ({ payload }) => frames.received.push(JSON.parse(payload)));
  });
  return frames;
}

// Stores a fixture as it is, version and all.
async function keep(page, fixture) {
  await page.goto("/review");
  await page.evaluate(
    (kept) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("checkers", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("things");
        opening.onsuccess = () => {
          const writing = opening.result.transaction("things", "readwrite");
          writing.objectStore("things").put(kept, "review.line");
          writing.oncomplete = () => resolve();
        };
      }),
    fixture,
  );
}

// Opens the fixture as the kept review, so that no test depends on Master's choice of line.
async function openKept(page) {
  await keep(page, KEPT);
  await page.goto(addressOf(MOVES));
  await expect(status(page)).toContainText("Turning point: Dark's 14-17");
}

test("one press reviews a finished game, and the review is kept with it", async ({ page }) => {
  const frames = listen(page);
  await open(page, { vs: "friend", fen: FEN });
  await play(page, ...MOVES);
  await ready(page);
  await more(page, "Resign as Dark");
  await page.locator("#ask [value=yes]").click();
  await button(page, "Review").click();
  await expect(status(page)).toContainText("This walks into a two-for-one: Dark's men on 17 and 18 fall.", SEARCH);
  await expect(status(page).getByRole("link")).toHaveAttribute("href", "/learn#two-for-one");
  const drawing = page.locator(".routes .idea.core");
  const drawn = await drawing.getAttribute("d");
  await button(page, "Flip board").click();
  await expect(drawing).not.toHaveAttribute("d", drawn);
  await showsFen(page, AFTER_MISTAKE);
  await expect(page.locator(".counts li")).toHaveText(["Dark 1 mistake, 0 slips", "Light 0 mistakes, 0 slips"]);
  await expect(listedMoves(page).first()).toHaveAccessibleName("14-17, mistake");
  await expect(spoken(page).filter({ hasText: "Turning point" })).toHaveCount(1);
  await expect(practice(page).getByRole("link")).toHaveAttribute("href", "/learn#two-for-one");
  expect(frames.received.some(({ lane, more }) => lane === "review" && more)).toBe(true);

  await page.reload();
  await expect(status(page)).toContainText("Turning point");
  expect(frames.sent.filter(({ type }) => type === "review")).toHaveLength(1);
});

test("a review kept as facts is told with no search, and its line plays out", async ({ page }) => {
  const frames = listen(page);
  const [fen, ...moves] = FACTS.line.split(" ");
  await keep(page, FACTS);
  await page.goto(addressOf(moves, fen));
  await expect(status(page)).toContainText(
    "This opened square 2 on Dark's back row. When Master plays on, two moves later, Light has a new king.",
  );
  await expect(practice(page)).toContainText("Hold your back row");
  await expect(practice(page).getByRole("link", { name: "Open the lesson" })).toHaveAttribute(
    "href",
    "/learn#back-row",
  );
  await expectAccessible(page);
  await button(page, "Play it out").click();
  await expect(board(page)).toHaveAttribute("data-fen", "B:WK2,29,30:B9,12,13", SEARCH);
  await button(page, "Better move").click();
  await expect(status(page)).toContainText("Better was 13 to 17.");
  await expect(status(page)).not.toContainText("nothing to jump");
  expect(frames.sent.filter(({ type }) => type === "review")).toHaveLength(0);
});

test("a game that was resigned too soon turns at the resignation", async ({ page }) => {
  await open(page, { vs: "friend" });
  await play(page, "11-15", "23-19");
  await ready(page);
  await more(page, "Resign as Dark");
  await page.locator("#ask [value=yes]").click();
  await button(page, "Review").click();
  await expect(status(page)).toContainText("Turning point Dark resigned here, but was not behind.", SEARCH);
  await expect(page.locator("[data-do=moment]:visible")).toHaveText(["Turning point Dark, move 1"]);
  await expect(practice(page).getByRole("link")).toHaveAttribute("href", "/puzzles?theme=shot");
});

test("the punishment plays out, and the better move is drawn", async ({ page }) => {
  await openKept(page);
  await expect(practice(page)).toBeHidden();
  await button(page, "Play it out").click();
  await expect(board(page)).toHaveAttribute("data-fen", AFTER_SHOT, SEARCH);
  await expect(spoken(page).last()).toHaveText("Light jumps 30 to 21 to 14, taking 25 and 17.");

  await button(page, "Better move").click();
  await showsFen(page, FEN);
  await expect(status(page)).toContainText("Better was 2 to 7.");
  await expect(page.locator(".routes .pointer.core")).toHaveCount(1);
  await button(page, "Next move").click();
  await showsFen(page, "W:WK4,24,25,26,30,32:B1,3,7,14,16,18");
});

test("a second try is judged, and can be played on", async ({ page }) => {
  await openKept(page);
  await button(page, "Try again from here").click();
  await ready(page);
  await expect(board(page).locator(":focus")).toHaveCount(1);
  await play(page, "18-22");
  await expect(status(page)).toContainText("Not that one This lets Light", SEARCH);

  await button(page, "Try again from here").click();
  await play(page, "2-7");
  await expect(status(page)).toContainText("That's it!", SEARCH);
  await button(page, "Play on").click();
  await expect(page.locator("#play")).toBeVisible();
  await ready(page);
  await expect(board(page)).toHaveAttribute("data-fen", /^B:.*:B1,3,7,14,16,18$/);
});

test("the graph takes clicks and keys, and is told in words", async ({ page }) => {
  await openKept(page);
  await expect(slider(page)).toHaveAccessibleDescription(KEPT.review.story);
  const { width } = await slider(page).boundingBox();
  await slider(page).click({ position: { x: width - 2, y: 20 } });
  await showsFen(page, AFTER_SHOT);
  await expect(button(page, "Try again from here")).toBeDisabled();
  await page.keyboard.press("Home");
  await showsFen(page, FEN);
  await expect(slider(page)).toHaveAttribute("aria-valuetext", "The start. The game is even.");
  await page.getByRole("button", { name: "Turning point" }).click();
  await showsFen(page, AFTER_MISTAKE);
});

test("a kept review of other moves is not shown", async ({ page }) => {
  await openKept(page);
  await page.goto(addressOf(["14x23"], "B:W18,32:B1,14"));
  await expect(status(page)).toContainText("No mistakes", SEARCH);
  await expect(page.locator("[data-do=moment]:visible")).toHaveCount(0);
});

test("leaving stops the work", async ({ page }) => {
  const frames = listen(page);
  await page.goto(addressOf(Array(400).fill("1-5,32-28,5-1,28-32"), "B:WK30,K31,K32:BK1,K2,K3"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => frames.received.some(({ lane }) => lane === "review"), SEARCH).toBe(true);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await ready(page);
  expect(frames.sent).toContainEqual({ v: 1, type: "stop", lane: "review" });
});

test("an address with no game says why", async ({ page }) => {
  for (const [hash, why] of [
    ["game=gone", "not stored in this browser"],
    ["moves=11-15,<b>", "cannot be reviewed"],
    ["", "at least one move"],
  ]) {
    await page.goto(`/review#${hash}`);
    await expect(page.locator("#problem")).toContainText(why);
    await expect(board(page)).toBeHidden();
  }
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the lesson is in view and accessible in both themes", async ({ page }) => {
    await openKept(page);
    for (const part of [board(page), status(page), button(page, "Try again from here")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
  });
});

test("a review is saved as a study, with the coach's remarks and lines", async ({ page }) => {
  await openKept(page);
  await button(page, "Save as study").click();
  await expect(page).toHaveURL(/#study=/);
  await expect(page.locator(".tree button").first()).toHaveText("1. 14-17??");
  // The kept review is of version 1, which has no facts, so the study is made from a new one.
  await expect(page.locator(".tree > .comment")).toContainText([KEPT.review.story, "now Light is winning."]);
  await expect(page.locator(".variation .comment")).toHaveText(/^Better was 2 to 7\./);
  await expect(page.locator(".variation button").first()).toHaveText("1. 2-7");
  await expect(page.getByRole("link", { name: "Saved in Games" })).toBeVisible();
});

test("a reviewed line keeps its tags in the study, and has each jump in full", async ({ page }) => {
  await page.goto("/games");
  await expect(page.locator("[data-shown]")).toBeVisible();
  await page.setInputFiles("input[name=pdn]", fileOf("a.pdn", '[Event "Cup & plate"] [FEN "B:W6,14:B2"] 2x18 *'));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cup & plate");
  await button(page, "Review").click();
  await expect(page).toHaveURL(/review#/);
  await page.goto(page.url().replace("2x9x18", "2x18"));
  await page.reload();
  await expect(page.locator(".moves [data-ply]").last()).toBeVisible();
  await button(page, "Save as study").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cup & plate");
  await expect(page.locator(".tree button")).toHaveText(["1. 2x9x18"]);
});
