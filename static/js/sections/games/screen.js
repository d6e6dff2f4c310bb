// The Games section: every game played in this browser.

import { download, fileNameOf } from "../../files/download.js";
import { openFile } from "../../files/file.js";
import { wireImport } from "../../files/import.js";
import { messageOf, treesOf, writeGame, writeGames } from "../../files/pdn.js";
import { dateTag } from "../../files/tags.js";
import { find, mark, onActions } from "../../lib/dom.js";
import { announce, ask, notify, openDialog } from "../../lib/messages.js";
import { go, rename } from "../../lib/router.js";
import { facts, say, sideName } from "../../lib/words.js";
import { removeBulk } from "../../store/bulk.js";
import { allGames, deleteGame, isPlayed, makeCurrent } from "../../store/games.js";
import { leaveGame } from "../../store/online.js";
import { listedSeats, needOf } from "../../store/seats.js";
import { onSettled } from "../../store/storage.js";
import { GameList } from "./list.js";

/** @import { Game } from "../../lib/types.js" */
/** @import { Entry } from "../../files/types.js" */
/** @import { Seat } from "../../store/online-types.js" */

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const NOTICE_MS = 15000;

/** How many finished games the milder way of deleting many keeps. */
const KEPT_LATEST = 100;

const playedGames = () => allGames().filter(isPlayed);

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function mount(main, signal) {
  const root = find("#games", main);
  const list = new GameList(
    root,
    (/** @type {Game | Seat} */ game) => ("vs" in game ? storedEntry(game) : seatEntry(game)),
    (page) => rename(`/games#page=${page}`),
  );
  list.page = Number(new URLSearchParams(location.hash.slice(1)).get("page"));

  function draw() {
    const [running, games] = [listedSeats(), playedGames()];
    list.show([...running, ...games]);
    find(".empty", root).hidden = running.length + games.length > 0;
    mark(find("[data-do=download-all]", root), "aria-disabled", !games.length && "true");
    mark(find("[data-do=delete-many]", root), "aria-disabled", !games.some((game) => game.outcome) && "true");
  }

  onSettled(/^(game|seat)\./, draw, signal);
  onActions(root, {
    "download-all": () => downloadAll().catch(tell),
    "delete-many": () => deleteMany(root),
  });
  wireImport(root, signal);
  draw();

  const file = await openFile();
  const link = find(".file-link", root);
  link.hidden = !file;
  find("b", link).textContent = file?.name ?? "";
  find("span", link).textContent = say("js.games.open-file", file?.rows.length ?? 0);
  root.dataset.shown = "";
}

/** @param {unknown} error */
const tell = (error) => notify(messageOf(error), NOTICE_MS);

const today = () => dateTag(Date.now()).replaceAll(".", "-");

/** @param {Game | Seat} game */
const lengthOf = ({ moves }) => say("js.games.count.move", Math.ceil(moves.length / 2));

/**
 * @param {Game} game
 * @returns {Entry}
 */
function storedEntry(game) {
  const { id, vs, side, outcome } = game;
  const title = game.names
    ? say("js.games.versus", game.names[0] || sideName("dark"), game.names[1] || sideName("light"))
    : say(vs === "friend" || vs === "online" ? `js.games.vs.${vs}` : `level.${vs}`);
  const note = DATES.format(game.updated);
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
    forget(id);
    announce(say("js.games.deleted"));
  }
  return {
    title,
    outcome: facts(ending, lengthOf(game), game.fen && say(game.terms ? "js.games.handicap" : "js.games.set-up")),
    note,
    address: `/analysis#game=${id}`,
    fen: game.last,
    bottom: side,
    tone: won ? "good" : "",
    actions: { resume: !outcome && resume, download: () => downloadOne(game).catch(tell), delete: remove },
  };
}

/**
 * @param {Seat} seat
 * @returns {Entry}
 */
function seatEntry(seat) {
  const { id, stage, joined, moves } = seat;
  const need = needOf(seat);
  const standing = stage === "gone" ? "gone" : seat.unsent ? "unsent" : need || (joined ? "theirs" : "unjoined");
  const address = stage === "gone" ? `/analysis#moves=${moves}` : `/g/${id}`;
  async function remove() {
    const what = stage === "gone" ? "gone" : joined ? "resign" : "cancel";
    if (!(await ask(say("js.games.leave-ask"), say(`js.games.leave-why.${what}`), say("js.games.leave")))) return;
    leaveGame(seat);
    announce(say("js.games.left"));
  }
  return {
    title: say("js.games.online-as", sideName(seat.side)),
    outcome: facts(say(`js.games.seat.${standing}`), stage !== "rematch" && lengthOf(seat)),
    note: say("js.games.begun", DATES.format(seat.created)),
    address,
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
  for (const { id } of doomed) forget(id);
  if (doomed.length) notify(say("js.games.deleted-many", doomed.length), NOTICE_MS);
}

/** @param {string} id of a game that goes, with its review */
function forget(id) {
  deleteGame(id);
  removeBulk(`review.${id}`);
}

/** @param {Game} game */
async function downloadOne(game) {
  const [tree] = await treesOf([game]);
  download(fileNameOf(tree), await writeGame(tree));
}

async function downloadAll() {
  const games = playedGames().sort((a, b) => a.created - b.created);
  const written = await writeGames(await treesOf(games));
  const text = written.map(({ pdn = "" }) => pdn).join("");
  if (text) download(`checkers-games-${today()}.pdn`, text);
  const faults = written.flatMap(({ error }, i) => (error ? `${DATES.format(games[i].updated)} (${error})` : []));
  if (faults.length) notify(say("js.games.unwritten", faults.length, faults.slice(0, 3).join("; ")));
}
