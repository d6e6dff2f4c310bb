// The connection to the server. Only the newest request in a lane counts, and it is
// sent again after a reconnect, or a refusal that will pass, until its last reply comes.
import { isKeeping, tab } from "../store/storage.js";
import { find } from "./dom.js";
import { say, sentences } from "./words.js";

/** @import { Lane, Reply } from "./types.js" */
/** @typedef {<T>(work: T | Promise<T>) => Promise<T>} Still ends as the work does, or never if its lane has moved on by then */
/** @typedef {(reply: Reply, still: Still) => unknown} OnReply gets each reply once it has finished with the one before */
/** @typedef {{n: number, fields: object, onReply: OnReply, still: Still, handled: Promise<unknown>, timer?: number, tries: number}} Open */

const LANE_GAP_MS = 110; // keeps a held key under the server's rate limit
const IDLE_MS = 10000;
const ANSWER_MS = 1500;
const PATIENCE_MS = 4000;
const TRY_LATER = 1013;

/** @type {Map<Lane, Open>} */
const lanes = new Map();
/** @type {Map<Lane, number>} the number of what counts in each lane, even once it has been answered */
const newest = new Map();
/** @type {Map<Lane, number>} */
const sentAt = new Map();
/** @type {WebSocket | undefined} */
let socket;
let live = false;
let requests = 0;
let failures = 0;
let timer = 0;
let expecting = false;

/**
 * Overtakes whatever a lane was doing, for work that may never reach the server.
 * @param {Lane} lane
 * @returns {Still}
 */
export function take(lane) {
  const n = ++requests;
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
  clearTimeout(lanes.get(lane)?.timer);
  lanes.set(lane, { still: take(lane), n: requests, fields, onReply, handled: Promise.resolve(), tries: 0 });
  sendAfter(lane, (sentAt.get(lane) ?? -LANE_GAP_MS) + LANE_GAP_MS - performance.now());
}

/** @param {Lane} lane */
export function stop(lane) {
  newest.delete(lane);
  clearTimeout(lanes.get(lane)?.timer);
  if (lanes.delete(lane) && live) write({ type: "stop", lane });
}

/** Stops the work of a screen. What belongs to the whole page goes on. */
export function stopAll() {
  for (const lane of newest.keys()) if (lane !== "seats" && lane !== "outbox") stop(lane);
}

/** @param {object} fields */
const write = (fields) => socket?.send(JSON.stringify({ v: 1, ...fields }));

/**
 * @param {Lane} lane
 * @param {number} ms
 */
function sendAfter(lane, ms) {
  const open = lanes.get(lane);
  if (!open) return;
  clearTimeout(open.timer);
  if (ms > 0) open.timer = setTimeout(sendAfter, ms, lane, 0);
  else if (live) {
    sentAt.set(lane, performance.now());
    write({ ...open.fields, n: open.n });
    if (!expecting) probeAfter(ANSWER_MS);
  }
}

/**
 * @param {() => void} action
 * @param {number} ms
 */
function schedule(action, ms) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

/**
 * A dead network leaves a socket open and silent, so silence is tested with a ping.
 * @param {number} ms
 */
function probeAfter(ms) {
  expecting = ms < IDLE_MS;
  schedule(() => {
    expecting = true;
    write({ type: "ping" });
    schedule(lose, PATIENCE_MS);
  }, ms);
}

/** @param {number} tries */
export const backoff = (tries) => Math.min(250 * 2 ** tries, 3000) * (0.5 + Math.random() / 2);

/** @param {string} text */
function report(text) {
  if (find("#connection").textContent !== text) find("#connection").textContent = text;
}

function hangUp() {
  live = false;
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
}

function lose(why = "") {
  hangUp();
  report(sentences(why, say("js.lib.reconnecting")));
  schedule(connect, backoff(failures++));
}

export function connect() {
  hangUp();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => lose(event.code === TRY_LATER ? event.reason : "");
  schedule(lose, 2 * PATIENCE_MS);
}

/** @param {Reply} reply */
function receive(reply) {
  probeAfter(IDLE_MS);
  if (reply.build) return greet(reply.build);
  const [lane, open] = [...lanes].find(([, { n }]) => n === reply.n) ?? [];
  if (!lane || !open) return;
  if (reply.error?.code === "busy" || reply.error?.code === "too-fast") {
    report(reply.error.message);
    return sendAfter(lane, backoff(open.tries++));
  }
  if (reply.error?.code === "unavailable") sendAfter(lane, backoff(open.tries++));
  else if (!reply.more) lanes.delete(lane);
  if (!reply.more || lane !== "play") report("");
  open.handled = open
    .still(open.handled)
    .then(() => open.onReply(reply, open.still))
    .catch(reportError);
}

/** @param {string} build the server's */
function greet(build) {
  // Reload once for each new build, unless that would lose what storage could not keep.
  if (build !== document.documentElement.dataset.build && isKeeping() && !tab(`build.${build}`)) {
    if (tab(`build.${build}`, "seen")) return location.reload();
  }
  live = true;
  failures = 0;
  report("");
  for (const lane of lanes.keys()) sendAfter(lane, 0);
}

function wake() {
  if (document.hidden) return;
  if (live) probeAfter(0);
  else connect();
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("offline", () => live && probeAfter(0));
addEventListener("pageshow", (event) => event.persisted && wake());
