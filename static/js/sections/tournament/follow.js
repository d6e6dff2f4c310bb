// Follows this browser's tournaments from every page: it takes the seat at each new game, and leads the player there.

import { notify } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { ONLINE, request } from "../../lib/socket.js";
import { allEntries, keepEntry, loadEntry, noteTournament, pruneEntries } from "../../store/entries.js";
import { allSeats, forgetOnlineGame, keepSeat, loadSeat } from "../../store/seats.js";
import { onStored, tab } from "../../store/storage.js";

/** @import { TournamentState } from "./types.js" */

/** The most that the server follows for one page. */
const MAX_FOLLOWED = 10;
/** The end of a ballot's first game stays on show for so long. */
const BETWEEN_GAMES_MS = 5000;

/** @type {Map<string, {state: TournamentState, secret: string, called: boolean}>} It is called if its game began while this page was open. */
const latest = new Map();
let followed = "";
let going = false;

/** Only the first call counts. */
export function followTournaments() {
  if (followed) return;
  followed = "[]";
  onStored((key) => key.startsWith("tournament.") && queueMicrotask(sync));
  document.addEventListener("visibilitychange", lead);
  pruneEntries();
  sync();
}

function sync() {
  const entries = allEntries()
    .filter(({ secret, finished }) => secret && !finished)
    .slice(0, MAX_FOLLOWED)
    .map(({ id, secret }) => ({ id, secret }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  if (JSON.stringify(entries) === followed) return;
  followed = JSON.stringify(entries);
  /** @param {{state?: TournamentState}} reply */
  const onReply = ({ state }) => state && hear(state, entries.find(({ id }) => id === state.id)?.secret ?? "");
  request("tournaments", { type: "tournament-follow", entries }, onReply, { ...ONLINE, lasting: true });
}

/** @type {(state: TournamentState, secret: string) => void} */
function hear(state, secret) {
  const { id, game, side, rules, player, notice = "" } = state;
  const entry = loadEntry(id);
  if (state.problem || entry?.secret !== secret) return;
  const before = latest.get(id);
  latest.set(id, { state, secret, called: !!before && (before.called || before.state.game !== game) });
  noteTournament(state);
  if (player) keepEntry(id, { seated: true });
  else if (entry.seated) {
    keepEntry(id, { secret: "", seated: false });
    for (const seat of allSeats()) if (seat.secret === secret && seat.stage === "running") forgetOnlineGame(seat.id);
    notify(notice);
  }
  if (game && loadSeat(game)?.secret !== secret)
    keepSeat(game, { secret, side, rules, stage: "running", joined: true });
  if (state.second && before?.state.game && before.state.game !== game) {
    notify(notice, BETWEEN_GAMES_MS);
    setTimeout(lead, BETWEEN_GAMES_MS);
  } else lead();
}

/**
 * Goes to a game that awaits the player, once in each tab. From the tournament's own page or its last game it always
 * does. From elsewhere it does if the game has just begun, is not one of days, and takes the player from no other.
 */
export async function lead() {
  for (const [id, { state, secret, called }] of latest) {
    const [sent, path] = [`sent.${id}`, location.pathname];
    if (going || !state.game || tab(sent) === state.game || loadEntry(id)?.secret !== secret) continue;
    const seat = path.startsWith("/g/") ? loadSeat(path.slice("/g/".length)) : null;
    const inside = path === `/t/${id}` || seat?.secret === secret;
    const free = !document.hidden && seat?.stage !== "running" && !path.endsWith("/boards");
    if (!inside && !(called && free && !state.days)) continue;
    going = true;
    if (path !== `/g/${state.game}`) await go(`/g/${state.game}`).catch(reportError);
    going = false;
    if (location.pathname === `/g/${state.game}`) tab(sent, state.game);
  }
}
