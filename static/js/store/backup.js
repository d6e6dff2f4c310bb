// The backup file, which carries games, results, puzzle progress and settings
// to another browser. Restoring merges, so restoring twice changes nothing.

import { list, say, sentences } from "../lib/words.js";
import { allGames, isGame, loadGame, recordOf, saveGame } from "./games.js";
import { exportPuzzles, mergePuzzles } from "./puzzles.js";
import { isResult, keepResult, loadResult, resetAt } from "./results.js";
import { changeSettings, isSettings, settings } from "./settings.js";
import { idsOf, isKeeping } from "./storage.js";

/** @import { Game } from "../lib/types.js" */

const FORMAT = "checkers-backup";
const VERSION = 1;
const MAX_MIB = 32;
const ID = /^[\w-]{1,64}$/;

export function backupText() {
  const since = resetAt();
  const results = idsOf("result").flatMap((id) => {
    const result = loadResult(id);
    return result && result.at > since ? { id, ...result } : [];
  });
  const parts = { games: allGames(), results, puzzles: exportPuzzles(), settings: settings() };
  return JSON.stringify({ format: FORMAT, v: VERSION, saved: Date.now(), ...parts });
}

/**
 * Merges a backup into what is stored. If the file as a whole is at fault, it throws and changes nothing.
 * @param {Blob} file
 * @returns {Promise<string>} what happened, for the player
 */
export async function restore(file) {
  const backup = await parse(file);
  /** @type {any[][]} */
  const [games, results] = [backup.games.filter(isWholeGame), backup.results.filter(isWholeResult)];
  const soundSettings = isObject(backup.settings) && isSettings(backup.settings);
  const damaged = backup.games.length - games.length + backup.results.length - results.length + Number(!soundSettings);

  const counts = {
    game: games.filter(mergeGame).length,
    result: results.filter(mergeResult).length,
    puzzle: mergePuzzles(backup.puzzles),
  };
  const added = Object.entries(counts).flatMap(([noun, count]) => (count ? say(`js.games.count.${noun}`, count) : []));
  if (soundSettings && mergeSettings(backup.settings)) added.push(say("js.games.your-settings"));
  return sentences(
    added.length ? say("js.games.restored", list(added)) : say("js.games.nothing-new"),
    damaged > 0 && say("js.games.left-out", damaged),
    !isKeeping() && say("js.games.keep-file"),
  );
}

/** @param {Blob} file */
async function parse(file) {
  /** @param {string} why */
  const refusal = (why) => new Error(sentences(why, say("js.games.unchanged")));
  if (file.size > MAX_MIB << 20) throw refusal(say("js.files.too-large", MAX_MIB));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw refusal(say("js.games.unreadable"));
  const [first] = new Uint8Array(bytes);
  const text = new TextDecoder(first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
  if (!text.includes(`"${FORMAT}"`)) throw refusal(say("js.games.foreign"));
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw refusal(say("js.games.cut-short"));
  }
  if (backup.v > VERSION) throw refusal(say("js.games.newer"));
  if (backup.format !== FORMAT || backup.v !== VERSION || ![backup.games, backup.results].every(Array.isArray)) {
    throw refusal(say("js.games.damaged"));
  }
  return backup;
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {any} value */
const isOutcome = (value) =>
  value === null || (["dark", "light", "draw"].includes(value?.result) && typeof value.reason === "string");

/** @param {any} value */
const hasId = (value) => typeof value?.id === "string" && ID.test(value.id);

/** @param {number} time */
const isTime = (time) => time >= 0 && new Date(time).getFullYear() < 10000;

/** @param {any} game */
const isWholeGame = (game) =>
  hasId(game) &&
  Array.isArray(game.moves) &&
  game.moves.every((/** @type {any} */ move) => /^\d\d?([-x]\d\d?){1,9}$/.test(move)) &&
  isGame(game) &&
  game.seed >= 0 &&
  [game.created, game.updated].every(isTime) &&
  [game.end, game.outcome].every(isOutcome);

/** @param {any} result */
const isWholeResult = (result) => hasId(result) && isResult(result) && isTime(result.at);

/**
 * The later copy of a game wins. Moves that only this browser's copy has are kept as a game of their own.
 * @param {Game} theirs
 */
function mergeGame(theirs) {
  const { id, created, updated, last, outcome, hinted, undone } = theirs;
  const ours = loadGame(id);
  if (ours && ours.updated >= updated) return false;
  if (ours?.moves.some((move, i) => move !== theirs.moves[i])) {
    saveGame({ ...ours, id: `${id.slice(0, 48)}-${ours.updated.toString(36)}` });
  }
  saveGame({ ...recordOf(theirs), created, updated, last, outcome, hinted: !!hinted, undone: !!undone });
  return true;
}

/** @param {import("../lib/types.js").Result & {id: string}} theirs */
function mergeResult({ id, level, result, unaided, at }) {
  if (at <= resetAt()) return false;
  const before = loadResult(id)?.result;
  keepResult(id, { level, result, unaided: !!unaided, at });
  return loadResult(id)?.result !== before;
}

/** @param {Record<string, unknown>} theirs */
function mergeSettings(theirs) {
  const changes = Object.entries(settings()).flatMap(([name, ours]) =>
    name !== "v" && name in theirs && theirs[name] !== ours ? [[name, theirs[name]]] : [],
  );
  if (changes.length) changeSettings(Object.fromEntries(changes));
  return changes.length > 0;
}
