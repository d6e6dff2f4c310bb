// The Games section: every game played in this browser.

import { download, fileNameOf } from "../../files/download.js";
import { openFile } from "../../files/file.js";
import { wireImport } from "../../files/import.js";
import { messageOf, writeGame, writeGames } from "../../files/pdn.js";
import { capital, counted, dateTag, joined, RESULT_TAGS, resultInWords, treeOf } from "../../files/tags.js";
import { find, mark, onActions } from "../../lib/dom.js";
import { announce, ask, notify } from "../../lib/messages.js";
import { go, rename } from "../../lib/router.js";
import { backupText, restore } from "../../store/backup.js";
import { removeBulk } from "../../store/bulk.js";
import { allGames, deleteGame, hasMoved, makeCurrent } from "../../store/games.js";
import { refreshOnlineGames } from "../../store/refresh.js";
import { forgetOnlineGame, runningOnlineGames } from "../../store/seats.js";
import { onStored } from "../../store/storage.js";
import { GameList } from "./list.js";

/** @import { Game } from "../../lib/types.js" */
/** @import { Entry, Tree } from "../../files/types.js" */
/** @typedef {ReturnType<typeof runningOnlineGames>[number]} Running */

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const NOTICE_MS = 15000;

/** A board that was only looked at is not a game played. */
const playedGames = () => allGames().filter((game) => hasMoved(game) || game.outcome || game.fen);

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function mount(main, signal) {
  const root = find("#games", main);
  const picker = /** @type {HTMLInputElement} */ (find("[name=backup]", root));
  const list = new GameList(
    root,
    (/** @type {Game | Running} */ game) => ("vs" in game ? storedEntry(game, draw) : runningEntry(game, draw)),
    (page) => rename(`/games#page=${page}`),
  );
  list.page = Number(new URLSearchParams(location.hash.slice(1)).get("page"));

  function draw() {
    const [running, games] = [runningOnlineGames(), playedGames()];
    list.show([...running, ...games]);
    find(".empty", root).hidden = running.length + games.length > 0;
    mark(find("[data-do=download-all]", root), "aria-disabled", !games.length && "true");
  }

  let redraw = 0;
  onStored((key) => {
    if (!/^(game|seat)\./.test(key)) return;
    clearTimeout(redraw);
    redraw = setTimeout(draw);
  }, signal);
  onActions(root, {
    "download-all": () => downloadAll().catch(tell),
    backup: () => download(`checkers-backup-${today()}.json`, backupText()),
    restore: () => picker.click(),
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) restore(file).then((report) => notify(report, NOTICE_MS), tell);
    picker.value = "";
  });
  wireImport(root, signal);
  draw();
  refreshOnlineGames(signal);

  const file = await openFile();
  const link = find(".file-link", root);
  link.hidden = !file;
  find("b", link).textContent = file?.name ?? "";
  find("span", link).textContent = `Open file · ${counted(file?.rows.length ?? 0, "game")}`;
  root.dataset.shown = "";
}

/** @param {unknown} error */
const tell = (error) => notify(messageOf(error), NOTICE_MS);

const today = () => dateTag(Date.now()).replaceAll(".", "-");

/** @param {Game | Running} game */
const lengthOf = ({ moves }) => counted(Math.ceil(moves.length / 2), "move");

/**
 * @param {Game} game
 * @param {() => void} redraw
 * @returns {Entry}
 */
function storedEntry(game, redraw) {
  const { id, vs, side, outcome } = game;
  const title = { friend: "Friend here", online: "Friend by link" }[vs] ?? capital(vs);
  const note = DATES.format(game.updated);
  const own = vs !== "friend" && outcome && outcome.result !== "draw";
  const won = own && outcome.result === side;
  const ending = own
    ? `You ${won ? "won" : "lost"}`
    : outcome
      ? resultInWords(RESULT_TAGS[outcome.result])
      : "Unfinished";

  function resume() {
    makeCurrent(id);
    go("/");
  }
  async function remove() {
    if (!(await ask("Delete this game?", `${title}, ${note}. Your wins stay as they are.`, "Delete"))) return;
    deleteGame(id);
    removeBulk(`review.${id}`);
    redraw();
    announce("The game is deleted.");
  }
  return {
    title,
    outcome: joined(ending, lengthOf(game), game.fen && "set up"),
    note,
    address: `/analysis#game=${id}`,
    fen: game.last,
    bottom: side,
    tone: won ? "good" : "",
    actions: { resume: !outcome && resume, download: () => downloadOne(treeOf(game)), delete: remove },
  };
}

/**
 * @param {Running} game
 * @param {() => void} redraw
 * @returns {Entry}
 */
function runningEntry(game, redraw) {
  const address = `/g/${game.id}`;
  const yours = game.joined && game.yourTurn;
  async function remove() {
    const warning = "This browser gives up its seat, and you will not be able to move in that game again.";
    if (!(await ask("Leave this online game?", warning, "Leave"))) return;
    forgetOnlineGame(game.id);
    redraw();
    announce("You have left the game.");
  }
  return {
    title: "Friend by link",
    outcome: joined(yours ? "Your move" : game.joined ? "Their move" : "Not joined yet", lengthOf(game)),
    note: DATES.format(game.updated),
    address,
    fen: game.last,
    bottom: game.side,
    tone: yours ? "good" : "",
    actions: { resume: () => go(address), delete: remove },
  };
}

/** @param {Tree} tree */
const downloadOne = (tree) => writeGame(tree).then((pdn) => download(fileNameOf(tree), pdn), tell);

async function downloadAll() {
  const games = playedGames().sort((a, b) => a.created - b.created);
  const written = await writeGames(games.map(treeOf));
  const text = written.map(({ pdn = "" }) => pdn).join("");
  if (text) download(`checkers-games-${today()}.pdn`, text);
  const faults = written.flatMap(({ error }, i) => (error ? `${DATES.format(games[i].updated)} (${error})` : []));
  if (faults.length) notify(`Left out ${counted(faults.length, "damaged game")}: ${faults.slice(0, 3).join("; ")}.`);
}
