// Runs a twelve-player Swiss of four rounds, each player in a browser of their own, from the link to the printed standings.
// Usage: CHECKERS_BINARY=bin/checkers node web/test/measure/club-night.js FOLDER, which gets the pictures and the files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { quickLaunch } from "../browser/support/browser.js";
import { confirm } from "../browser/support/online.js";
import { Server } from "../browser/support/server.js";
import { board, button, expect, legalMoves, more, PHONE, play, ready, status } from "../browser/support/test.js";
import { enterResult, join, organise, reseat } from "../browser/support/tournament.js";
import { seeded } from "../unit/seeded.js";

const NAMES = [
  "Ann",
  "Bo",
  "Cyril",
  "Dolores",
  "Émile",
  "Fatima",
  "Gus",
  "Hiroshi",
  "Inês",
  "Jan de Vries",
  "=Kim",
  "Lou",
];
const ROUNDS = 4;
/** Each game ends by a resignation after so many plies, but one is played to its end. */
const PLIES = 6;

const [folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const random = seeded(1);
const server = await new Server().start();
const browser = await chromium.launch(quickLaunch);
const faults = [];

async function person(options) {
  const context = await browser.newContext({
    reducedMotion: "reduce",
    extraHTTPHeaders: { "Save-Data": "on" },
    ...options,
  });
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  return context.newPage();
}

const picture = (page, name) => page.screenshot({ path: `${folder}/${name}.png` });
const atRound = (page, round) => page.locator(".terms", { hasText: `Round ${round}, board` }).waitFor();

// Plays random moves by tapping, and reports whether the game has ended.
async function playOn(pages, plies) {
  for (let ply = 0; ply < plies; ply++) {
    const mover = pages[ply % 2];
    await mover.locator("[role=grid]:is([data-ready=true], [data-result])").waitFor();
    if (await board(mover).getAttribute("data-result")) return true;
    const moves = await legalMoves(mover);
    await play(mover, moves[random(moves.length)]);
    await pages[1 - (ply % 2)].locator("[role=grid]:is([data-ready=true], [data-result])").waitFor();
  }
  return false;
}

try {
  const organiser = await person({ viewport: { width: 1280, height: 800 } });
  const link = await organise(organiser, () => organiser.locator("[name=clock]").selectOption("600+5"), server.url);
  const projector = await person({ viewport: { width: 1280, height: 720 } });
  await projector.goto(`${link}/boards`);
  const players = new Map();
  const arrive = async (name) => players.set(name, await join(await person(PHONE), link, name));
  for (const name of NAMES.slice(0, -1)) await arrive(name);
  await Promise.all([
    picture(projector, "gathering"),
    picture(organiser, "organiser"),
    picture(players.get("Ann"), "waiting"),
  ]);

  for (let round = 1; round <= ROUNDS; round++) {
    if (round === 2) await arrive(NAMES.at(-1));
    if (round === 4) {
      await players.get("Gus").goto(link);
      await confirm(players.get("Gus"), "Leave");
      await organiser.locator("[data-out]").waitFor();
    }
    await organiser.locator("[data-do=start][aria-disabled=false]").waitFor();
    const began = performance.now();
    await button(organiser, `Start round ${round}`).click();
    await organiser.locator(".pairings h2", { hasText: `Round ${round}` }).waitFor();
    const names = await organiser.locator(".pairings td.name").allTextContents();
    await Promise.all(names.map((name) => atRound(players.get(name), round)));
    console.log(
      `Round ${round}: ${names.length} pages at their boards after ${Math.round(performance.now() - began)} ms`,
    );
    const pairs = names.flatMap((name, i) => (i % 2 ? [] : [[name, names[i + 1]]]));
    const pagesOf = (pair) => pair.map((name) => players.get(name));
    // In the third round, one player never moves.
    const absent = round === 3 ? pairs.pop() : undefined;
    await more(players.get(pairs[0][1]), "Good luck");
    await Promise.all(pairs.map((pair) => playOn(pagesOf(pair), PLIES)));
    await Promise.all([
      picture(projector, `projector-${round}`),
      picture(organiser, `round-${round}`),
      picture(players.get(pairs[0][0]), "playing"),
    ]);
    if (round === 2) {
      const [name] = pairs[0];
      await players.get(name).context().close();
      players.set(name, await person(PHONE));
      await players.get(name).goto(await reseat(organiser, name));
      await ready(players.get(name));
    }
    if (round === 3) {
      await server.kill();
      await server.start();
      await enterResult(organiser, absent[0], `${absent[1]} wins`);
    }
    for (const [i, pair] of pairs.entries()) {
      if (round === 1 && i === 0 && (await playOn(pagesOf(pair), 400))) continue;
      await confirm(players.get(pair[random(2)]), "Resign");
    }
    await projector.locator(".progress", { hasText: `Round ${round} is over.` }).waitFor();
    await expect(status(players.get(pairs[0][0]))).toContainText(/win|Draw/);
    await picture(players.get(pairs[0][0]), "ended");
  }

  await button(organiser, "Finish the tournament").click();
  await organiser.getByRole("link", { name: "Cross-table" }).click();
  await organiser.locator("[data-part=cross-table] table").waitFor();
  await organiser.pdf({
    path: `${folder}/standings.pdf`,
    format: "A4",
    margin: { top: "15mm", left: "15mm", right: "15mm" },
  });
  await picture(organiser, "table");
  for (const kind of ["CSV", "PDN"]) {
    const [file] = await Promise.all([
      organiser.waitForEvent("download"),
      organiser.getByRole("link", { name: `Save ${kind}` }).click(),
    ]);
    await file.saveAs(`${folder}/${file.suggestedFilename()}`);
  }
  console.log(await organiser.locator(".progress").textContent());
  console.log(readFileSync(`${folder}/standings.csv`, "utf8"));
  console.log(execFileSync(server.binary, ["pdn", `${folder}/tournament.pdn`], { encoding: "utf8" }));
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
  await server.dispose();
}
