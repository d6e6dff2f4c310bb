// The backup file, which carries games, studies, results, seats, puzzle progress, the library and
// settings to another browser. Restoring merges, so restoring twice changes nothing.

import { exportLibrary, mergeLibrary } from "../files/library-backup.js";
import { list, say, sentences } from "../lib/words.js";
import { openArchive } from "./archive.js";
import { exportDays, mergeDays } from "./daily.js";
import { allEntries, mergeEntries } from "./entries.js";
import { allGames, isGame, isPlayed } from "./games.js";
import { exportLessons, mergeLessons } from "./lessons.js";
import { mergeGames } from "./merge.js";
import { allMistakes, mergeMistakes } from "./mistakes.js";
import { exportDrills, mergeDrills } from "./openings.js";
import { exportPuzzles, mergePuzzles } from "./puzzles.js";
import { allResults, isResult } from "./results.js";
import { makeRoom } from "./room.js";
import { allSeats, mergeSeats } from "./seats.js";
import { allSets, mergeSets } from "./sets.js";
import { changeSettings, isSettings, settings } from "./settings.js";
import { isId, isMove, isTime } from "./shapes.js";
import { isKeeping, sparingRoom } from "./storage.js";
import { allStudies, isStudy, mergeStudies } from "./studies.js";

/** @import { Game } from "../lib/types.js" */

const FORMAT = "checkers-backup";
const VERSION = 1;
const MAX_MIB = 256;

/** @returns {Promise<{text: string, omitted: string[]}>} with the names of the library's files that were too large for it */
export async function makeBackup() {
  const [{ files, omitted }] = await Promise.all([exportLibrary(), openArchive()]);
  const text = JSON.stringify({
    format: FORMAT,
    v: VERSION,
    saved: Date.now(),
    games: allGames().filter(isPlayed),
    results: allResults(),
    seats: allSeats().filter((seat) => seat.side),
    tournaments: allEntries().filter(({ key, seated }) => key || seated),
    lessons: exportLessons(),
    drills: exportDrills(),
    puzzles: exportPuzzles(),
    ...exportDays(),
    mistakes: allMistakes(),
    sets: allSets(),
    studies: allStudies(),
    library: files,
    settings: settings(),
  });
  return { text, omitted };
}

/**
 * Merges a backup into what is stored. If the file as a whole is at fault, it throws and changes nothing.
 * @param {Blob} file
 * @returns {Promise<string>} what happened, for the player
 */
export async function restore(file) {
  const backup = await parse(file);
  if (!(await openArchive())) throw refusal(say("js.store.archive-unread"));
  await makeRoom();
  /** @type {any[][]} */
  const [games, results] = [backup.games.filter(isWholeGame), backup.results.filter(isWholeResult)];
  const soundSettings = isObject(backup.settings) && isSettings(backup.settings);
  const offered = Array.isArray(backup.studies) ? backup.studies : [];
  const studies = offered.filter(isStudy);
  const sound = games.length + results.length + studies.length + Number(soundSettings);
  const damaged = backup.games.length + backup.results.length + offered.length + 1 - sound;

  const changedSettings = soundSettings && mergeSettings(backup.settings);
  const { unkept: unkeptStudies, ...others } = sparingRoom(() => {
    const [seat, puzzle] = [mergeSeats(backup.seats), mergePuzzles(backup.puzzles) + mergeSets(backup.sets)];
    const [lesson, daily] = [mergeLessons(backup.lessons), mergeDays(backup)];
    const mistake = mergeMistakes(backup.mistakes);
    const { study, unkept } = mergeStudies(studies);
    const [drill, tournament] = [mergeDrills(backup.drills), mergeEntries(backup.tournaments)];
    return { unkept, study, seat, tournament, puzzle, lesson, daily, mistake, drill };
  });
  const { unkept: unkeptGames, ...played } = await mergeGames(games.filter(isPlayed).map(cleanGame), results);
  const library = await mergeLibrary(backup.library);
  const counts = { ...played, ...others, file: library.added };
  const unkept = unkeptStudies + unkeptGames + library.unkept;
  const added = Object.entries(counts).flatMap(([noun, count]) => (count ? say(`js.store.count.${noun}`, count) : []));
  if (changedSettings) added.push(say("js.store.backup.your-settings"));
  return sentences(
    added.length ? say("js.store.backup.restored", list(added)) : !unkept && say("js.store.backup.nothing-new"),
    damaged + library.damaged > 0 && say("js.store.backup.left-out", damaged + library.damaged),
    unkept > 0 && say("js.store.backup.no-room", unkept),
    !unkept && !isKeeping() && say("js.store.backup.keep-file"),
  );
}

/** @param {string} why */
const refusal = (why) => new Error(sentences(why, say("js.store.backup.unchanged")));

/** @param {Blob} file */
async function parse(file) {
  if (file.size > MAX_MIB << 20) throw refusal(say("js.store.too-large", MAX_MIB));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw refusal(say("js.store.backup.unreadable"));
  const [first] = new Uint8Array(bytes);
  const text = new TextDecoder(first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
  if (!text.includes(`"${FORMAT}"`)) throw refusal(say("js.store.backup.foreign"));
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw refusal(say("js.store.backup.cut-short"));
  }
  if (backup.v > VERSION) throw refusal(say("js.store.backup.newer"));
  if (backup.format !== FORMAT || backup.v !== VERSION || ![backup.games, backup.results].every(Array.isArray)) {
    throw refusal(say("js.store.backup.damaged"));
  }
  return backup;
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {any} value */
const isOutcome = (value) =>
  value === null || (["dark", "light", "draw"].includes(value?.result) && typeof value.reason === "string");

/** @param {any} game */
const isWholeGame = (game) =>
  isId(game?.id) &&
  Array.isArray(game.moves) &&
  game.moves.every(isMove) &&
  isGame(game) &&
  game.seed >= 0 &&
  [game.created, game.updated].every(isTime) &&
  [game.end, game.outcome].every(isOutcome);

/** @param {any} result */
const isWholeResult = (result) => isId(result?.id) && isResult(result) && isTime(result.at);

/**
 * @param {Game} game
 * @returns {Game} less what belonged to the other browser's screen
 */
const cleanGame = ({ asked: _, flipped: __, ...game }) => game;

/** @param {Record<string, unknown>} theirs */
function mergeSettings(theirs) {
  const changes = Object.entries(settings()).flatMap(([name, ours]) =>
    !["v", "askedToKeep"].includes(name) && name in theirs && theirs[name] !== ours ? [[name, theirs[name]]] : [],
  );
  if (changes.length) changeSettings(Object.fromEntries(changes));
  return changes.length > 0;
}
