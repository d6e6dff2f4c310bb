// The Games section: every game played in this browser.

import { download, fileNameOf } from "../../files/download.js";
import { openFile } from "../../files/file.js";
import { wireImport } from "../../files/import.js";
import { messageOf, treesOf, writeGame, writeGames } from "../../files/pdn.js";
import { dateTag } from "../../files/tags.js";
import { find, mark, onActions } from "../../lib/dom.js";
import { announce, ask, notify } from "../../lib/messages.js";
import { go, rename } from "../../lib/router.js";
import { facts, say } from "../../lib/words.js";
import { backupText, restore } from "../../store/backup.js";
import { removeBulk } from "../../store/bulk.js";
import { allGames, deleteGame, hasMoved, makeCurrent } from "../../store/games.js";
import { refreshOnlineGames } from "../../store/refresh.js";
import { forgetOnlineGame, runningOnlineGames } from "../../store/seats.js";
import { onStored } from "../../store/storage.js";
import { GameList } from "./list.js";

/** @import { Game } from "../../lib/types.js" */
/** @import { Entry } from "../../files/types.js" */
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
  refreshOnlineGames();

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

/** @param {Game | Running} game */
const lengthOf = ({ moves }) => say("js.games.count.move", Math.ceil(moves.length / 2));

/**
 * @param {Game} game
 * @param {() => void} redraw
 * @returns {Entry}
 */
function storedEntry(game, redraw) {
  const { id, vs, side, outcome } = game;
  const title = say(vs === "friend" || vs === "online" ? `js.games.vs.${vs}` : `level.${vs}`);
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
    deleteGame(id);
    removeBulk(`review.${id}`);
    redraw();
    announce(say("js.games.deleted"));
  }
  return {
    title,
    outcome: facts(ending, lengthOf(game), game.fen && say("js.games.set-up")),
    note,
    address: `/analysis#game=${id}`,
    fen: game.last,
    bottom: side,
    tone: won ? "good" : "",
    actions: { resume: !outcome && resume, download: () => downloadOne(game).catch(tell), delete: remove },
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
    const warning = say("js.games.leave-why");
    if (!(await ask(say("js.games.leave-ask"), warning, say("js.games.leave")))) return;
    forgetOnlineGame(game.id);
    redraw();
    announce(say("js.games.left"));
  }
  return {
    title: say("js.games.vs.online"),
    outcome: facts(
      yours ? say("js.games.yours") : game.joined ? say("js.games.theirs") : say("js.games.unjoined"),
      lengthOf(game),
    ),
    note: DATES.format(game.updated),
    address,
    fen: game.last,
    bottom: game.side,
    tone: yours ? "good" : "",
    actions: { resume: () => go(address), delete: remove },
  };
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
