// Requests, to the server or else to the worker that stands in for it. Only the newest in a lane counts,
// and it is sent again after a change of path, or a refusal that will pass, until its last reply comes.
import { isKeeping, tab } from "../store/storage.js";
import { find } from "./dom.js";
import { backoff, line, openLine, probeWithin, write } from "./line.js";
import { language, say, sentences } from "./words.js";

/** @import { Lane, Reply } from "./types.js" */
/** @typedef {<T>(work: T | Promise<T>) => Promise<T>} Still ends as the work does, or never if its lane has moved on by then */
/** @typedef {(reply: Reply, still: Still) => unknown} OnReply gets each reply once it has finished with the one before */
/** @typedef {(message: string) => unknown} Path */
/** @typedef {{send: Path, fetch(address: string, body?: Blob | string): Promise<Response>}} StandIn */

/**
 * @typedef {object} Open
 * @property {{type?: string}} fields
 * @property {Path} [path] by which it was last sent
 * @property {number} [n] of that sending, so that what answers an earlier one is dropped
 * @property {OnReply} onReply
 * @property {Still} still
 * @property {Promise<unknown>} handled
 * @property {number} [timer]
 * @property {number} tries
 */

const LANE_GAP_MS = 110; // keeps a held key under the server's rate limit
/** How long an open request bears silence before the line is tested: briefly, if another could answer. */
const ANSWER_MS = 1500;
const ANSWER_ELSEWHERE_MS = 300;
/** Time enough for a review on a server with room. */
const REVIEW_MS = 4000;

/** @type {Map<Lane, Open>} */
const lanes = new Map();
/** @type {Map<Lane, number>} the number of what counts in each lane, even once it has been answered */
const newest = new Map();
/** @type {Map<Lane, number>} */
const sentAt = new Map();
let numbers = 0;
/** The server's last word, if that was to wait. */
let holdUp = "";

/** What the paths are. Their events are "greeted" and "away". */
export const paths = Object.assign(new EventTarget(), {
  /** @type {StandIn | undefined} */
  standIn: undefined,
  /** The server's build, once it has said. */
  build: "",
});

const isOutdated = () => !!paths.build && paths.build !== document.documentElement.dataset.build;
/** @param {Open} open */
const needsServer = ({ fields }) => !!fields.type?.startsWith("online-");
/** @param {Lane} lane */
const ofScreen = (lane) => !["seats", "outbox", "seek"].includes(lane);
const showsOnlineGame = () => [...lanes].some(([lane, open]) => ofScreen(lane) && needsServer(open));

/**
 * Overtakes whatever a lane was doing, for work that may never reach the server.
 * @param {Lane} lane
 * @returns {Still}
 */
export function take(lane) {
  const n = ++numbers;
  newest.set(lane, n);
  return async (work) => {
    const result = await work;
    return newest.get(lane) === n ? result : new Promise(() => {});
  };
}

/**
 * @param {Lane} lane
 * @param {object} fields
 * @param {OnReply} onReply
 */
export function request(lane, fields, onReply) {
  const { timer, path } = lanes.get(lane) ?? {};
  clearTimeout(timer);
  lanes.set(lane, { still: take(lane), fields, path, onReply, handled: Promise.resolve(), tries: 0 });
  sendAfter(lane, (sentAt.get(lane) ?? -LANE_GAP_MS) + LANE_GAP_MS - performance.now());
  draw();
}

/** @param {Lane} lane */
export function stop(lane) {
  const { timer, path } = lanes.get(lane) ?? {};
  newest.delete(lane);
  clearTimeout(timer);
  path?.(JSON.stringify({ v: 1, type: "stop", lane }));
  if (lanes.delete(lane)) draw();
}

/** Stops the work of a screen. What belongs to the whole page goes on. */
export function stopAll() {
  for (const lane of newest.keys()) if (ofScreen(lane)) stop(lane);
}

/**
 * @param {Lane} lane
 * @param {number} ms
 * @param {boolean} [refused] by a busy server
 */
function sendAfter(lane, ms, refused) {
  const open = lanes.get(lane);
  if (!open) return;
  clearTimeout(open.timer);
  if (ms > 0) {
    open.timer = setTimeout(sendAfter, ms, lane, 0);
    return;
  }
  // A game's accuracy costs the server as much as all its moves, and nobody waits for it.
  const aside = refused || line.away || isOutdated() || open.fields.type === "accuracy";
  const path = (aside && !needsServer(open) && paths.standIn?.send) || write;
  if (open.path !== path) open.path?.(JSON.stringify({ v: 1, type: "stop", lane }));
  Object.assign(open, { path, n: ++numbers });
  sentAt.set(lane, performance.now());
  const lang = language === "en" ? undefined : language;
  path(JSON.stringify({ v: 1, ...open.fields, n: open.n, lang, spare: couldGoAside(open) || undefined }));
  if (path === write) probeWithin(paths.standIn ? ANSWER_ELSEWHERE_MS : ANSWER_MS);
}

/** @param {(open: Open) => boolean} chosen */
function sendAgain(chosen) {
  for (const [lane, open] of lanes) if (chosen(open)) sendAfter(lane, 0);
  draw();
}

/** @param {Open} open */
const couldGoAside = (open) => !!paths.standIn && open.path === write && !needsServer(open);

/** @param {Reply} reply */
export function receive(reply) {
  const [lane, open] = [...lanes].find(([, { n }]) => n && n === reply.n) ?? [];
  if (!lane || !open) return;
  if (reply.error?.code === "busy" || reply.error?.code === "too-fast") {
    if (couldGoAside(open)) return sendAfter(lane, 0, true);
    holdUp = reply.error.message;
    return sendAfter(lane, backoff(open.tries++));
  }
  if (reply.error?.code === "unavailable") sendAfter(lane, backoff(open.tries++));
  else if (!reply.more) lanes.delete(lane);
  if (!reply.more || lane !== "play") holdUp = "";
  open.handled = open
    .still(open.handled)
    .then(() => open.onReply(reply, open.still))
    .catch(reportError);
}

/** @param {StandIn | undefined} standIn */
export function setStandIn(standIn) {
  const former = paths.standIn?.send;
  paths.standIn = standIn;
  if (upgrade()) return;
  sendAgain((open) => (standIn ? line.away && couldGoAside(open) : !!former && open.path === former));
  // A crowded server can take a minute over a review that was asked for before there was a worker.
  const review = standIn && lanes.get("review");
  if (review) setTimeout(sendAgain, REVIEW_MS, (/** @type {Open} */ open) => open === review && couldGoAside(open));
}

/**
 * Reloads a page that is of another build than its server, once for each build, and reports whether it did. A page that
 * has its own worker plays on by that until the player goes elsewhere, and none loses what storage could not keep.
 */
function upgrade() {
  const key = `build.${paths.build}`;
  const due = isOutdated() && (!paths.standIn || showsOnlineGame()) && isKeeping() && !tab(key) && tab(key, "seen");
  if (due) location.reload();
  return due;
}

/** @param {string} build */
function greet(build) {
  paths.build = build;
  holdUp = "";
  if (upgrade()) return;
  sendAgain((open) => open.path !== paths.standIn?.send);
  paths.dispatchEvent(new Event("greeted"));
}

function draw() {
  const online = showsOnlineGame();
  const stuck = line.lost && (online || !paths.standIn);
  const text = stuck ? sentences(line.refusal, online && say("js.lib.waiting"), say("js.lib.reconnecting")) : holdUp;
  const marks = { "#connection": text, "#offline": line.away && paths.standIn && !online ? say("js.lib.offline") : "" };
  for (const [place, words] of Object.entries(marks))
    if (find(place).textContent !== words) find(place).textContent = words;
}

export function connect() {
  openLine({
    reply(reply) {
      if (reply.build) return greet(reply.build);
      receive(reply);
      if ([...lanes.values()].some(couldGoAside)) probeWithin(ANSWER_ELSEWHERE_MS);
      draw();
    },
    changed() {
      sendAgain(couldGoAside);
      paths.dispatchEvent(new Event("away"));
    },
  });
}
