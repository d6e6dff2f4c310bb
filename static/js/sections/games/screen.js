// The Games section: the library, the player's studies, and every game played in this browser.

import { FREE_PLIES } from "../../clock/time.js";
import { wireImport } from "../../files/import.js";
import { treesOf } from "../../files/pdn.js";
import { titleOfGame } from "../../files/titles.js";
import { find, mark, onActions } from "../../lib/dom.js";
import { announce, ask, notify, openDialog } from "../../lib/messages.js";
import { go, rename } from "../../lib/router.js";
import { lineFragment } from "../../lib/rule-sets.js";
import { dateFormat, facts, language, say, sideName } from "../../lib/words.js";
import { openArchive } from "../../store/archive.js";
import { removeBulk } from "../../store/bulk.js";
import { allGames, deleteGame, isPlayed, makeCurrent } from "../../store/games.js";
import { leaveGame } from "../../store/online.js";
import { listedSeats, needOf } from "../../store/seats.js";
import { onSettled } from "../../store/storage.js";
import { addressOfStudy, allStudies } from "../../store/studies.js";
import { downloadMany, downloadOne, tell } from "./export.js";
import { drawLibrary } from "./library.js";
import { GameList } from "./list.js";
import { showStudies } from "./studies.js";

/** @import { Game } from "../../lib/types.js" */
/** @import { Entry } from "../../files/types.js" */
/** @import { Saved } from "../../store/studies.js" */
/** @import { Seat } from "../../store/online-types.js" */

const DATES = dateFormat({ dateStyle: "medium", timeStyle: "short" });
const NOTICE_MS = 15000;
/** The time left in online games is drawn again this often. */
const REDRAW_MS = 20000;

/** How many finished games the milder way of deleting many keeps. */
const KEPT_LATEST = 100;

const playedGames = () => allGames().filter(isPlayed);

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function mount(main, signal) {
  const root = find("#games", main);
  let studies = allStudies();
  const list = new GameList(
    find(".own", root),
    (/** @type {Game | Seat} */ game) => ("vs" in game ? storedEntry(game, studies) : seatEntry(game)),
    (page) => rename(`/games#page=${page}`),
  );
  list.page = Number(new URLSearchParams(location.hash.slice(1)).get("page"));

  async function draw() {
    await openArchive(["game"]);
    const [running, games] = [listedSeats(), playedGames()];
    studies = allStudies();
    list.show([...running, ...games]);
    find(".empty", root).hidden = running.length + games.length > 0;
    mark(find("[data-do=download-all]", root), "aria-disabled", !games.length && "true");
    mark(find("[data-do=delete-many]", root), "aria-disabled", !games.some((game) => game.outcome) && "true");
  }

  onSettled(/^(game\.|seat\.|study\.|archive)/, draw, signal);
  const timer = setInterval(() => listedSeats().some(({ due }) => due) && list.redraw(), REDRAW_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  onActions(root, {
    "download-all": () => downloadAll().catch(tell),
    "delete-many": () => deleteMany(root),
  });
  wireImport(root, signal);
  showStudies(root, signal, DATES);
  await Promise.all([draw(), drawLibrary(root, DATES)]);
  root.dataset.shown = "";
}

/** @param {Game | Seat} game */
const lengthOf = ({ moves }) => say("js.games.count.move", Math.ceil(moves.length / 2));

/**
 * @param {Game} game
 * @param {Saved[]} studies the latest first
 * @returns {Entry}
 */
function storedEntry(game, studies) {
  const { id, vs, side, outcome } = game;
  const study = studies.find((each) => each.game === id);
  const title = titleOfGame(game);
  const ballot = !!game.given && say("js.games.ballot", game.moves.slice(0, game.given).join(" "));
  const note = facts(DATES.format(game.updated), ballot);
  const own = vs !== "friend" && outcome && outcome.result !== "draw";
  const won = own && outcome.result === side;
  const ending = say(
    own
      ? won
        ? "js.games.won"
        : "js.games.lost"
      : outcome
        ? `js.files.result.${outcome.result}`
        : "js.games.unfinished",
  );

  function resume() {
    makeCurrent(id);
    go("/");
  }
  async function remove() {
    if (!(await ask(say("js.games.delete-ask"), say("js.games.delete-why", title, note), say("js.games.delete"))))
      return;
    forget([id]);
    announce(say("js.games.deleted"));
  }
  return {
    title,
    outcome: facts(ending, lengthOf(game), game.fen && say(game.terms ? "js.games.handicap" : "js.games.set-up")),
    note,
    address: `/analysis#game=${id}`,
    study: study && addressOfStudy(study),
    rules: game.rules,
    fen: game.last,
    bottom: side,
    tone: won ? "good" : "",
    actions: { resume: !outcome && resume, download: () => downloadGame(game).catch(tell), delete: remove },
  };
}

/** @param {number} due is told in the largest unit of which two are left, rounded down */
function timeLeft(due) {
  const minutes = Math.max(due - Date.now(), 0) / 60_000;
  if (minutes < 1) return say("js.games.last-minute");
  const [unit, count] =
    minutes >= 2880 ? ["day", minutes / 1440] : minutes >= 120 ? ["hour", minutes / 60] : ["minute", minutes];
  return say(
    "js.games.time-left",
    Math.floor(count).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" }),
  );
}

/**
 * @param {Seat} seat
 * @returns {Entry}
 */
function seatEntry(seat) {
  const { id, stage, joined, moves, anyone, names, due } = seat;
  const need = needOf(seat);
  const standing = stage === "gone" ? "gone" : seat.unsent ? "unsent" : need || (joined ? "theirs" : "unjoined");
  const address = stage === "gone" ? `/analysis#${lineFragment(seat.rules, seat.start, moves)}` : `/g/${id}`;
  async function remove() {
    const early = anyone && moves.length < FREE_PLIES;
    const what = stage === "gone" ? "gone" : !joined ? "cancel" : early ? "early" : "resign";
    if (!(await ask(say("js.games.leave-ask"), say(`js.games.leave-why.${what}`), say("js.games.leave")))) return;
    leaveGame(seat);
    announce(say("js.games.left"));
  }
  return {
    title: names
      ? titleOfGame({ names, vs: "online" })
      : say(anyone ? "js.games.anyone-as" : "js.games.online-as", sideName(seat.side)),
    outcome: facts(
      say(`js.games.seat.${standing}`),
      stage === "running" && !!due && timeLeft(due),
      stage !== "rematch" && lengthOf(seat),
    ),
    note: say("js.games.begun", DATES.format(seat.created)),
    address,
    rules: seat.rules,
    fen: seat.last,
    bottom: seat.side,
    tone: need ? "good" : "",
    actions: { resume: stage !== "gone" && (() => go(address)), delete: stage !== "rematch" && remove },
  };
}

/** @param {HTMLElement} root */
async function deleteMany(root) {
  const finished = playedGames().filter((game) => game.outcome);
  const old = finished.slice(KEPT_LATEST);
  const dialog = find("#delete-many", root);
  find("[value=old]", dialog).hidden = !old.length;
  find("[value=old]", dialog).textContent = say("js.games.delete-old", old.length, KEPT_LATEST);
  find("[value=all]", dialog).textContent = say("js.games.delete-all", finished.length);
  const doomed = { old, all: finished }[await openDialog(dialog)] ?? [];
  forget(doomed.map(({ id }) => id));
  if (doomed.length) notify(say("js.games.deleted-many", doomed.length), NOTICE_MS);
}

/** @param {string[]} ids of games that go, with their reviews */
function forget(ids) {
  for (const id of ids) deleteGame(id);
  if (ids.length) removeBulk(ids.map((id) => `review.${id}`));
}

/** @param {Game} game */
const downloadGame = async (game) => downloadOne((await treesOf([game]))[0]);

async function downloadAll() {
  const games = playedGames().sort((a, b) => a.created - b.created);
  await downloadMany("games", await treesOf(games), (i) => DATES.format(games[i].updated));
}
